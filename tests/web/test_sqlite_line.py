"""One process's writers take SQLite's lock in turn, and none waits long for another process."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import OperationalError

from games.web.sqlite.line import Line
from tests.rig.processes import wait_until

pytestmark = pytest.mark.run_once
CROWD = 200


def lined_up(pool, line, writers):
    """Behind a turn that the test holds, in the order given."""
    line.wait_for_turn(60)
    waiting = []
    for writer in writers:
        waiting.append(pool.submit(writer))
        wait_until(lambda: len(line._waiting) == len(waiting) + 1, "a writer to line up")
    return waiting


def test_writers_are_served_in_the_order_they_came():
    line, served = Line(), []

    def writer(number):
        line.wait_for_turn(60)
        served.append(number)
        line.end_turn()

    with ThreadPoolExecutor(5) as pool:
        lined_up(pool, line, [lambda number=number: writer(number) for number in range(5)])
        line.end_turn()
    assert served == [0, 1, 2, 3, 4]


def test_a_turn_that_never_ends_is_given_up_on_and_the_line_goes_on():
    line = Line()
    line.wait_for_turn(60)
    with pytest.raises(OperationalError, match="locked"):
        line.wait_for_turn(0.01)
    line.end_turn()
    line.wait_for_turn(0.01)


def test_when_another_process_has_the_lock_all_behind_are_told_together():
    line = Line()
    with ThreadPoolExecutor(3) as pool:
        waiting = lined_up(pool, line, [lambda: line.wait_for_turn(60)] * 3)
        line.turn_away()
        assert all(isinstance(one.exception(), OperationalError) for one in waiting)


@pytest.fixture(scope="module")
def site(new_server):
    with new_server(DATABASE_URL="") as running:
        yield running


def all_at_once(site, count, path):
    people, together = [site.client() for _ in range(count)], threading.Barrier(count)
    people[0].get("/")
    for one in people[1:]:
        one.cookies |= people[0].cookies

    def send(number):
        together.wait()
        return people[number].post(path, name=f"Player {number}").status

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(send, range(count)))


@pytest.mark.slow
def test_a_full_hall_joins_a_night_at_once_and_nobody_is_turned_away(site):
    organiser = site.client()
    night = organiser.post("/night/euchre/", where="hall").headers["Location"]
    assert all_at_once(site, CROWD, f"{night}join/") == [302] * CROWD
    assert len(organiser.get(f"{night}night.json").json()["players"]) == CROWD


@pytest.mark.slow
def test_a_crowd_joins_the_queue_at_once(site):
    assert all_at_once(site, 20, "/queue/euchre/") == [302] * 20


@pytest.mark.slow
def test_a_lock_held_by_another_process_is_an_outage_and_then_over(site):
    with closing(sqlite3.connect(site.data / "cardsite.sqlite3", timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert all_at_once(site, 4, "/invite/euchre/") == [503] * 4
    wait_until(lambda: site.client().post("/invite/euchre/").status == 302, "the site to go on")
