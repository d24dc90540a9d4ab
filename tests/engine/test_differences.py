"""Naming what was changed in a record."""

import random

import pytest

from games.engine import record
from games.engine.differences import differences
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.playing import finished_match, random_deal

MATCH = finished_match(EUCHRE, random.Random(1), {"hands": 3, "stick_the_dealer": True})
FIRST, SECOND, LAST = record.write(MATCH)["hands"]
OTHER_CARDS = record.write_deal(random_deal(EUCHRE, random.Random(9)))
OTHER_BID = "order" if LAST["actions"][0] == "pass" else "pass"


@pytest.mark.parametrize(
    ("edit", "field", "text"),
    [
        ({"start": [2, 0, 2, 0]}, "start", "is 2, 0, 2, 0 in the file, but 0, 0, 0, 0 in the"),
        ({"options": {"hands": 3}}, "options", '"stick_the_dealer" is false in the file, but true'),
        ({"hands": [FIRST]}, "hands", "The file has 1 hand, but the stored match has 3."),
        ({"hands": [FIRST, SECOND, OTHER_CARDS]}, "hands", "Hand 3 has other cards and 0 actions"),
        (
            {"hands": [FIRST, SECOND, LAST | {"actions": [OTHER_BID]}]},
            "hands",
            f'Hand 3 has "{OTHER_BID}" for "{LAST["actions"][0]}" as action 1',
        ),
    ],
)
def test_an_edit_is_named(edit, field, text):
    [found] = differences(record.replay(EUCHRE, record.write(MATCH) | edit), MATCH)
    assert found.field == field
    assert text in found.text


def test_only_a_changed_name_differs_in_the_same_match():
    assert differences(record.replay(EUCHRE, record.write(MATCH)), MATCH, "ABCD", "ABCD") == []
    [found] = differences(MATCH, MATCH, "ABCZ", "ABCD")
    assert found.text == 'Seat 3\'s name is "Z" in the file, but "D" in the stored match.'


def test_another_game_or_size_is_all_that_is_said():
    five, six = (finished_match(SHEEPSHEAD, random.Random(1), {"seats": n}) for n in (5, 6))
    assert [one.field for one in differences(five, MATCH)] == ["game"]
    assert [one.field for one in differences(five, six)] == ["options"]
