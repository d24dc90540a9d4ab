"""Several tables' moves in one transaction."""

import asyncio
from dataclasses import replace

import pytest
from django.db import connection

from games.catalog import GAMES
from games.tables import store
from games.tables.flow import deadlines, play
from games.tables.live.database import Database
from games.tables.write_turns import turn_to_write
from tests.rigging import guests, new_table

pytestmark = pytest.mark.django_db


def moved(table, choice=0):
    action = table.match.legal()[choice]
    return table, deadlines.apply(
        table, lambda now: play.move(now, action, by_bot=False), store.moment()
    )


def test_a_move_that_lost_its_race_is_left_out_and_the_rest_are_stored():
    first, raced, twice = (new_table(GAMES["euchre"], guests(4)) for _ in range(3))
    winner = moved(raced, -1)
    assert store.commit([winner]) == [True]

    batch = [moved(twice), moved(raced), moved(first), moved(twice, -1)]
    assert store.commit(batch) == [True, False, True, False]
    for _, new in (batch[0], winner, batch[2]):
        assert store.load(new.id) == replace(new, unsaved=())


def test_on_sqlite_a_move_waits_in_line_behind_a_long_write_and_not_in_the_database():
    async def order_of_writes():
        order = []
        with turn_to_write():
            move = asyncio.ensure_future(Database().write(order.append, "move"))
            await asyncio.wait([move], timeout=0.1 if connection.vendor == "sqlite" else 30)
            order.append("draw")
        await move
        return order

    in_line = connection.vendor == "sqlite"
    assert asyncio.run(order_of_writes()) == (["draw", "move"] if in_line else ["move", "draw"])
