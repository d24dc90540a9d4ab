"""A match begun from a plan, who may see it, and the news of its end."""

import random
from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.utils import timezone

from games.catalog import GAMES
from games.engine import seal
from games.history.replays import loading
from games.tables import endings, frames, signals, store
from games.tables.flow import kinds, play
from games.tables.flow.plan import MatchPlan
from games.tables.flow.state import Setup, Sitter
from games.tables.models import Ending, Table
from tests.rigging import guests, new_table, play_on

pytestmark = pytest.mark.django_db
EUCHRE = GAMES["euchre"]


def test_a_plan_gives_the_seats_dealer_cards_and_first_actions():
    (ann,), deal = guests(1), EUCHRE.deal_out(EUCHRE.pack)
    plan = MatchPlan(dealer=3, start=(2, 5, 2, 5), deals=(deal, deal), actions=(("pass",),))
    table = store.open_table(EUCHRE, kinds.BOTS, Setup(), {2: ann}, plan)
    assert table == store.load(table.id)
    assert (table.seat_of(ann.pk), table.match.to_act, table.match.start) == (2, 1, (2, 5, 2, 5))
    table = play_on(table, random.Random(1), lambda now: len(now.match.hands) == 3)
    dealt = [hand.deal for hand in table.match.hands]
    assert dealt == [deal, deal, seal.sealed_deal(EUCHRE, table.played.secret, 2)]


@pytest.mark.parametrize("hours", [1, -1])
def test_a_private_match_is_for_its_player_until_its_time_is_up(hours):
    ann, bo = guests(2)
    plan = MatchPlan(private_until=timezone.now() + timedelta(hours=hours))
    table = store.open_table(EUCHRE, kinds.BOTS, Setup(options={"hands": 1}), {0: ann}, plan)
    table, row, private = play_on(table, random.Random(1)), Table.objects.get(), hours > 0
    assert frames.state(table, 0) is not None
    assert (frames.state(table, None) is None) == private
    assert (frames.room(table, 0)["secret"] is None) == private
    assert (loading.of_table(row, 1, ann.pk).secret == "") == private
    if private:
        with pytest.raises(PermissionDenied):
            loading.of_table(row, 1, bo.pk)
    else:
        assert loading.of_table(row, 1, bo.pk).hands


def test_seats_can_be_added_and_dropped():
    table = new_table(EUCHRE, guests(1), start=False)
    for seats in ((*table.seats, Sitter()), table.seats[:3]):
        store.change(table.id, lambda now, seats=seats: now.changing(seats=seats).noted("setup"))
        assert store.load(table.id).seats == seats


@pytest.mark.django_db(transaction=True)
def test_an_ended_match_is_announced_after_its_commit_until_it_is_heard():
    heard = []

    def hear(table, number, **_):
        heard.append((table.pk, number, connection.in_atomic_block))
        if len(heard) == 1:
            raise RuntimeError

    signals.match_ended.connect(hear)
    table = new_table(EUCHRE, guests(1), kinds.BOTS, options={"hands": 1})
    play_on(store.change(table.id, play.start), random.Random(1))
    assert heard == []
    endings.announce()
    Ending.objects.update(due_at=timezone.now())
    endings.announce()
    signals.match_ended.disconnect(hear)
    assert heard == [(table.id, number, False) for number in (1, 2, 1)]
    assert not Ending.objects.exists()


@pytest.mark.parametrize(("slug", "seats"), [("euchre", 3), ("sheepshead", 3), ("sheepshead", 7)])
def test_a_table_has_as_many_seats_as_its_rules_say(slug, seats):
    table = new_table(GAMES[slug], guests(1), options={"seats": seats, "hands": 2})
    table = play_on(table, random.Random(1))
    assert len(table.seats) == len(table.match.scores) == seats
    assert store.load(table.id) == table
