"""Bringing several people to one table, each in a browser of their own."""

import random
from datetime import timedelta

from django.db.models import F
from playwright.sync_api import expect

from games.tables import store
from games.tables.models import Table
from tests.browser import inspecting
from tests.browser.tapping import log_in_as, press
from tests.rigging import play_on


def host_table(page, server, game="euchre", name="Ann", **fields):
    """Open a private table of quick bots, and its waiting room. Returns the table's code."""
    client = server.client()
    code = client.invite(game, name=name, **fields)
    log_in_as(page, client)
    page.goto(f"/t/{code}/")
    expect(chair(page, name)).to_contain_text("You")
    return code


def arrive(page, code, name):
    page.goto(f"/t/{code}/")
    page.get_by_label("Your name").fill(name)


def join_by_link(page, link, name):
    """In Euchre, with the last partner offered."""
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.locator(".room-arrive .room-choices button").last.click()
    expect(chair(page, name)).to_contain_text("You")


def friends_at(new_page, server, names, game="euchre", **fields):
    """The code of a table that the first of them hosts, and a page for each."""
    pages = [new_page(reduced_motion="reduce") for _ in names]
    code = host_table(pages[0], server, game, names[0], **fields)
    for page, name in zip(pages[1:], names[1:], strict=True):
        join_by_link(page, f"/t/{code}/", name)
    return code, pages


def seated_client(server, code, name):
    """Someone who sits down without a browser."""
    client = server.client()
    client.sit(code, name=name)
    return client


def chair(page, name):
    return page.locator(".room-chairs li").filter(has=page.get_by_text(name, exact=True))


def banner(page, words):
    return page.locator(".table-banner", has_text=words)


def toast(page):
    return page.locator(".table-toast")


def look(*pages):
    """Each person's screen, at the size it has, passes the checks of layout."""
    for page in pages:
        size = tuple(page.viewport_size.values())
        faults = inspecting.layout_faults(page, fanned=".held", sizes=[size])
        assert faults == [], faults


def let_time_pass(server, code, seconds):
    server.call(_age, code, timedelta(seconds=seconds))


def _age(code, by):
    def aged(table):
        began, asked = table.played and table.played.at, table.arranged.asked_at
        return table.arranging(seated_at=began, asked_at=asked and asked - by).noted("aged")

    row = Table.objects.get(code=code)
    row.moves.update(at=F("at") - by)
    store.change(row.pk, aged)


def play_out(server, code, until, name=None):
    """Play for everyone, to the end of a "hand" or the "match", or the "turn" of that person."""
    server.call(_play_out, code, until, name)


def _play_out(code, until, name):
    table = store.load(Table.objects.get(code=code).pk)
    scored = table.match.hands_scored
    there = {
        "hand": lambda now: now.match.hands_scored > scored,
        "match": lambda now: not now.playing,
        "turn": lambda now: (
            now.match.to_act is not None and now.seats[now.match.to_act].name == name
        ),
    }
    play_on(table, random.Random(1), there[until])


def from_menu(page, item):
    press(page, "Menu")
    wanted = page.get_by_role("dialog").get_by_text(item)
    if not wanted.is_visible():
        page.locator(".table-menu details:not([open]) > summary").click()
    wanted.click()


def forgive(page, words):
    """Chromium logs a refused request or a lost connection as an error, even one we meant."""
    page.errors[:] = [error for error in page.errors if words not in error]
