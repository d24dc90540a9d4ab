"""Your mistakes: posed with the answer hidden, until got right on another day."""

import json
import random
from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.bots.judgement import MISTAKE, UNSURE
from games.catalog import GAMES
from games.coaching import mistakes
from games.coaching.models import Mistake
from games.tables import log, store
from games.tables.flow import kinds
from games.tables.flow.plan import MatchPlan
from games.tables.flow.state import Setup
from games.tables.models import Table
from tests.coaching.players import coach, play
from tests.grading import plain_grade
from tests.rigging import guests, play_on

PAGE = "/history/mistakes/sheepshead/"


@pytest.fixture
def next_day(monkeypatch):
    def move_on():
        later = timezone.now() + timedelta(days=1)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return move_on


@pytest.fixture
def mistake(me):
    play(me, 1)
    first = coach(me).mistakes().order_by("action").first()
    Mistake.objects.exclude(pk=first.pk).delete()
    return first


def posed(client):
    response = client.get(PAGE)
    return json.loads(response.context["puzzles"])["puzzles"] if response.context else []


def answer(client, mistake, **form):
    return client.post(f"{PAGE}{mistake.pk}/", form, headers={"Accept": "application/json"})


def test_the_position_is_the_seats_own_view_and_tells_no_answer(client, mistake):
    [puzzle] = posed(client)
    view = puzzle["state"]["view"]
    assert (view["seat"], view["to_act"], view["exposed"]) == (0, 0, None)
    assert mistake.played in puzzle["state"]["legal"]
    assert mistake.why not in client.get(PAGE).text
    wrong = answer(client, mistake, action=mistake.played).json()
    assert wrong == {"right": False, "say": "You chose that at the table too.", "show": None}


def test_it_comes_back_until_it_is_right_first_time_on_another_day(client, mistake, next_day):
    def right():
        return answer(client, mistake, action=mistake.answers[0]).json()["say"]

    assert "come back" in right()
    assert posed(client) == []
    for miss in ({"action": mistake.played}, {}, {"play": "1"}):
        next_day()
        assert len(posed(client)) == 1
        answer(client, mistake, **miss)
        assert len(posed(client)) == 1
        assert "come back" in right()
    next_day()
    assert "learned" in right()
    answer(client, mistake, play="1")
    next_day()
    assert posed(client) == []
    assert mistakes.counts(mistake.hand.coaching) == {"due": 0, "learned": 1, "later": 0}


def test_any_choice_level_with_the_best_is_right_and_none_below_a_mistake(client, me):
    def grade(_, decision):
        if len(decision.view.legal) < 4:
            return plain_grade(decision)
        plain = plain_grade(decision, 0.5)
        worst = list(plain.values)[-2]
        values, standings = plain.values | {worst: -1}, plain.standings | {worst: UNSURE}
        assert standings[plain.played] == MISTAKE
        return replace(plain, values=values, standings=standings)

    play(me, 2)
    coach(me, grade=grade)
    puzzle = posed(client)[0]
    verdicts = [client.post(puzzle["url"], {"action": one}) for one in puzzle["state"]["legal"]]
    assert [one.json()["right"] for one in verdicts].count(False) == 2


def test_an_action_that_is_no_choice_is_refused_and_not_counted(client, mistake, next_day):
    next_day()
    assert answer(client, mistake, action="bid nil").status_code == 400
    assert Mistake.objects.get().missed_on == mistake.missed_on


def test_nobody_else_is_shown_it(mistake):
    [other] = guests(1)
    play(other, 1)
    coach(other)
    rival = Client()
    rival.force_login(other)
    assert posed(Client()) == []
    assert f"{PAGE}{mistake.pk}/" not in [one["url"] for one in posed(rival)]
    for visitor in (rival, Client()):
        assert {answer(visitor, mistake, **form).status_code for form in ({}, {"play": 1})} == {404}


def test_playing_out_one_of_todays_deals_keeps_its_cards_private(client, me):
    midnight = timezone.now() + timedelta(hours=1)
    plan, setup = MatchPlan(secret=bytes(32), dealer=4, private_until=midnight), Setup({"hands": 1})
    play_on(
        store.open_table(GAMES["sheepshead"], kinds.DAILY, setup, {0: me}, plan), random.Random(0)
    )
    table = answer(client, coach(me).mistakes().first(), play="1").url.split("/")[2]
    assert log.read_match(Table.objects.get(code=table)).private_until == midnight
