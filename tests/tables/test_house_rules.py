"""Telling a table its house rules, and what they change at one."""

import random

import pytest

from games.catalog import GAMES
from games.tables import frames
from games.tables.flow import kinds
from tests.playing import play_through, random_options
from tests.secrecy import reshuffled
from tests.tables.test_finishing import LONER, evening, offers


def in_play(match, seat):
    now = match.game.rules_in_play(match.hand, seat)
    return {name for name in match.options.explained() if now[name]}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_comes_into_play_and_none_by_a_card_unseen(game):
    rng, waiting = random.Random(5), set(game.options.read({}).style())
    for _ in range(400):
        options = random_options(game, rng, rng.choice(game.sizes)) | {"hands": 2}
        for match in play_through(game, rng, options):
            seat = rng.randrange(match.game.seats)
            waiting -= in_play(match, seat)
            unsure = not match.hand.result and rng.random() < 0.03
            if unsure and (other := reshuffled(match, seat, rng)):
                assert in_play(other, seat) == in_play(match, seat)
        if not waiting:
            break
    assert not waiting


def test_the_room_has_a_line_a_rule_and_the_state_says_which_is_in_play():
    options = {"partners_best": True, "super_euchre": True}
    table = evening(1, LONER, options=options, kind=kinds.BOTS).table
    assert frames.room(table, 0)["explained"].keys() == options.keys()
    assert frames.state(table, 0)["in_play"] == ["partners_best"]


@pytest.mark.parametrize(("actions", "may_skip"), [("", False), (", give JH", True)])
def test_a_loners_partner_cannot_skip_the_hand_before_giving(actions, may_skip):
    table = evening(1, LONER + actions, options={"partners_best": True}, kind=kinds.BOTS).table
    assert offers(table, "skip")[0] is may_skip
