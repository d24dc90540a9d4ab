import pytest
from django.contrib.auth.models import Group, Permission
from django.test import Client

from games.accounts.models import Player
from games.engine.euchre import EUCHRE
from games.history.models import MatchResult
from games.tables import store
from tests.admin.staff import (
    ANNOUNCEMENTS,
    PLAYERS,
    REPORTS,
    RESULTS,
    TABLES,
    confirm,
    entry,
    finished,
    guest,
    moderator,
    reported,
    run,
)
from tests.rigging import guests, new_table


def test_a_player_who_is_not_staff_is_sent_to_log_in(db):
    browser = Client()
    browser.force_login(guest("Ada"))

    for page in ("/admin/", PLAYERS, TABLES, RESULTS, REPORTS, ANNOUNCEMENTS):
        assert browser.get(page).url.startswith("/admin/login/")
    assert "guest-Ada" not in browser.get("/admin/login/").text


def test_wrong_passwords_here_and_on_the_site_count_against_one_limit(boss):
    def log_in(password, page="/admin/login/"):
        return Client().post(page, {"username": "boss", "login": "Boss", "password": password})

    assert log_in("a long password").status_code == 302
    log_in("wrong", "/accounts/login/")
    for _ in range(19):
        assert "Too many attempts" not in log_in("wrong").text
    assert "Too many attempts" in log_in("a long password").text


def test_not_even_an_administrator_edits_or_deletes_what_the_site_wrote(client, rng):
    ada, bob = guests(2)
    table = finished([ada, bob], rng)
    report = reported(table, ada, bob, "Hello")
    rows = {TABLES: table.id, RESULTS: MatchResult.objects.get().pk, REPORTS: report.pk}

    for where, pk in {**rows, PLAYERS: ada.pk}.items():
        for page in (f"{where}add/", entry(where, pk), f"{where}{pk}/delete/"):
            assert client.post(page, {"post": "yes"}).status_code == 403, page
        confirm(client, where, "delete_selected", pk, post="yes")
        assert client.get(entry(where, pk)).status_code == 200


def test_staff_see_and_do_only_what_they_were_given(db):
    loud, other = guests(2)
    table = new_table(EUCHRE, [loud, other])
    report = reported(table, loud, other, "Hello")
    browser = moderator("view_table", "change_chatreport")

    front = browser.get("/admin/").text
    assert "live table" in front
    assert "Matches a day" not in front
    assert browser.get(PLAYERS).status_code == 403
    assert "Close the table" not in browser.get(entry(TABLES, table.id)).text
    confirm(browser, TABLES, "close", table.id)
    confirm(browser, REPORTS, "ban_author", report.pk)
    assert store.load(table.id).playing
    assert not Player.objects.filter(is_active=False).exists()


def test_a_moderator_cannot_reach_staff_rights_or_passwords(client, boss):
    browser = moderator("change_player")
    player = Player.objects.create_user("Marge", password="her own")
    twice = {"new_password1": "queen of clubs", "new_password2": "queen of clubs"}

    assert "Only an administrator" in confirm(browser, PLAYERS, "ban", boss.pk).text
    assert "to yourself" in confirm(client, PLAYERS, "ban", boss.pk).text
    assert client.post(entry(PLAYERS, boss.pk)).status_code == 403
    assert browser.post(entry(PLAYERS, player.pk), {"is_staff": "on"}).status_code == 403
    confirm(browser, PLAYERS, "set_password", player.pk, **twice)
    assert Client().login(username="Marge", password="her own")


def test_an_administrator_makes_an_account_staff(client):
    player, stewards = (
        Player.objects.create(username="Zoë B"),
        Group.objects.create(name="Stewards"),
    )
    stewards.permissions.add(Permission.objects.get(codename="view_table"))

    client.post(entry(PLAYERS, player.pk), {"is_staff": "on", "groups": stewards.pk})
    client.force_login(player)
    assert client.get(TABLES).status_code == 200


@pytest.mark.parametrize(
    ("name", "answer"),
    [("Big Ole", "created"), ("BOSS", "belongs to an account"), ("Waffle", "mistaken for a bot")],
)
def test_createsuperuser_goes_by_the_rules_for_names(boss, name, answer):
    assert answer in run("createsuperuser", "--noinput", "--username", name, "--email=")
    assert Player.objects.filter(username=name, is_superuser=True).exists() == (answer == "created")


@pytest.mark.slow
def test_createsuperuser_can_be_a_new_sites_first_command(new_server):
    site = new_server()
    try:
        made = site.manage("createsuperuser", "--noinput", "--username", "Ole", "--email=")
    finally:
        site.__exit__()
    assert (made.stdout, made.stderr) == ("Superuser created successfully.\n", "")
