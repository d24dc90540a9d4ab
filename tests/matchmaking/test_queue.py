"""The queue through its forms, with time moved by hand."""

import random
import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from games.accounts import limits
from games.catalog import GAMES
from games.matchmaking import matcher, news, tickets
from games.matchmaking.models import Ticket
from games.tables import store
from games.tables.flow import hosting, play
from games.tables.models import Seat, Table
from tests.accounts.visitors import ban, guest, log_in, member, who
from tests.rigging import play_on

pytestmark = pytest.mark.django_db
EUCHRE = GAMES["euchre"]


@pytest.fixture(autouse=True)
def _no_limits(settings, monkeypatch):
    settings.RATE_LIMITS = False
    # Nobody holds a socket here, and a slow machine must not look like a closed tab.
    monkeypatch.setattr(tickets, "LEASE", timedelta(hours=1))
    monkeypatch.setattr("games.matchmaking.grouping.SECONDS_BEFORE_BOTS", 1500)
    monkeypatch.setattr("games.matchmaking.grouping.SECONDS_BEFORE_A_BOTS_SEAT", 500)


def join(game="euchre", **fields):
    client = Client()
    assert client.post(f"/queue/{game}/", fields).url == f"/queue/{game}/"
    return client


def wait_long():
    Ticket.objects.update(joined_at=F("joined_at") - timedelta(seconds=1500))
    matcher.seat_those_ready(EUCHRE)


def stay_connected():
    Seat.objects.update(present_until=timezone.now() + timedelta(hours=1))


def told(client):
    player = who(client).pk
    return news.for_players(EUCHRE, [player]).get(player)


def statuses(table):
    return sorted(table.seats.values_list("status", flat=True))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_full_group_is_dealt_at_once_with_a_clock_and_its_preset(game):
    preset = list(game.presets)[1]
    join(game.slug, preset=preset)
    for _ in range(game.seats - 1):
        assert not Table.objects.exists()
        join(game.slug, preset="any")
    table = store.load(Table.objects.get().pk)
    assert (table.kind.slug, table.status, table.setup.clock) == ("public", "playing", 30)
    assert table.match.options == game.presets[preset].options
    assert table.played.rated


def test_the_waiting_are_told_how_many_and_so_is_the_home_page(client):
    ann = join(name="<b>Ann", preset="league", wait="true")
    join(name="Bo", preset="any")
    join(name="Cy", preset="standard")
    assert told(ann) == {"type": "waiting", "waiting": 3, "found": 2, "seats": 4, "bots_in": None}
    listed = client.get("/queue/").json()["euchre"]
    assert re.findall(r"Waiting · (\w+)", listed) == ["League", "any", "Standard"]
    assert "&lt;b&gt;Ann" in client.get("/").text


def test_bots_fill_in_except_for_someone_who_waits_until_they_relent():
    ann, bo = join(wait="true"), join()
    wait_long()
    assert statuses(Table.objects.get()) == ["bot", "bot", "bot", "here"]
    assert (told(ann)["type"], told(bo)["type"]) == ("waiting", "matched")
    ann.post("/queue/euchre/")
    assert told(ann)["type"] == "matched"


def test_a_later_arrival_joins_a_public_table_only_while_someone_is_at_it():
    ann = join()
    wait_long()
    stay_connected()
    bo = join()
    wait_long()
    assert told(bo) == told(ann)
    assert statuses(Table.objects.get()) == ["bot", "bot", "here", "joining"]

    Seat.objects.update(present_until=timezone.now())
    cy = join()
    wait_long()
    assert told(cy)["url"] != told(ann)["url"]


def test_a_host_who_opens_the_table_gets_players_for_its_empty_seats_only():
    host, address = guest()
    table, host_id = Table.objects.get(), who(host).pk
    store.change(table.pk, lambda state: hosting.add_bot(state, host_id, 1))
    stay_connected()
    strangers = [join() for _ in range(3)]
    assert statuses(table) == ["bot", "empty", "empty", "here"]
    store.change(table.pk, lambda state: hosting.set_open(state, host_id, True))
    matcher.seat_those_ready(EUCHRE)
    assert [told(one).get("url") for one in strangers] == [address, address, None]


