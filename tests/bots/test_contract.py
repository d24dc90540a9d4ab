"""What holds for the bots of every game in the catalog, under any mix of house rules."""

import os
import random
import re
from dataclasses import asdict

import pytest

from games.bots import review
from games.bots.players import LEVELS
from games.catalog import CATALOG
from games.engine.decisions import decisions
from games.engine.game import Match
from tests.playing import finished_match, play_through, random_options
from tests.secrecy import reshuffled

MATCHES = int(os.environ.get("BOT_MATCHES", "8"))

every_game = pytest.mark.parametrize("entry", CATALOG.values(), ids=CATALOG)


def choices(game, rng):
    """Turns with more than one legal action, reached by random play, without end."""
    while True:
        for match in play_through(game, rng, random_options(game, rng) | {"hands": 1}):
            if len(match.legal()) > 1:
                yield match


@every_game
def test_bots_of_mixed_levels_finish_matches_with_no_illegal_action(entry):
    for number in range(MATCHES):
        rng = random.Random(number)
        # The expert is slow beside the others: it gets one seat, and in a long run only at times.
        levels = rng.choices(["beginner", "club"], k=entry.game.seats)
        if number < 50 or number % 40 == 0:
            levels[0] = "expert"

        def choose(match, rng, levels=levels):
            view = match.view(match.to_act)
            action = entry.bots.choose(levels[match.to_act], view, rng.getrandbits(63))
            assert action in view.legal
            return action

        assert finished_match(entry.game, rng, random_options(entry.game, rng), choose).winners


@every_game
def test_after_any_play_the_rule_bots_act_legally_and_every_action_has_a_sentence(entry):
    rng = random.Random(1)
    for _, match in zip(range(1000), choices(entry.game, rng), strict=False):
        view = match.view(match.to_act)
        assert {entry.bots.beginner(view), entry.bots.club(view)} <= set(view.legal)
        assert re.fullmatch(r"[A-Z][^.]+\.", entry.bots.why(view, rng.choice(view.legal)))


@every_game
def test_moving_unseen_cards_changes_no_answer_hint_or_grade(entry):
    def told(match):
        view, played = match.view(match.to_act), match.legal()[-1]
        *_, decision = decisions(match.act(played), match.to_act)
        grade = asdict(review.grade(entry.bots, decision))
        return [entry.bots.hint(level, view, 7) for level in LEVELS], grade.pop("hindsight"), grade

    rng, compared, hindsight_differed = random.Random(2), 0, False
    for match in choices(entry.game, rng):
        if rng.random() < 0.3 and (other := reshuffled(match, match.to_act, rng)):
            (hints, hindsight, grade), (other_hints, other_hindsight, other_grade) = map(
                told, (match, other)
            )
            assert (hints, grade) == (other_hints, other_grade)
            hindsight_differed |= hindsight != other_hindsight
            if (compared := compared + 1) == 20:
                break
    # So the cards that moved were cards that mattered.
    assert hindsight_differed


@every_game
@pytest.mark.parametrize("seed", [0, -1, 2**70])
def test_a_seed_gives_the_same_values_whatever_was_searched_before(entry, seed):
    def values(match, seed):
        return entry.bots.expert.appraise(match.view(match.to_act), seed).values

    turns = choices(entry.game, random.Random(3))
    first, second = next(turns), next(turns)
    before = values(first, seed)
    values(second, seed)
    assert values(first, seed) == before != values(first, seed + 1)


@every_game
def test_the_expert_answers_at_any_score_that_a_record_may_start_from(entry):
    game, rng = entry.game, random.Random(4)
    deal = game.deal_out(rng.sample(game.pack, len(game.pack)))
    for lead in (99, 10**9):
        start = [lead * (seat in game.teams[0]) for seat in range(game.seats)]
        if game.score_word == "chip":
            start[-1] = -lead
        for options in ({"target": 5}, {"target": 100}, {"hands": 1}, {"hands": 48}):
            view = Match.new(game, options, 0, start).deal(deal).view(1)
            values = entry.bots.expert.appraise(view, 0).values
            assert all(abs(value) < 1000 for value in values.values())
