"""Putting a table into a chosen position, through the real write path."""

from dataclasses import replace

from games.accounts.models import Player
from games.engine.record import read_deal
from games.tables import play, store
from games.tables.log import START
from games.tables.models import Kind, Status, Table
from games.tables.state import Setup
from tests.playing import random_action


def rig(code, record, seat=None):
    def begin(table):
        if table.status == Status.WAITING:
            table = play.start(table)
        if seat is not None:
            mine = table.present[0]
            table = table.with_seat(mine, table.seats[seat]).with_seat(seat, table.seats[mine])
        options = record.get("options", {})
        data = {
            "number": table.played.number + 1,
            "options": options,
            "dealer": record["dealer"],
            "start": record.get("start"),
            "secret": "00" * 32,
            "rated": False,
        }
        setup = replace(table.setup, options=options)
        table = replace(table, status=Status.PLAYING, match_seq=table.seq + 1, setup=setup)
        table = table.logged(START, data=data)
        for hand in record["hands"]:
            table = play.deal(table, read_deal(hand))
            for action in hand["actions"]:
                table = move(table, action)
        return table

    return store.change(Table.objects.get(code=code).pk, begin).seq


def move(table, action):
    return play.move(table, action, by_bot=table.seats[table.match.to_act].played_by_bot)


def guests(count):
    first = Player.objects.count()
    return [
        Player.objects.create(username=f"guest-{number}", name=f"Guest {number}", is_guest=True)
        for number in range(first, first + count)
    ]


def new_table(game, players, kind=Kind.PRIVATE, *, start=True, **setup):
    return store.open_table(game, kind, Setup(**setup), players, start=start)


def play_on(table, rng, until=lambda table: not table.playing):
    """Random legal play, stored as one change. By default, to the end of the match."""

    def onwards(table):
        while not until(table):
            needs_deal = table.match.needs_deal
            table = play.deal(table) if needs_deal else move(table, random_action(table.match, rng))
        return table

    return store.change(table.id, onwards)
