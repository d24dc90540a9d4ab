"""Putting a table into a chosen position, through the real write path."""

from dataclasses import replace
from unittest import mock

from django.utils import timezone

from games.accounts.models import Player
from games.engine.record import read_deal
from games.tables import store
from games.tables.flow import kinds, play, seating
from games.tables.flow.moment import Moment
from games.tables.flow.plan import FRESH, MatchPlan
from games.tables.flow.state import Setup
from games.tables.flow.statuses import Status
from games.tables.models import Table
from tests.playing import random_action


def rig(code, record, seat=None):
    def begin(table):
        if seat is not None:
            mine = table.present[0]
            table = table.with_seat(mine, table.seats[seat]).with_seat(seat, table.seats[mine])
        plan = MatchPlan(
            secret=bytes(32),
            dealer=record["dealer"],
            start=record.get("start"),
            deals=tuple(read_deal(hand) for hand in record["hands"]),
            actions=tuple(tuple(hand["actions"]) for hand in record["hands"]),
        )
        setup = replace(table.setup, options=record.get("options", {}))
        return play.start(table.changing(setup=setup), plan)

    return store.change(Table.objects.get(code=code).pk, begin).seq


def close_public_tables():
    playing = Table.objects.filter(kind=kinds.PUBLIC.slug, status=Status.PLAYING)
    for table_id in list(playing.values_list("pk", flat=True)):
        store.change(table_id, seating.close)


def seeded_tables(rng):
    """Within it, secrets and bots' names come from `rng`."""

    def moment():
        return Moment(timezone.now(), rng.randbytes(32))

    return mock.patch.object(store, "moment", moment)


def move(table, action):
    return play.move(table, action, by_bot=table.seats[table.match.to_act].played_by_bot)


def guests(count):
    first = Player.objects.count()
    return [
        Player.objects.create(username=f"guest-{number}", name=f"Guest {number}", is_guest=True)
        for number in range(first, first + count)
    ]


def new_table(game, players, kind=kinds.PRIVATE, *, start=True, **setup):
    return store.open_table(
        game, kind, Setup(**setup), dict(enumerate(players)), FRESH if start else None
    )


def play_on(table, rng, until=lambda table: not table.playing):
    """Random legal play, stored as one change. By default, to the end of the match."""

    def onwards(table):
        while not until(table):
            needs_deal = table.match.needs_deal
            table = play.deal(table) if needs_deal else move(table, random_action(table.match, rng))
        return table

    return store.change(table.id, onwards)
