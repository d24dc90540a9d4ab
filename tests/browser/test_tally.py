"""A group's weeks at one table, in Chromium."""

import random
from datetime import timedelta
from unittest import mock

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.accounts.models import Player
from games.catalog import GAMES
from games.tables import store
from games.tables.flow import play, seating
from tests.browser import inspecting
from tests.browser.tapping import log_in_as, press
from tests.browser.test_history import host_of
from tests.rigging import guests, new_table, play_on, seeded_tables

pytestmark = pytest.mark.slow
SIZES = [(360, 640), (1440, 900)]


def weeks_of_play(host, slug):
    """Four evenings. One friend goes home early on the last."""
    rng, friends, now = random.Random(2), guests(3), timezone.now()
    for friend, name in zip(friends, ("Sam", "Sam", "Wilhelmina Vandersteeg"), strict=True):
        friend.name = name
        friend.save()
    people, table = [Player.objects.get(pk=host), *friends], None
    for ago in (3, 2, 1, 0):
        at = now - timedelta(weeks=ago, minutes=1)
        with seeded_tables(rng), mock.patch.object(timezone, "now", return_value=at):
            for _ in range(2):
                if table is None:
                    table = new_table(GAMES[slug], people, options={"hands": 2})
                else:
                    table = store.change(table.id, play.start)
                if not ago and table.played.number == 8:
                    store.change(table.id, lambda state: seating.leave(state, friends[2].pk))
                table = play_on(table, rng)
    return table.code


@pytest.mark.parametrize("game", ["euchre", "sheepshead"])
def test_from_the_table_to_all_evenings_and_a_new_year(page, server, game):
    client = server.client()
    code = server.call(weeks_of_play, server.call(host_of, client.invite()), game)
    log_in_as(page, client)
    page.goto(f"/t/{code}/evening/")
    if game == "sheepshead":
        page.get_by_label("What is a chip worth?").fill("25c")
        press(page, "Work it out")
        expect(page.get_by_text("Who owes whom, at 0.25")).to_be_visible()
    page.get_by_role("link", name="All evenings").click()
    expect(page.locator(".evenings li")).to_have_count(4)
    expect(page.get_by_role("rowheader", name="Sam (2) 4 evenings")).to_be_visible()
    page.get_by_text("Start again for a new year").click()
    assert inspecting.faults(page, sizes=SIZES) == []

    page.get_by_label("Begin with").select_option(index=1)
    press(page, "Start again")
    expect(page.locator(".evenings li")).to_have_count(1)
    page.get_by_role("link", name="The tally before").click()
    page.locator(".evenings a").last.click()
    expect(page.get_by_role("heading", level=2)).to_have_count(2)