def test_joining_again_never_gives_a_second_place_or_seat():
    ann = join()
    for _ in range(4):
        ann.post("/queue/euchre/")
    assert told(ann)["waiting"] == 1
    for _ in range(3):
        join()
    table = Table.objects.get().get_absolute_url()
    ann.post("/queue/euchre/")
    wait_long()
    assert (told(ann)["url"], Table.objects.count()) == (table, 1)

    stay_connected()
    ann.post(f"{table}leave/")
    ann.post("/queue/euchre/")
    wait_long()
    assert told(ann)["url"] != table


@pytest.mark.parametrize(
    "go",
    [
        lambda client: client.post("/queue/euchre/cancel/"),
        lambda client: client.post("/queue/sheepshead/"),
        lambda client: client.post("/accounts/logout/"),
        lambda client: ban(who(client)),
        lambda client: tickets.lapse("euchre", [who(client).pk]),
    ],
    ids=["cancels", "changes game", "logs out", "is banned", "closes the tab"],
)
def test_someone_who_has_gone_is_not_seated(go):
    go(join())
    for _ in range(3):
        join()
    assert not Table.objects.exists()


def test_cancelling_too_late_leads_to_the_seat():
    ann, *_ = [join() for _ in range(4)]
    assert ann.post("/queue/euchre/cancel/").url == Table.objects.get().get_absolute_url()


def test_a_guest_who_logs_in_keeps_their_place():
    member("Bo")
    client = join()
    log_in(client, "Bo")
    assert told(client)["type"] == "waiting"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        (
            {"preset": "tavern"},
            "preset&quot; must be standard,",
        ),
        ({"wait": "maybe"}, "wait&quot; must be true or false, not &quot;maybe"),
        ({"pace": "warp"}, "pace&quot; must be slow, normal, fast or instant, not &quot;warp"),
        ({"name": "Waffle"}, "Waffle"),
    ],
)
def test_a_bad_field_is_refused_by_name(client, fields, named):
    response = client.post("/queue/euchre/", fields)
    assert (response.status_code, named in response.text) == (400, True)
    assert who(client) is None


def test_a_refused_name_loses_none_of_the_choices(client):
    page = client.post("/queue/euchre/", {"name": "Waffle", "preset": "league", "wait": "true"})
    for kept in ('value="Waffle"', 'value="league" selected', 'value="true" checked'):
        assert kept in page.text


def test_joining_too_often_is_refused(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "QUEUE", limits.Limit("two joins", "2/hour", "Too often."))
    client = join()
    assert [client.post("/queue/euchre/").status_code for _ in range(2)] == [302, 429]


def test_finding_new_players_does_not_lead_back_to_the_same_table():
    ann, *others = [join() for _ in range(4)]
    table = play_on(store.load(Table.objects.get().pk), random.Random(1))
    ann.post("/queue/euchre/")
    staying = [table.seat_of(who(one).pk) for one in others]
    store.change(table.id, lambda now: play.start_with(now, staying))
    stay_connected()
    wait_long()
    assert told(ann)["url"] != f"/t/{table.code}/"


def test_finding_new_players_leaves_the_finished_table():
    ann, *_ = [join() for _ in range(4)]
    table = play_on(store.load(Table.objects.get().pk), random.Random(1))
    ann.post("/queue/euchre/")
    assert store.load(table.id).seats[table.seat_of(who(ann).pk)].status == "left"
    assert told(ann)["type"] == "waiting"


def test_new_players_are_not_the_same_people_again():
    four = [join() for _ in range(4)]
    play_on(store.load(Table.objects.get().pk), random.Random(1))
    for one in four:
        one.post("/queue/euchre/", {"new": "true"})
    assert {told(one)["found"] for one in four} == {1}
    for _ in range(3):
        join()
    assert [told(one)["type"] for one in four] == ["matched", "waiting", "waiting", "waiting"]
