from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from cardsite.admin import searching
from cardsite.admin.lists import ReadOnlyAdmin
from games.accounts.models import Player
from games.accounts.names import rename
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from games.history.models import MatchResult
from games.matchmaking.models import Ticket
from games.tables.flow import kinds
from games.tables.models import Table
from tests.admin.staff import (
    PLAYERS,
    REPORTS,
    RESULTS,
    TABLES,
    entry,
    finished,
    guest,
    listed,
    reported,
)
from tests.rigging import guests, new_table

LISTS = (PLAYERS, TABLES, RESULTS, REPORTS)


def test_the_front_page_counts_live_tables_the_queue_and_matches_a_day(client, rng):
    ada, bob, cy, di = guests(4)
    now = timezone.now()
    playing = new_table(EUCHRE, [ada], kinds.BOTS)
    waiting = new_table(SHEEPSHEAD, [bob], start=False)
    idle = new_table(EUCHRE, [cy], start=False)
    Table.objects.filter(pk=idle.id).update(updated_at=now - timedelta(hours=1))
    MatchResult.objects.filter(table=finished([di], rng).id).update(
        started_at=now - timedelta(days=2)
    )
    for player, minutes in ((ada, 5), (bob, 5), (cy, -5)):
        lease = now + timedelta(minutes=minutes)
        Ticket.objects.create(
            player=player, game="euchre", patient=player == ada, joined_at=now, present_until=lease
        )

    shown = client.get("/admin/").context

    assert [table.pk for table in shown["live"]["latest"]] == [waiting.id, playing.id]
    assert listed(client, TABLES, status="live") == [waiting.id, playing.id]
    euchre = shown["queues"][0]
    assert (euchre["name"], euchre["waiting"], euchre["for_people"]) == ("Euchre", 2, 1)
    assert [day.matches for day in shown["days"]] == [1, 0, 1] + [0] * 11
    assert len(listed(client, RESULTS, day=shown["days"][2].date)) == 1


def test_part_of_a_name_is_found_as_login_folds_it(client):
    account, visitor = Player.objects.create(username="Łucja Wiśniewska"), guest("Ann")
    rename(visitor, "Łucja Wiśniewska-Ó")
    table = new_table(EUCHRE, [visitor], start=False)
    for typed in ("łucja", "wisniewska", "ŁUCJA WIŚ"):
        assert listed(client, PLAYERS, q=typed) == [visitor.pk, account.pk]
        assert listed(client, TABLES, q=typed) == [table.id]


def test_players_are_found_by_name_email_and_standing(client, boss):
    zoe = Player.objects.create(username="Zoë", email="z@club.example")
    visitor = guest("Big Ole")
    banned = Player.objects.create(username="Loud", is_active=False)

    assert listed(client, PLAYERS, q="ZOE") == [zoe.pk]
    assert listed(client, PLAYERS, q="club.example") == [zoe.pk]
    assert listed(client, PLAYERS, q=" g ol") == [visitor.pk]
    assert listed(client, PLAYERS, standing="guest") == [visitor.pk]
    assert listed(client, PLAYERS, standing="banned") == [banned.pk]
    assert listed(client, PLAYERS, standing="staff") == [boss.pk]


def test_tables_and_results_are_found_by_code_link_player_game_and_status(client, rng):
    ada, bob = guest("Ada"), guest("Bob")
    over, playing = finished([ada], rng), new_table(SHEEPSHEAD, [bob], kinds.BOTS)
    results = dict(MatchResult.objects.values_list("table", "pk"))
    spoken = f"{over.short_code[:3]}-{over.short_code[3:]}".lower()

    for table, query in [
        (over, {"q": over.code}),
        (over, {"q": over.code[:6]}),
        (over, {"q": spoken}),
        (over, {"q": f"https://cards.example/t/{over.code}/match/1/"}),
        (over, {"q": "ada", "player": "", "game": "", "status": ""}),
        (over, {"status": "finished"}),
        (playing, {"player": bob.pk}),
        (playing, {"game": "sheepshead"}),
    ]:
        assert listed(client, TABLES, **query) == [table.id], query
        assert listed(client, RESULTS, **query) == [results[table.id]], query
    assert listed(client, TABLES, kind="bots") == [playing.id]
    assert listed(client, RESULTS, rated="yes") == []
    assert listed(client, TABLES, q="nobody") == []


