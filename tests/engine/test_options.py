import pytest

from games.catalog import GAMES
from games.engine.errors import RulesError
from games.engine.game import Match


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("euchre", {"jokers": True}, 'Unknown option "jokers"'),
        ("euchre", {"cracking": True}, 'Unknown option "cracking"'),
        ("euchre", {"target": 0}, '"target" must be a whole number from 1 to 100'),
        ("euchre", {"target": True}, '"target" must be a whole number'),
        ("euchre", {"target": None}, '"target" must be a whole number'),
        ("euchre", {"hands": 49}, '"hands" must be a whole number from 1 to 48'),
        ("euchre", {"stick_the_dealer": 1}, '"stick_the_dealer" must be true or false'),
        ("euchre", {"euchred_loner": 3}, '"euchred_loner" must be 2 or 4'),
        ("euchre", {"loner_lead": []}, '"loner_lead" must be "dealer" or "loner"'),
        ("sheepshead", {"target": 4}, '"target" must be a whole number from 5 to 100'),
        ("sheepshead", {"call_up": True}, '"call_up" means nothing unless "partner" is "jack"'),
        ("sheepshead", {"partner": "jack", "strict_call": True}, '"strict_call" means nothing'),
    ],
)
def test_a_bad_option_is_refused_by_name(game, options, message):
    with pytest.raises(RulesError, match=message):
        Match.new(GAMES[game], options)


def test_an_option_at_its_default_is_not_set():
    options = {"partner": "jack", "strict_call": False, "hands": None}
    assert Match.new(GAMES["sheepshead"], options).options.changed() == {"partner": "jack"}


def test_a_target_is_not_in_force_with_a_number_of_hands():
    options = GAMES["euchre"].options.read({"target": 7, "hands": 8, "stick_the_dealer": True})
    assert list(options.in_force().values()) == ["Number of hands: 8", "Stick the dealer"]


@pytest.mark.parametrize(
    ("game", "start", "message"),
    [
        ("euchre", [1, 0, 0, 0], "Partners must start with the same score"),
        ("euchre", [0, 0], "must be 4 numbers"),
        ("sheepshead", [1, 0, 0, 0, 0], "must sum to zero"),
    ],
)
def test_impossible_starting_scores_are_refused(game, start, message):
    with pytest.raises(RulesError, match=message):
        Match.new(GAMES[game], start=start)
