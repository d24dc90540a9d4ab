"""Several tables' moves in one transaction."""

import pytest

from games.catalog import GAMES
from games.tables import store
from games.tables.flow import deadlines, play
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
        assert store.load(new.id) == new.changing(unsaved=())
