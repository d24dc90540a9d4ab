"""What holds for the bots of every game, at every size, under any mix of house rules."""

import os
import random
import re

import pytest

from games.bots.players import LEVELS
from games.catalog import GAMES
from games.engine.game import Match
from tests.bots.positions import bots_of, choices, every_size, hands, view_of
from tests.playing import finished_match, random_deal, random_options
from tests.secrecy import reshuffled

MATCHES = int(os.environ.get("BOT_MATCHES", "1"))


@every_size
def test_bots_of_mixed_levels_finish_matches_with_no_illegal_action(game):
    for number in range(MATCHES):
        rng = random.Random(number)
        # The expert is slow beside the others: it gets one seat, and in a long run only at times.
        levels = rng.choices(["beginner", "club"], k=game.seats)
        if number < 50 or number % 40 == 0:
            levels[0] = "expert"

        def choose(match, rng, levels=levels):
            action = bots_of(game).choose(levels[match.to_act], view_of(match), rng.getrandbits(63))
            assert action in match.legal()
            return action

        options = random_options(game, rng, game.seats) | {"hands": 3}
        assert finished_match(game, rng, options, choose).winners


@every_size
def test_after_any_play_the_rule_bots_act_legally_and_every_action_has_a_sentence(game):
    rng, bots = random.Random(1), bots_of(game)
    for view in map(view_of, choices(hands(game, 40))):
        assert {bots.beginner(view), bots.club(view)} <= set(view.legal)
        assert re.fullmatch(r"[A-Z][^.]+\.", bots.why(view, rng.choice(view.legal)))


@pytest.mark.slow
@every_size
def test_the_expert_values_every_action_in_every_phase(game):
    by_kind = {
        (match.hand.phase, match.legal()[-1][:12]): match for match in choices(hands(game, 40))
    }
    for (phase, _), match in list(by_kind.items())[:: -1 if game.seats == 5 else -4]:
        values = bots_of(game).expert.appraise(view_of(match), 0).values
        assert tuple(values) == match.legal(), phase
        assert all(abs(value) < 1000 for value in values.values())


@every_size
def test_moving_unseen_cards_changes_no_answer_hint_or_value(game):
    def told(match):
        view = view_of(match)
        return [bots.hint(level, view, 7) for level in LEVELS], bots.expert.appraise(view, 7).values

    rng, bots, turns, compared = random.Random(2), bots_of(game), choices(hands(game, 40)), 0
    for match in rng.sample(turns, 6):
        other = reshuffled(match, match.to_act, rng)
        if other and other.hand.held != match.hand.held:
            assert told(match) == told(other)
            compared += 1
    assert compared > 2


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seed", [0, -1, 2**70])
def test_a_seed_gives_the_same_values_whatever_was_searched_before(game, seed):
    def values(match, seed):
        return bots_of(game).expert.appraise(view_of(match), seed).values

    first, second, *_ = choices(hands(game, 40))
    before = values(first, seed)
    values(second, seed)
    assert values(first, seed) == before != values(first, seed + 1)


@every_size
@pytest.mark.parametrize("lead", [99, pytest.param(10**9, marks=pytest.mark.slow)])
def test_the_expert_bids_at_any_score_that_a_record_may_start_from(game, lead):
    start = [lead * (seat in game.teams[0]) for seat in range(game.seats)]
    if game.score_word == "chip":
        start[-1] = -lead
    for length in ({"target": 5}, {"hands": 1}, {"hands": 48}):
        match = Match.new(game, length | {"seats": game.seats}, 0, start)
        view = match.deal(random_deal(game, random.Random(4))).view(1)
        values = bots_of(game).expert.appraise(view, 0).values
        assert all(abs(value) < 1000 for value in values.values())
