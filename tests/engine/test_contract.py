"""What holds for every game at every size, under Standard and under any mix of house rules."""

import json
import random
from dataclasses import replace

import pytest

from games.engine import record
from games.engine.decisions import decisions
from games.engine.errors import RulesError
from games.tables import frames
from tests.playing import SIZED_GAMES, finished_match, play_through, random_options
from tests.secrecy import reshuffled

pytestmark = pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)


@pytest.fixture(params=["quick", pytest.param("thorough", marks=pytest.mark.slow)])
def rule_sets(request, game):
    """The presets and `count` random mixes: a share of them at other sizes, or in a quick run."""

    def some(rng, count):
        usual = game.seats == game.options().seats
        presets = [one.options.at_size(game.seats).changed() for one in game.presets.values()]
        if request.param == "quick":
            mixes = [random_options(game, rng, game.seats) for _ in range(count // 20 + 2)]
            return [options | {"hands": 2} for options in presets + mixes]
        count = count if usual else count // 5
        return presets + [random_options(game, rng, game.seats) for _ in range(count)]

    return some


def test_random_play_ends_and_a_record_replays_to_the_same_state(game, rule_sets):
    rng = random.Random(1)
    for options in rule_sets(rng, 60):
        for match in play_through(game, rng, options):
            assert bool(match.legal()) == (match.to_act is not None)
            assert list(match.legal()) == sorted(set(match.legal()))
            if match.winners or rng.random() < 0.01:
                assert record.replay(game, json.loads(json.dumps(record.write(match)))) == match
        assert {match.scores[seat] for seat in match.winners} == {max(match.scores)}


def test_partners_score_alike_and_chips_sum_to_zero(game, rule_sets):
    rng = random.Random(2)
    for options in rule_sets(rng, 60):
        for hand in finished_match(game, rng, options).hands:
            changes = hand.result.changes
            assert all(len({changes[seat] for seat in team}) == 1 for team in game.teams)
            assert game.score_word != "chip" or sum(changes) == 0


def test_anything_but_a_legal_action_is_refused_with_a_reason(game, rule_sets):
    rng = random.Random(3)
    tries = [f"{verb} {card}" for verb in sorted(game.verbs) for card in (*game.pack, "BY")]
    tries += [*sorted(game.verbs), "order alone", "call H", "bury", "bury 7C 7C", "", "play"] * 10
    for options in rule_sets(rng, 10):
        for match in play_through(game, rng, options):
            held = match.hand.held[match.to_act or 0]
            for action in rng.sample(tries, 4) + [f"play {card}" for card in held]:
                if action not in match.legal():
                    with pytest.raises(RulesError, match=r"\w.*\.$"):
                        match.act(action)


def test_a_view_explains_exactly_the_cards_that_cannot_be_played(game, rule_sets):
    rng = random.Random(4)
    for options in rule_sets(rng, 20):
        for match in play_through(game, rng, options):
            if match.hand.phase == "play":
                view = match.view(match.to_act)
                unplayable = {card for card in view.holding if f"play {card}" not in view.legal}
                assert set(view.why_not) == unplayable


def test_reshuffling_unseen_cards_leaves_a_seats_frame_identical(game, rule_sets):
    rng, compared = random.Random(5), 0
    tried = rule_sets(rng, 150)
    for options in tried:
        for match in play_through(game, rng, options | {"hands": 1}):
            seat = rng.choice([None, *range(game.seats)])
            if not match.hand.result and (other := reshuffled(match, seat, rng)):
                assert other.hand.deal != match.hand.deal
                assert frame(other, seat) == frame(match, seat)
                compared += 1
    assert compared > 13 * len(tried)


def test_secrecy_ends_with_the_hand(game, rule_sets):
    rng = random.Random(6)
    for options in rule_sets(rng, 10):
        for match in play_through(game, rng, options):
            view = match.view(None)
            assert (view.exposed is not None) == (match.hand.result is not None)
            assert view.exposed is None or view.bids == match.hand.bids


def test_a_seat_that_is_not_dealt_in_sees_what_a_watcher_sees(game, rule_sets):
    rng = random.Random(7)
    for options in rule_sets(rng, 10):
        for match in play_through(game, rng, options):
            watching = match.view(None)
            assert len(watching.dealt_in) == min(game.seats, 5)
            for seat in set(range(game.seats)) - set(watching.dealt_in):
                assert replace(match.view(seat), seat=None) == watching
                assert match.to_act != seat
                assert not match.hand.result or match.hand.result.changes[seat] == 0


def test_decisions_are_the_turns_with_a_choice_as_they_were_seen(game):
    rng = random.Random(8)
    played = list(play_through(game, rng, {"seats": game.seats, "hands": 3}))
    seen = [match.view(1) for match in played if match.to_act == 1 and len(match.legal()) > 1]
    assert [decision.view for decision in decisions(played[-1], 1)] == seen
    assert [one.view for one in decisions(played[-1], 1, 2)] == [v for v in seen if v.hand == 2]


def frame(match, seat):
    return frames.encode(frames.position(match, seat))
