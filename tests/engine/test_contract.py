"""What holds for every game in the catalog, under Standard and under any mix of house rules."""

import json
import random

import pytest

from games.catalog import GAMES
from games.engine import record
from games.engine.errors import RulesError
from games.tables import frames
from tests.playing import finished_match, play_through, random_options
from tests.secrecy import reshuffled

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def rule_sets(game, rng, count):
    presets = [preset.options.changed() for preset in game.presets.values()]
    return presets + [random_options(game, rng) for _ in range(count)]


@every_game
def test_random_play_ends_and_a_record_replays_to_the_same_state(game):
    rng = random.Random(1)
    for options in rule_sets(game, rng, 60):
        for match in play_through(game, rng, options):
            assert bool(match.legal()) == (match.to_act is not None)
            assert list(match.legal()) == sorted(set(match.legal()))
            if match.winners or rng.random() < 0.01:
                assert record.replay(game, json.loads(json.dumps(record.write(match)))) == match
        assert {match.scores[seat] for seat in match.winners} == {max(match.scores)}


@every_game
def test_partners_score_alike_and_chips_sum_to_zero(game):
    rng = random.Random(2)
    for options in rule_sets(game, rng, 60):
        for hand in finished_match(game, rng, options).hands:
            changes = hand.result.changes
            assert all(len({changes[seat] for seat in team}) == 1 for team in game.teams)
            assert game.score_word != "chip" or sum(changes) == 0


@every_game
def test_anything_but_a_legal_action_is_refused_with_a_reason(game):
    rng = random.Random(3)
    tries = [f"{verb} {card}" for verb in sorted(game.verbs) for card in game.pack]
    tries += [*sorted(game.verbs), "order alone", "call H", "bury", "bury 7C 7C", "", "play"] * 10
    for options in rule_sets(game, rng, 10):
        for match in play_through(game, rng, options):
            held = match.hand.held[match.to_act or 0]
            for action in rng.sample(tries, 4) + [f"play {card}" for card in held]:
                if action not in match.legal():
                    with pytest.raises(RulesError, match=r"\w.*\.$"):
                        match.act(action)


@every_game
def test_a_view_explains_exactly_the_cards_that_cannot_be_played(game):
    rng = random.Random(4)
    for options in rule_sets(game, rng, 20):
        for match in play_through(game, rng, options):
            if match.hand.phase == "play":
                view = match.view(match.to_act)
                unplayable = {card for card in view.holding if f"play {card}" not in view.legal}
                assert set(view.why_not) == unplayable


@every_game
def test_reshuffling_unseen_cards_leaves_a_seats_frame_identical(game):
    rng, compared = random.Random(5), 0
    for options in rule_sets(game, rng, 150):
        for match in play_through(game, rng, options | {"hands": 1}):
            seat = rng.choice([None, *range(game.seats)])
            if not match.hand.result and (other := reshuffled(match, seat, rng)):
                assert other.hand.deal != match.hand.deal
                assert frame(other, seat) == frame(match, seat)
                compared += 1
    assert compared > 2000


@every_game
def test_secrecy_ends_with_the_hand(game):
    rng = random.Random(6)
    for options in rule_sets(game, rng, 10):
        for match in play_through(game, rng, options):
            view = match.view(None)
            assert (view.exposed is not None) == (match.hand.result is not None)
            assert view.exposed is None or view.bids == match.hand.bids


def frame(match, seat):
    return frames.encode(frames.position(match, seat))
