from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from cardsite import pruning
from games.accounts.models import Player
from games.accounts.player_data import gather
from games.clubs.models import Night
from games.engine.euchre import EUCHRE
from games.history.models import MatchResult, Upload
from games.history.results.rebuilding import rebuild
from games.tables import store
from games.tables.flow import kinds, seating
from games.tables.flow.statuses import Status
from games.tables.models import ChatReport, Move, Seat, SeatRequest, Table
from help.models import Message
from tests.admin.staff import PLAYERS, confirm, finished, guest, reported, run
from tests.history.tables import books, into_hand
from tests.rigging import guests, new_table, play_on


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)


def days_pass(days):
    then = timezone.now() - timedelta(days=days)
    Player.objects.update(date_joined=then)
    Table.objects.update(updated_at=then)
    Seat.objects.update(present_until=then)


def counts(said):
    return [int(line.rpartition(" ")[2]) for line in said.splitlines()[:4]]


def test_what_is_in_nobodys_history_goes_and_all_history_stays(rng):
    winner, quitter, looker, host, _, _ = guests(6)
    over = finished([winner], rng)
    left = play_on(new_table(EUCHRE, [quitter], kinds.BOTS), rng, into_hand(2))
    new_table(EUCHRE, [looker], kinds.BOTS)
    new_table(EUCHRE, [host, winner], start=False)
    played = Move.objects.filter(table__in=(over.id, left.id)).order_by("pk").values()
    log = list(played)

    days_pass(31)
    assert counts(run("prune", "--dry-run")) == counts(run("prune")) == [4, 0, 2, 0]
    history = books()
    days_pass(31)
    foreseen = run("prune", "--dry-run")
    assert Table.objects.count() == 4
    assert counts(foreseen) == counts(run("prune")) == [0, 2, 2, 0]

    assert set(Player.objects.all()) == {winner, quitter}
    assert set(MatchResult.objects.values_list("table", "status")) == {
        (over.id, "finished"),
        (left.id, "abandoned"),
    }
    assert list(played.all()[: len(log)]) == log
    assert books() == history
    rebuild(iter)
    assert books() == history


def test_a_dry_run_counts_the_guests_who_go_with_a_table_or_a_night(db):
    host, asker, founder, entrant = guests(4)
    table = new_table(EUCHRE, [host], start=False)
    store.change(table.id, seating.close)
    SeatRequest.objects.create(table_id=table.id, seq=1, player=asker)
    then = timezone.now() - timedelta(days=31)
    night = Night.objects.create(game="euchre", founder=founder, date=then, updated_at=then)
    night.entrants.create(name="Ann", player=entrant)
    days_pass(31)
    assert counts(run("prune", "--dry-run")) == counts(run("prune")) == [0, 1, 4, 0]


def test_whoever_has_anything_to_lose_stays(db):
    uploader, writer, loud, listener, seated = guests(5)
    Player.objects.create(username="An account")
    Player.objects.create(username="banned", is_guest=True, is_active=False)
    Upload.objects.create(key="k", player=uploader, record={})
    Message.objects.create(player=writer, text="Hello")
    table = new_table(EUCHRE, [loud, listener], start=False)
    reported(table, loud, listener, "Rude")
    store.change(table.id, seating.close)
    waiting = new_table(EUCHRE, [seated], start=False)
    days_pass(400)
    Seat.objects.filter(player=seated).update(present_until=timezone.now())
    guest("Just arrived")

    assert counts(run("prune")) == [0, 0, 0, 0]
    assert Player.objects.count() == 8
    assert ChatReport.objects.exists()
    assert store.load(waiting.id).status == Status.WAITING


def test_an_upload_past_its_time_is_in_no_download_and_goes_with_its_guest(db):
    old, recent = guests(2)
    for player in (old, recent):
        Upload.objects.create(key=str(player.pk), player=player, record={})
    Upload.objects.filter(player=old).update(at=timezone.now() - timedelta(days=31))
    days_pass(31)

    assert [len(gather(player)["uploads"]) for player in (old, recent)] == [0, 1]
    foreseen, said = run("prune", "--dry-run"), run("prune")
    assert foreseen.startswith(said)
    assert "Expired uploads deleted: 1" in said
    assert Upload.objects.get().player == recent == Player.objects.get()


def test_a_guest_who_sits_down_while_it_runs_stays(db, monkeypatch):
    *_, latecomer = guests(3)
    days_pass(31)
    # It is called at the end of the first batch, which the latecomer is not in.
    monkeypatch.setattr(pruning, "forget_names", lambda _: new_table(EUCHRE, [latecomer]))

    run("prune")
    assert list(Player.objects.all()) == [latecomer]


def test_a_pruned_guest_leaves_no_name_and_can_come_back(client):
    visitor = Client()
    visitor.post("/preferences/")
    old = Player.objects.get(is_guest=True)
    confirm(client, PLAYERS, "rename", old.pk, name="Ole")
    Session.objects.create(session_key="old", expire_date=timezone.now())
    days_pass(10)

    assert counts(run("prune")) == [0, 0, 0, 1]
    assert counts(run("prune", "--days", 7)) == [0, 0, 1, 0]
    assert LogEntry.objects.get().object_repr == "Former player"
    assert visitor.post("/invite/euchre/").status_code == 302
    assert Player.objects.get(is_guest=True).pk != old.pk


@pytest.mark.parametrize("days", [0, -1, 10**9])
def test_days_out_of_range_are_refused(days):
    assert "--days must be from 1" in run("prune", f"--days={days}")
