"""Bringing several people to one table, each in a browser of their own."""

from playwright.sync_api import expect

from tests.browser.tapping import log_in_as, press


def host_table(page, server, game="euchre", name="Ann", **fields):
    """Open a private table of quick bots, and its waiting room. Returns the table's code."""
    client = server.client()
    code = client.invite(game, name=name, **fields)
    log_in_as(page, client)
    page.goto(f"/t/{code}/")
    expect(chair(page, name)).to_contain_text("You")
    return code


def join_by_link(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    press(page, "Take a seat")
    expect(chair(page, name)).to_contain_text("You")


def seated_client(server, code, name):
    """Someone who sits down without a browser."""
    client = server.client()
    client.sit(code, name=name)
    return client


def chair(page, name):
    return page.locator(".room-ring li").filter(has=page.get_by_text(name, exact=True))


def banner(page, words):
    return page.locator(".table-banner", has_text=words)


def from_menu(page, item):
    press(page, "Menu")
    page.get_by_role("dialog").get_by_text(item).click()


def forgive(page, words):
    """Chromium logs a refused request or a lost connection as an error, even one we meant."""
    page.errors[:] = [error for error in page.errors if words not in error]