def test_a_name_that_many_share_finds_the_same_rows(client, rng, monkeypatch):
    otters = [guest(f"{mood} Otter") for mood in ("Calm", "Keen", "Bold")]
    for players in (otters[:2], [guest("Calm Wren")]):
        finished(players, rng)
    new_table(EUCHRE, otters[2:], start=False)
    found = [listed(client, where, q="otter") for where in (TABLES, RESULTS)]

    monkeypatch.setattr(searching, "MANY_PLAYERS", 2)
    assert [listed(client, where, q="otter") for where in (TABLES, RESULTS)] == found
    assert [len(rows) for rows in found] == [2, 1]


def test_every_list_links_to_a_replay_that_staff_can_open(client, rng):
    table = finished(guests(1), rng)
    replay = f"/t/{table.code}/match/1/replay/"

    for page in (PLAYERS, TABLES, RESULTS, entry(TABLES, table.id)):
        assert f'href="{replay}"' in client.get(page).text, page
    assert client.get(replay).status_code == 200


def test_pages_turn_without_missing_a_row(client, boss, monkeypatch):
    monkeypatch.setattr(ReadOnlyAdmin, "list_per_page", 3)
    ids = [player.pk for player in (boss, *guests(5))][::-1]

    assert listed(client, PLAYERS) + listed(client, PLAYERS, p=2) == ids
    assert 'rel="next"' in client.get(PLAYERS).text
    assert 'rel="next"' not in client.get(PLAYERS, {"p": 2}).text


def test_more_rows_take_no_more_queries(client, rng):
    def add_rows():
        author, reporter = guests(2)
        reported(finished([author, reporter], rng), author, reporter, "Hello")
        new_table(SHEEPSHEAD, [author, reporter])

    def queries(page):
        with CaptureQueriesContext(connection) as made:
            assert client.get(page).status_code == 200
        return len(made)

    pages = ["/admin/", *LISTS, *(f"{where}?q=Guest" for where in LISTS)]
    add_rows()
    few = {page: queries(page) for page in pages}
    for _ in range(3):
        add_rows()
    assert {page: queries(page) for page in pages} == few


@pytest.mark.parametrize("where", LISTS)
def test_a_mistyped_address_is_no_server_error(client, where):
    for query in (
        *("p=0", "p=x", f"p={10**30}", "o=9.9", "q=%00", "q=%22", "all=", "_facets=", "_popup=1"),
        *("player=x", "player=²", f"player={10**30}", "player=999", "status=x", "game=chess"),
        *("day=2026-02-30", "day=0001-01-01", "day=9999-12-31", "unknown=1"),
    ):
        assert client.get(f"{where}?{query}", follow=True).status_code in (200, 400), query
    for pk in ("x", "999", str(10**30), "%00"):
        assert client.get(entry(where, pk), follow=True).status_code == 200, pk


def test_names_and_chat_stay_text(client, rng):
    author, reporter = guest("<i>x</i>"), guest("Bob")
    table = finished([author, reporter], rng)
    report = reported(table, author, reporter, "<i>y</i>")
    new_table(EUCHRE, [author])
    entries = zip(
        LISTS, (author.pk, table.id, MatchResult.objects.first().pk, report.pk), strict=True
    )

    for page in ("/admin/", *LISTS, *(entry(*one) for one in entries)):
        text = client.get(page).text
        assert "&lt;i&gt;" in text, page
        assert "<i>" not in text, page


def test_every_search_box_says_what_it_takes():
    lists = [
        admin.site.get_model_admin(m) for m in apps.get_models() if admin.site.is_registered(m)
    ]
    searched = [one for one in lists if isinstance(one, ReadOnlyAdmin) and one.search_fields]
    assert searched
    assert [one for one in searched if not one.search_help_text] == []
