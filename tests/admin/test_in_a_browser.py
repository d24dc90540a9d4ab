"""An evening's moderating, on a phone, with the players' sockets open."""

import secrets

import pytest
from django.db import connection

from games.accounts.models import Player
from tests.admin.staff import ANNOUNCEMENTS, PLAYERS, REPORTS, RESULTS, TABLES
from tests.browser.inspecting import axe_faults, heading_faults

PASSWORD = "a long password"


def add_administrator(name):
    Player.objects.create_superuser(name, password=PASSWORD)
    connection.close()


def inspect(page):
    assert heading_faults(page) + axe_faults(page) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def press(page, label):
    with page.expect_navigation():
        page.get_by_role("button", name=label, exact=True).click()


def open_row(page, where, words):
    page.goto(where)
    page.get_by_role("searchbox").last.fill(words)
    press(page, "Search")
    with page.expect_navigation():
        page.locator("#result_list tbody th a").click()


@pytest.mark.slow
def test_players_see_at_once_what_staff_do(server, page):
    boss, rude, polite = (f"{word} {secrets.token_hex(3)}" for word in ("Boss", "Rude", "Polite"))
    server.call(add_administrator, boss)
    host, loud = server.client(), server.client()
    code = host.invite()
    loud.sit(code, name=rude)
    page.goto("/admin/")
    page.get_by_label("Username").fill(boss)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    inspect(page)

    with host.table(code) as hosts, loud.table(code) as louds:
        host.post(f"/t/{code}/start/")
        louds.send("say", text="You play like a potato")
        hosts.send("report", id=hosts.until("chat")["id"])
        hosts.until("reported")

        open_row(page, PLAYERS, rude)
        press(page, "Rename")
        page.get_by_label("Name:").fill(polite)
        press(page, "Rename")
        hosts.until("room", lambda room: room["seats"][1]["name"] == polite)
        inspect(page)

        open_row(page, REPORTS, polite)
        press(page, "Ban its author")
        press(page, "Ban the author")
        assert louds.close_code()
        hosts.until("room", lambda room: room["seats"][1]["status"] == "left")

        open_row(page, TABLES, code)
        inspect(page)
        press(page, "Close the table")
        press(page, "Close the table")
        hosts.until("room", lambda room: room["status"] == "closed")

    # The fixture fails the test on any console error, which is how a blocked style shows.
    for where in (RESULTS, f"{ANNOUNCEMENTS}add/", "/admin/auth/group/add/"):
        assert "default-src 'self'" in page.goto(where).headers["content-security-policy"]
