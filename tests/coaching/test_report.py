"""What the page of progress concludes, and when it does not."""

from dataclasses import asdict

import pytest
from django.utils import timezone

from benchmarks import levels as measuring
from games.bots.mistakes import SKILLS
from games.bots.players import VERSION
from games.catalog import CATALOG
from games.coaching import report
from games.coaching.figures import HandFigures, Mean
from games.coaching.levels import COMPARED, Bidding, Level, Measured, measurements
from games.coaching.models import Coaching, GradedHand, Mistake
from games.coaching.report import Report
from games.practice.course import lesson_for, lessons
from tests.coaching.players import coach, play

PAGE = "/history/progress/sheepshead/"


@pytest.fixture
def graded(me, monkeypatch):
    """A report of hands with these losses, all in leading. The bots lose 0.6 and 0.3."""
    bots = zip(COMPARED, (0.6, 0.3), strict=True)
    levels = {name: Level(Mean(loss, 0.03), dict.fromkeys(SKILLS, loss / 4)) for name, loss in bots}
    measured = Measured(100, levels, Bidding(300, 60, 45, 6))
    monkeypatch.setitem(measurements().games, "sheepshead", measured)

    def make(losses, size=5):
        coaching, _ = Coaching.objects.get_or_create(player=me, game="sheepshead")
        known = {"coaching": coaching, "table_id": play(me, 1).id, "started_at": timezone.now()}
        known |= {"number": 1, "seat": 0, "version": VERSION, "state": "counted", "size": size}
        GradedHand.objects.bulk_create(
            GradedHand(**known, hand=hand, figures=asdict(figures(hand, loss)))
            for hand, loss in enumerate(losses)
        )
        return Report(coaching, size)

    def figures(hand, loss):
        losses, maker = dict.fromkeys(SKILLS, 0) | {"leading": loss}, hand % 4 == 0
        return HandFigures(losses, 1, maker, hand % 5 == 0, maker, hand % 8 == 0, False)

    return make


def test_with_too_few_hands_it_says_so_and_concludes_nothing(client, graded):
    graded([1] * (report.FEWEST_HANDS - 1))
    text = client.get(PAGE).text
    assert "29 hands are too few" in text
    assert not any(words in text for words in ("costliest habits", "a hand,", "Expert"))


@pytest.mark.parametrize(
    ("losses", "standing", "trend"),
    [
        ([0.1, 0.2] * 20, "That is less than the club bot loses.", "It takes 60"),
        ([1, 0.6] * 20 + [0, 0.2] * 20, "less than the beginner bot", "You are improving: 0.10"),
        ([0, 0.2] * 20 + [2, 1.6] * 20, "more than the beginner bot", "cost more lately: 1.80"),
        ([0, 0, 0, 1.2] * 20, "cannot tell you from the club bot.", "No clear change"),
    ],
)
def test_it_claims_only_what_the_margins_allow(graded, losses, standing, trend):
    made = graded(losses)
    assert standing in made.standing
    assert trend in made.trend


def test_losses_and_rates_stand_beside_the_bots(client, graded):
    made = graded([0.4] * 40 + [0.2] * 40)
    rows = dict(made.rows)
    assert rows["Leading"] == pytest.approx([0.3, 0.15, 0.075])
    assert rows["In all"] == pytest.approx([0.3, 0.6, 0.3])
    assert made.chart.description.startswith("You: from 0.40 to 0.20. Beginner: 0.60.")
    assert made.rates[:3] == [
        ("Bid when you could", (20, 80), (16, 80)),
        ("Was the picker", (20, 80), (60, 300)),
        ("Won as picker", (10, 20), (45, 60)),
    ]
    assert "You are improving" in client.get(PAGE).text


def test_another_size_of_table_is_kept_apart_and_not_held_against_the_bots(client, graded):
    graded([0.1] * 30)
    three = graded([2] * 31, size=3)
    assert (three.loss.value, three.standing, three.rates[2].yours) == (2, "", None)
    assert "figures are for 5 players" in client.get(PAGE).text
    assert "Beginner" in client.get(f"{PAGE}?players=5").text
    assert client.get(f"{PAGE}?players=x").status_code == 404


def test_the_three_costliest_habits_have_examples_and_a_lesson(client, graded):
    made = graded([0] * 30)
    losses = {"no-schmear": [1, 2, 3, 4], "overbid": [6, 6], "passed": [1, 1], "let-go": [0.5] * 3}
    hands = iter(made.coaching.hands.all())
    for kind, each in (losses | {"too-low": [50], "": [9, 9]}).items():
        for loss in each:
            known = {"action": 7, "played": "play JD", "answers": [], "missed_on": "2026-01-01"}
            Mistake.objects.create(**known, hand=next(hands), kind=kind, loss=loss)
    assert [(one.name, one.times, one.lesson.slug) for one in made.habits] == [
        ("Picking on too little", 2, "picking"),
        ("Failing to schmear", 4, "schmearing"),
        ("Passing a sound hand", 2, "picking"),
    ]
    assert [one.loss for one in made.habits[1].examples] == [4, 3, 2]
    assert "/practice/sheepshead/schmearing/" in client.get(PAGE).text


def test_an_example_leads_to_its_grade_in_the_viewer(client, me):
    play(me, 2)
    mistake = coach(me).mistakes().filter(hand__hand=1).first()
    viewer, query = mistake.get_absolute_url().split("?")
    assert query == f"hand=2&seat=0&step={mistake.action}"
    grades = client.get(f"{viewer}review.json?seat=0").json()["hands"]["1"]
    assert any(one["action"] == mistake.action and one["clear"] for one in grades)


@pytest.mark.parametrize("game", CATALOG)
def test_every_kind_of_mistake_has_one_lesson(game):
    kinds = CATALOG[game].bots.mistakes.names
    assert sorted(kind for one in lessons(game).values() for kind in one.corrects) == sorted(kinds)
    assert all(lesson_for(game, kind).text for kind in kinds)


def test_the_bots_figures_are_of_these_bots():
    assert measurements().version == VERSION, "Run python -m benchmarks.levels"
    assert {slug: tuple(one.levels) for slug, one in measurements().games.items()} == (
        dict.fromkeys(CATALOG, COMPARED)
    )


def test_measuring_the_bots_again_gives_the_same_figures():
    first, second = (measuring.measure(CATALOG["euchre"], 2, seed=1) for _ in range(2))
    assert first == second
    assert (first.hands, first.expert.hands) == (2, 4)
