"""One person who was two guests at a table, or who signs up while seated."""

import random

import pytest

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.catalog import GAMES
from games.history.models import PlayerResult
from games.tables import log, store
from games.tables.flow import play, seating
from games.tables.models import Table
from tests.history.tables import into_hand
from tests.rigging import guests, new_table, play_on

pytestmark = pytest.mark.django_db
EUCHRE = GAMES["euchre"]


def join(guest, heir):
    accounts.guest_merged.send(Player, guest=guest, account=heir)


def test_hands_follow_a_guest_who_moves_device_and_then_logs_in():
    (first, second), rng = guests(2), random.Random(1)
    table = new_table(EUCHRE, [first])
    join(first, second)
    play_on(table, rng, into_hand(3))
    join(second, account := Player.objects.create(username="Ann"))
    lineups = log.read_match(Table.objects.get()).lineups
    assert {lineup[0].player for lineup in lineups} == {account.pk}


def test_two_guests_who_played_different_matches_at_one_table_become_one():
    (first, host, second), rng = guests(3), random.Random(1)
    table = play_on(new_table(EUCHRE, [host, first], options={"hands": 1}), rng)
    store.change(table.id, lambda now: seating.vacate(now, first.pk))
    store.change(table.id, lambda now: play.start(seating.sit(now, second.pk, "Bo")))
    play_on(table, rng)
    join(second, first)
    assert PlayerResult.objects.filter(player=first).count() == 2


def test_a_live_table_learns_that_its_guest_has_signed_up():
    (guest,) = guests(1)
    cached = new_table(EUCHRE, [guest])
    guest.is_guest = False
    guest.save()
    assert (cached.seats[0].guest, store.catch_up(cached).seats[0].guest) == (True, False)
