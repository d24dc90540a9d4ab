"""From "Play online" to a table of strangers."""

import re
import time
from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from games.matchmaking.grouping import SECONDS_BEFORE_BOTS
from games.matchmaking.models import Ticket
from tests.browser import inspecting
from tests.browser.gathering import banner, forgive, friends_at, from_menu
from tests.browser.tapping import log_in_as, press

pytestmark = pytest.mark.usefixtures("public_tables_closed_after")


def run_the_wait_down():
    Ticket.objects.update(joined_at=F("joined_at") - timedelta(seconds=SECONDS_BEFORE_BOTS))


def answer_slowly(route):
    """Slower than the queue's socket, which hears of the same thing."""
    response = route.fetch(max_redirects=0)
    time.sleep(1)
    route.fulfill(response=response)


def test_strangers_find_each_other_and_talk_in_phrases(page, server):
    page.goto("/queue/euchre/")
    page.get_by_label("Rules").select_option("Canadian")
    page.get_by_label("Wait for people").check()
    assert inspecting.faults(page) == []
    press(page, "Find a table")
    expect(page.get_by_text("1 of 4 players waiting")).to_be_visible()
    assert inspecting.faults(page) == []

    page.context.set_offline(True)
    expect(page.get_by_text("You are offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("1 of 4 players waiting")).to_be_visible()
    forgive(page, "ERR_INTERNET_DISCONNECTED")

    strangers = [server.client() for _ in range(3)]
    queues = []
    for waiting, stranger in enumerate(strangers, 1):
        expect(page.get_by_text(f"{waiting} of 4 players waiting")).to_be_visible()
        stranger.post("/queue/euchre/", preset="any", wait="true")
        queues.append(stranger.socket("/ws/queue/euchre/"))
    (url,) = {queue.until("matched")["url"] for queue in queues}
    page.wait_for_url(url)
    expect(page.locator(".bar-title")).to_contain_text("Canadian")

    with strangers[0].socket(f"/ws{url}") as stranger:
        stranger.until("room")
        press(page, "Chat")
        expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_count(0)
        press(page, "Good luck")
        assert stranger.next("chat")["text"] == "Good luck"
    for queue in queues:
        queue.close()


def test_the_rules_can_be_changed_in_line_and_cancelling_leaves_it(page, server):
    page.goto("/queue/sheepshead/")
    page.get_by_label("Your name").fill("Quentin")
    page.get_by_label("Wait for people").check()
    press(page, "Find a table")
    expect(page.get_by_role("button", name="Any", pressed=True)).to_be_visible()
    press(page, "Tavern")
    expect(page.get_by_text("1 of 5 players waiting")).to_be_visible()
    assert "Waiting · Tavern rules" in server.client().get("/").text
    page.route("**/cancel/", answer_slowly)
    press(page, "Cancel")
    home = page.get_by_role("region", name="Sheepshead")
    expect(home.locator(".who-is-waiting")).not_to_contain_text("Quentin")
    expect(home).to_be_visible()
    expect(home.locator("select[name=preset]")).to_have_value("tavern")


def test_alone_on_the_site_a_stranger_is_dealt_in_with_bots(page, server):
    page.goto("/")
    page.get_by_role("region", name="Sheepshead").get_by_role("button", name="Play online").click()
    page.wait_for_url(lambda url: url != f"{server.url}/")
    server.call(run_the_wait_down)
    expect(page.locator(".felt-hand [data-card]")).to_have_count(6)


def test_after_a_match_one_tap_queues_for_the_same_rules(page, server):
    player = server.client()
    player.post("/queue/euchre/", preset="league", pace="instant")
    server.call(run_the_wait_down)
    with player.socket("/ws/queue/euchre/") as queue:
        url = queue.until("matched")["url"]
    with player.socket(f"/ws{url}") as table:
        table.play_to_the_end()
    log_in_as(page, player)
    page.goto(url)
    page.get_by_role("button", name="Find new players").wait_for()
    assert inspecting.faults(page, may_scroll=False) == []
    press(page, "Find new players")
    expect(page.get_by_role("button", name="League", pressed=True)).to_be_visible()
    press(page, "Cancel")


def test_a_couple_meets_one_who_joins_in_a_tap_and_one_who_was_playing_bots(new_page, server):
    _, (ann, bo) = friends_at(new_page, server, ["Ann", "Bo"])
    press(ann, "Find opponents")
    expect(banner(bo, "Looking for opponents")).to_be_visible()
    for page in (ann, bo):
        expect(page.locator(".room-status")).to_have_text("Waiting for opponents.")
        expect(page.locator(".room-foot").get_by_role("button")).to_have_text(["Leave"])

    cy = new_page()
    cy.goto("/")
    assert inspecting.faults(cy) == []
    cy.get_by_role("button", name=re.compile("Join.*Ann.*Bo")).click()
    expect(cy.get_by_text("3 of 4 players waiting")).to_be_visible()
    press(cy, "Play bots while I wait")
    expect(cy.locator(".felt-hand [data-card]")).to_have_count(5)

    di = server.client()
    di.post("/queue/euchre/", wait="true")
    with di.socket("/ws/queue/euchre/") as queue:
        expect(banner(cy, "A table of people is ready")).to_be_visible()
        press(cy, "Join them")
        url = queue.until("matched")["url"]
    for page in (ann, bo, cy):
        page.wait_for_url(url)
    expect(ann.locator(".bar-title")).to_contain_text("Rated")

    from_menu(cy, "Never seat me with…")
    press(cy, "Never again: Bo")
    expect(cy.get_by_text("You will not be seated with Bo again")).to_be_visible()
    cy.goto("/queue/avoided/")
    assert inspecting.faults(cy) == []
    cy.get_by_role("button", name="Allow again").click()
    expect(cy.get_by_text("Nobody.")).to_be_visible()
