"""A damaged table is parked alone, and a deadline is never too far ahead."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from games.accounts.models import Player
from games.catalog import GAMES
from games.history.models import MatchResult
from games.matchmaking import matcher, tickets
from games.matchmaking.models import Ticket
from games.tables import log, parking, store, upkeep
from games.tables.flow import deadlines, kinds
from games.tables.models import Move, Seat, Table
from tests.admin.staff import TABLES, act, confirm
from tests.history.tables import into_hand
from tests.rigging import guests, new_table, play_on

pytestmark = pytest.mark.django_db
EUCHRE = GAMES["euchre"]
DAMAGE = {
    "an action that cannot be played": lambda last: last.update(kind="act", action="play ZZ"),
    "a deal with no cards": lambda last: last.update(kind="deal", data={}),
    "its last entry missing": lambda last: last.delete(),
}


@pytest.fixture(params=DAMAGE)
def damaged(request):
    """Its state before the damage, which falls in its second hand."""
    table = play_on(new_table(EUCHRE, guests(1), kinds.BOTS), random.Random(1), into_hand(2))
    table = play_on(table, random.Random(1), lambda now: now.seq > table.seq)
    DAMAGE[request.param](Move.objects.filter(table=table.id, seq=table.seq))
    return table


def test_upkeep_parks_it_by_name_and_closes_the_healthy_ones(damaged, caplog):
    healthy = new_table(EUCHRE, guests(1), kinds.BOTS)
    long_ago = timezone.now() - timedelta(days=40)
    Table.objects.update(updated_at=long_ago)
    Seat.objects.update(present_until=long_ago)
    assert [upkeep.close_abandoned(), upkeep.close_abandoned()] == [2, 0]
    assert store.load(healthy.id).closed
    row = Table.objects.get(pk=damaged.id)
    assert (row.status, row.due_at, row.seq) == ("parked", None, damaged.seq)
    assert [damaged.code in line and "ZZ" not in line for line in caplog.messages] == [True]


def test_its_player_is_told_can_leave_and_keeps_the_sound_hands(damaged, client):
    client.force_login(Player.objects.get())
    assert client.post(f"/t/{damaged.code}/leave/").url == "/"
    assert "set aside" in client.get(f"/t/{damaged.code}/").text
    assert len(client.get(f"/t/{damaged.code}/record.json").json()["hands"]) == 1
    assert MatchResult.objects.get().hands == 1
    assert not Table.objects.get().match_is_over(1)


def test_a_process_that_is_behind_finds_the_damage_too(damaged):
    with pytest.raises(parking.Parked):
        store.catch_up(damaged.changing(seq=damaged.seq - 1))


def test_the_admin_is_told_and_can_close_it(damaged, admin_client):
    store.change_unless_parked(damaged.id, deadlines.restart)
    assert f"{damaged.code}</a> is parked. Entry {damaged.seq}" in admin_client.get("/admin/").text
    assert "is parked" in admin_client.get(f"{TABLES}{damaged.id}/change/").text
    assert "stays parked" in act(admin_client, TABLES, "resume", damaged.id).text
    confirm(admin_client, TABLES, "close", damaged.id)
    assert MatchResult.objects.values_list("status", "hands").get() == ("abandoned", 1)
    assert log.read_match(Table.objects.get()).match.hands[0].result


def test_a_parked_table_takes_no_move_until_it_is_tried_again(admin_client):
    table = new_table(EUCHRE, guests(4), clock=30)
    parking.park(table.id, "Its moves cannot be stored.")
    assert store.commit([(table, deadlines.apply(table, deadlines.restart, store.moment()))]) == [
        False
    ]
    assert "is back" in act(admin_client, TABLES, "resume", table.id).text
    resumed = store.load(table.id)
    assert (resumed.match, resumed.playing) == (table.match, True)
    assert resumed.due_at > table.due_at


@pytest.mark.parametrize(("seconds_back", "restarted"), [(0, False), (300, True)])
def test_a_deadline_follows_a_clock_that_was_set_back(seconds_back, restarted):
    table = new_table(EUCHRE, guests(4), clock=30)
    moment = replace(store.moment(), now=timezone.now() - timedelta(seconds=seconds_back))
    after = deadlines.apply(table, deadlines.restart_if_too_far, moment)
    assert (after is not table) == restarted
    assert after.due_at <= moment.now + timedelta(seconds=30)


def test_the_queue_parks_a_damaged_table_that_it_would_have_filled():
    seated, waiting = guests(2)
    table = new_table(EUCHRE, [seated], kinds.PUBLIC, clock=30)
    Seat.objects.update(present_until=timezone.now() + timedelta(minutes=1))
    Move.objects.filter(seq=table.seq).delete()
    tickets.join(waiting, EUCHRE, "standard", "normal", patient=False)
    Ticket.objects.update(joined_at=timezone.now() - timedelta(minutes=5))
    matcher.seat_those_ready(EUCHRE)
    assert Table.objects.get(pk=table.id).status == "parked"
