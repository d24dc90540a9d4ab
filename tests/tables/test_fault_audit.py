"""The fault run's audit, on a table with a clock at which one thing is made to go wrong."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from benchmarks.faults.audit import audit
from benchmarks.faults.findings import Findings
from benchmarks.faults.players import Diary, Visit
from benchmarks.faults.site_under_test import Outages
from games.catalog import GAMES
from games.tables import store
from games.tables.flow import absence, deadlines, play, starting
from games.tables.flow.moment import Moment
from tests.rigging import guests, new_table

pytestmark = pytest.mark.django_db
CLOCK = 5


class Run:
    """Two people whose sockets are open all along."""

    def __init__(self, monkeypatch):
        self.began = self.now = timezone.now()
        monkeypatch.setattr(store, "moment", lambda: Moment(self.now, bytes(32)))
        self.host, self.friend = guests(2)
        people = [self.host, self.friend]
        self.table = new_table(GAMES["euchre"], people, options={"hands": 1}, clock=CLOCK)
        opened = self.began.timestamp() - 60
        self.diaries = [Diary(self.table.code, seat, [Visit(opened, 1)]) for seat in (0, 1)]

    def change(self, wanted, after=0):
        self.now += timedelta(seconds=after)
        self.table = store.change(self.table.id, wanted)

    def play(self, until_seat=None):
        while self.table.playing and self.table.match.to_act != (until_seat or -1):
            match = self.table.match
            if match.needs_deal:
                self.change(play.deal)
            else:
                self.change(partial(play.move, action=match.legal()[0], by_bot=True))

    def wrongs_after_the_hosts_rematch(self, start=None):
        self.play()
        self.diaries[0].asked_again.add(self.table.seq)
        self.change(start or partial(starting.rematch, player=self.host.pk, connected=[0, 1]))
        self.play()
        for diary in self.diaries:
            diary.visits[0].closed = self.now.timestamp() + 1
        return [one.split(": ")[1] for one in audit(self.diaries, Outages(), Findings()).wrongs]


@pytest.fixture
def run(monkeypatch):
    return Run(monkeypatch)


def test_a_player_whose_clock_ran_out_may_be_left_out(run):
    run.play(until_seat=1)
    run.change(partial(deadlines.clock_ran_out, serving_since=run.began), after=CLOCK)
    assert run.wrongs_after_the_hosts_rematch() == []
    assert (run.table.played.number, run.table.played.lineups[0][1].player) == (2, None)


@pytest.mark.parametrize(("turn_of", "after"), [(1, CLOCK - 1), (2, CLOCK + 1)])
def test_a_friend_on_another_process_who_is_taken_for_gone_fails_it(run, turn_of, after):
    run.play(until_seat=turn_of)
    lapsed = {run.friend.pk: timedelta(seconds=31)}
    run.change(partial(absence.carry_on_without, gone_for=lapsed, connected=[0]), after)
    dropped = run.table.seq
    assert run.wrongs_after_the_hosts_rematch() == [
        f"seat 1 was connected, and taken for gone at entry {dropped}.",
        "seat 1 was connected, and left out of match 2.",
    ]


def test_a_rematch_that_deals_in_someone_who_did_not_ask_fails_it(run):
    wrongs = run.wrongs_after_the_hosts_rematch(partial(play.start_with, seats=[0, 1]))
    assert wrongs == ["seat 1 was dealt into match 2 without asking."]
