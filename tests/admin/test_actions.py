from datetime import timedelta

from django.contrib.admin.models import LogEntry
from django.test import Client
from django.utils import timezone

from games.accounts.models import Player
from games.accounts.player_data import erase
from games.engine.euchre import EUCHRE
from games.history.models import MatchResult
from games.home.models import Announcement
from games.tables import chat, store
from games.tables.flow.statuses import SeatStatus
from games.tables.models import ChatLine, ChatReport
from tests.admin.staff import (
    ANNOUNCEMENTS,
    PLAYERS,
    REPORTS,
    TABLES,
    act,
    confirm,
    entry,
    guest,
    listed,
    reported,
)
from tests.history.tables import into_hand
from tests.rigging import guests, new_table, play_on


def test_closing_a_table_asks_first_and_keeps_its_finished_hands(client, rng):
    table = play_on(new_table(EUCHRE, guests(2)), rng, into_hand(2))

    assert "Play stops at once" in act(client, TABLES, "close", table.id).text
    assert store.load(table.id).playing
    assert "Closed 1 table." in confirm(client, TABLES, "close", table.id).text
    assert store.load(table.id).closed
    assert MatchResult.objects.values_list("status", "hands").get() == ("abandoned", 1)
    assert "Already closed" in confirm(client, TABLES, "close", table.id).text
    assert "Closed." in client.get(f"{TABLES}{table.id}/history/").text


def test_an_action_reaches_only_the_ticked_rows(client):
    ticked, other = guests(2)

    confirm(client, PLAYERS, "ban", ticked.pk, select_across="1")
    for ids in ([], ["x"], [10**30], [other.pk, "²"]):
        assert confirm(client, PLAYERS, "ban", *ids, select_across="1").status_code == 200
    assert list(Player.objects.filter(is_active=False)) == [ticked]


def test_renaming_follows_the_rules_for_names(client):
    player, other = Player.objects.create(username="Rude"), guest("Other")

    for name, cause in (("BOSS", "belongs to an account"), ("", "required"), ("x" * 25, "24")):
        assert cause in confirm(client, PLAYERS, "rename", player.pk, name=name).text
    assert "one player" in confirm(client, PLAYERS, "rename", player.pk, other.pk, name="Al").text
    assert "Rude is now Ole" in confirm(client, PLAYERS, "rename", player.pk, name="Ole").text
    player.refresh_from_db()
    assert (player.name, player.username) == ("Ole", "Ole")


def test_a_deleted_accounts_old_names_leave_the_record_of_what_staff_did(client):
    player = Player.objects.create(username="Rude")
    confirm(client, PLAYERS, "rename", player.pk, name="Ole")

    erase(player)
    assert LogEntry.objects.values_list("object_repr", "change_message").get() == (
        "Former player",
        "",
    )
    assert "no longer exists" in confirm(client, PLAYERS, "unban", player.pk).text


def test_a_ban_takes_the_seat_and_can_be_lifted(client):
    loud, other = guests(2)
    table, browser = new_table(EUCHRE, [loud, other]), Client()
    browser.force_login(loud)

    assert "They lose their seats" in act(client, PLAYERS, "ban", loud.pk).text
    assert store.load(table.id).seats[0].status == SeatStatus.HERE
    confirm(client, PLAYERS, "ban", loud.pk)
    assert store.load(table.id).seats[0].status == SeatStatus.LEFT
    assert browser.post("/invite/euchre/").status_code == 403
    act(client, PLAYERS, "unban", loud.pk)
    assert browser.post("/invite/euchre/").status_code == 302


def test_an_administrator_sets_a_forgotten_password(client):
    player = Player.objects.create_user("Marge", password="forgotten")

    def set_to(password, pk=player.pk):
        twice = {"new_password1": password, "new_password2": password}
        return confirm(client, PLAYERS, "set_password", pk, **twice).text

    assert "too short" in set_to("abc")
    assert "has no password" in set_to("queen of clubs", guest("Ada").pk)
    set_to("queen of clubs")
    assert Client().login(username="Marge", password="queen of clubs")


def test_a_report_is_read_in_context_and_settles_others_of_the_same_line(client):
    loud, first, second = players = guests(3)
    table = new_table(EUCHRE, players)
    chat.say(table, first.pk, "Why lead that?")
    report = reported(table, loud, first, "Because I can")
    chat.report(table, second.pk, report.line.number)
    other = reported(table, first, loud, "Well I never")

    assert "Why lead that?" in client.get(entry(REPORTS, report.pk)).text
    assert listed(client, REPORTS, q="never") == listed(client, REPORTS, player=first.pk)
    assert "Marked 2 reports" in act(client, REPORTS, "dismiss", report.pk).text
    assert listed(client, REPORTS, state="waiting") == [other.pk]
    assert "1 chat report<" in client.get("/admin/").text


def test_a_reported_line_is_removed_or_its_author_banned(client):
    loud, other = players = guests(2)
    table = new_table(EUCHRE, players)
    worse, bad = (reported(table, loud, other, text) for text in ("Worse", "Bad"))

    for action in ("remove_line", "ban_author"):
        assert "“Worse”" in act(client, REPORTS, action, worse.pk).text
    assert ChatReport.objects.filter(handled=False).count() == 2
    confirm(client, REPORTS, "remove_line", worse.pk)
    confirm(client, REPORTS, "ban_author", bad.pk)

    assert [line.text for line in ChatLine.objects.all()] == ["Bad"]
    assert ChatReport.objects.get().handled
    assert Player.objects.get(is_active=False) == loud


def test_an_announcement_shows_as_text_until_it_is_hidden_or_runs_out(client):
    def announce(days):
        until = f"{timezone.localtime() + timedelta(days=days):%Y-%m-%dT%H:%M}"
        client.post(f"{ANNOUNCEMENTS}add/", {"text": f"<b>{days}", "shown": "on", "until": until})

    announce(1)
    announce(-1)
    for page in ("/", "/rules/euchre/", "/admin/"):
        assert "&lt;b&gt;1" in client.get(page).text
    act(client, ANNOUNCEMENTS, "hide", Announcement.objects.get(text="<b>1").pk)
    assert "&lt;b&gt;" not in Client().get("/").text
