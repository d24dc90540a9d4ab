"""What the exercises and the coach say must be what the engine does."""

import re

import pytest

from games.catalog import GAMES
from games.engine.actions import cards_of
from rules.guides import guide_to
from rules.lesson import LEARNER

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}


def played_out(lesson):
    match = lesson.deal
    for step in lesson.steps:
        match = match.act(step.action) if step.action else match
    return match


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        ("euchre", ["KD", "JD", "9C", "TD", "KS QS", "JH AS 9S QC TD"]),
        ("sheepshead", ["TS", "7D", "QH", "9S", "JH 8D", "AC"]),
    ],
)
def test_the_engine_gives_the_answers_that_the_explanations_assume(game, answers):
    exercises = guide_to(GAMES[game]).exercises
    assert [set(each.answer) for each in exercises] == [set(each.split()) for each in answers]


@each_game
def test_an_exercise_names_the_card_that_was_really_led(game):
    for exercise in guide_to(game).exercises:
        led = cards_of(exercise.actions[-1]) if exercise.pick_several else exercise.cards
        assert f"[{led[0]}] is led" in exercise.situation


@each_game
def test_the_learner_is_coached_at_every_turn_and_nudged_at_every_choice(game):
    turns = [beat for beat in guide_to(game).lesson.script("normal")["beats"] if beat["expects"]]
    assert len(turns) > game.hand_size
    for beat in turns:
        legal = beat["state"]["legal"]
        assert beat["expects"] in legal
        assert all(f"[{card}]" in beat["coach"] for card in cards_of(beat["expects"]))
        assert beat["coach"]
        assert beat["nudge"] or len(legal) == 1


def test_the_euchre_lesson_ends_as_the_coach_says():
    lesson = guide_to(GAMES["euchre"]).lesson
    hand = played_out(lesson).hand
    assert [trick.winner for trick in hand.tricks] == [2, 3, LEARNER, LEARNER, LEARNER]
    assert hand.result.changes == (1, 0, 1, 0)
    assert lesson.farewell.startswith("Four tricks: 1 point.")


def test_the_sheepshead_coach_counts_right():
    lesson = guide_to(GAMES["sheepshead"]).lesson
    hand = played_out(lesson).hand
    ours = [POINTS["A"] + POINTS["T"]]
    for trick in hand.tricks:
        if trick.winner in (LEARNER, hand.result.partner):
            ours.append(ours[-1] + sum(POINTS.get(play.card[0], 0) for play in trick.plays))
    said = re.findall(r"\d+", " ".join([*(step.coach for step in lesson.steps), lesson.farewell]))
    assert [int(number) for number in said if int(number) in ours] == ours
    assert hand.result.changes == (4, -2, 2, -2, -2)
