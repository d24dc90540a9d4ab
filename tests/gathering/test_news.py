"""Who is told what. These tests never commit, so the notices stay where they can be read."""

import random

import pytest

from games.gathering import news, turns
from games.notifications.models import Notice, Wish
from games.tables import store
from games.tables.flow import people, seating
from games.tables.models import Seat
from tests.gathering.friends import Friend
from tests.notifications.asking import subscriber
from tests.rigging import play_on

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
ENOUGH, START = 0, 1


@pytest.fixture
def ann():
    return Friend("Ann")


@pytest.fixture
def table(ann, clock):
    return ann.hosts()


@pytest.fixture
def asks(service, table):
    def ask(friend, topic):
        wanted = topic if topic is news.TURN else news.topics_of(table)[topic]
        return subscriber(service, wanted, friend)[0]

    return ask


def told():
    """Since last asked."""
    notices = Notice.objects.order_by("pk")
    found = [(str(one.destination.player), one.title, one.body) for one in notices]
    notices.delete()
    return found


def test_enough_is_told_once_an_evening_and_not_to_whoever_made_it_so(ann, table, asks):
    asks(ann, ENOUGH).can_play(table)
    asks(Friend("Bo", "America/New_York").can_play(table), ENOUGH)
    Friend("Cy").can_play(table)
    di = asks(Friend("Di").sits(table), ENOUGH)
    assert told() == []
    di.can_play(table, time="20:00")
    names = "Bo, Ann, Cy and Di are in."
    assert sorted(told()) == [
        ("Ann", "Enough to play: Euchre", f"Tuesday 9 March from 8\xa0pm. {names}"),
        ("Bo", "Enough to play: Euchre", f"Tuesday 9 March from 9\xa0pm. {names}"),
    ]
    di.does(table, "when/out", day="2027-03-09")
    Friend("Ed").can_play(table)
    assert told() == []


def test_needing_fewer_can_make_enough(ann, table, asks):
    asks(Friend("Bo").can_play(table), ENOUGH)
    ann.can_play(table).does(table, "when/usual", enough=2)
    assert [name for name, *_ in told()] == ["Bo"]


def test_a_start_is_told_to_those_not_looking_and_only_once_a_sitting(ann, table, asks, clock):
    bo, cy, _ = (asks(Friend(name).sits(table), START) for name in ("Bo", "Cy", "Di"))
    asks(ann, START)
    bo.does(table, "leave")
    cy.does(table, "hidden", hidden="true")
    ann.does(table, "start")
    start = ("The game has started: Euchre", "At the table: Ann, Cy and Di.")
    assert sorted(told()) == [("Bo", *start), ("Cy", *start)]

    def another_match(at):
        play_on(store.load(table.pk), random.Random(1))
        clock(at)
        Seat.objects.update(present_until=store.moment().now)
        assert ann.does(table, "start") is None
        assert store.load(table.pk).playing

    another_match("2027-03-09 15:10")
    assert told() == []
    another_match("2027-03-16 19:00")
    assert [name for name, *_ in told()] == ["Bo"]


def test_a_turn_is_told_once_and_only_while_the_page_is_hidden(ann, table, asks, clock):
    bo = asks(Friend("Bo").sits(table), news.TURN)
    asks(ann, news.TURN).does(table, "start")

    def turn_of(name):
        def there(now):
            return now.match.to_act is not None and now.seats[now.match.to_act].name == name

        play_on(store.load(table.pk), random.Random(1), there)
        turns.look()
        return told()

    turn_of("Ann")
    bo.does(table, "hidden", hidden="true")
    clock("2027-03-09 15:01")
    assert turn_of("Ann") == []
    assert turn_of("Bo") == [("Bo", "Your turn", "Euchre with Ann")]
    bo.does(table, "hidden", hidden="true")
    clock("2027-03-09 15:02")
    assert turn_of("Bo") == []

    turn_of("Ann")
    bo.does(table, "hidden", hidden="true")
    # Only a moment ago, as in a reload.
    assert turn_of("Bo") == []
    bo.does(table, "hidden", hidden="false")
    clock("2027-03-09 15:03")
    assert turn_of("Bo") == []
    bo.does(table, "hidden", hidden="true")
    clock("2027-03-09 15:04")
    assert len(turn_of("Bo")) == 1


def test_a_new_link_reaches_only_the_regulars(ann, table, asks):
    asks(Friend("Stranger").can_play(table), START)
    bo, cy = (asks(Friend(name).sits(table).can_play(table), START) for name in ("Bo", "Cy"))
    for friend in (bo, cy):
        friend.does(table, "leave")

    def without_cy(state):
        everyone = people.changing(state.everyone, cy.player.pk, removed="good")
        return state.changing(everyone=everyone).noted("people")

    store.change(table.pk, lambda state: state.changing(code="anewlink").noted("link"))
    store.change(table.pk, without_cy)
    table.refresh_from_db()
    assert ann.reads(table) == ["Tonight from 7 pm 3 more needed Bo"]
    ann.does(table, "start")
    assert [(one.wish.player, one.url) for one in Notice.objects.all()] == [
        (bo.player, "/t/anewlink/")
    ]


def test_a_retired_table_tells_nobody_anything_more(ann, table, asks):
    asks(ann, ENOUGH).can_play(table)
    store.change(table.pk, lambda state: seating.close(state).changing(retired=True))
    assert not Wish.objects.exists()
    assert "retired" in ann.does(table, "when/in")
