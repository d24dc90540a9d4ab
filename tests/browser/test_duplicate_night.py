"""A duplicate night of twelve. The organiser and Ann have pages; the rest play over sockets."""

from contextlib import ExitStack, suppress

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import MATCH_OVER, MY_TURN, press, take_turn
from tests.browser.test_club_nights import NAMES, follow, heading, inspect, join, unfold
from tests.rig.processes import wait_until

pytestmark = pytest.mark.slow


def play_out(sockets, page=None):
    answered = set()

    def over():
        for socket in sockets:
            with suppress(TimeoutError):
                while True:
                    socket.receive(0.002)
            state = socket.last["state"]
            if state["legal"] and state["seq"] not in answered:
                answered.add(state["seq"])
                socket.send("act", seq=state["seq"], action=state["legal"][0])
        # The page plays its last card by itself.
        choosing = page and page.locator(".felt-hand .held").count() != 1
        if choosing and page.locator(MY_TURN).count():
            take_turn(page)
        return all(socket.last["state"]["winners"] for socket in sockets)

    wait_until(over, "the table to finish", 120)


def test_a_duplicate_night_of_twelve(new_page, server):
    organiser = new_page(viewport={"width": 1280, "height": 800})
    organiser.goto("/night/euchre/")
    organiser.get_by_role("radio", name="Online").check()
    unfold(organiser, "Tournament")
    organiser.get_by_label("Duplicate").check()
    # Shorter and quicker than the form offers.
    organiser.locator("[name=hands]:checked").evaluate("box => box.value = 2")
    organiser.locator("[name=pace]").evaluate("box => box.value = 'instant'")
    press(organiser, "Open the night")
    organiser.wait_for_url("**/n/*/")
    url = organiser.url.removeprefix(server.url)
    ann, others = join(new_page(reduced_motion="reduce"), url, NAMES[0]), {}
    for name in NAMES[1:12]:
        (client := server.client()).post(f"{url}join/", name=name)
        others[client.get(f"{url}night.json").json()["you"]] = client
    expect(organiser.get_by_text("12 here: 3 tables")).to_be_visible()
    press(organiser, "Draw round 1")
    ann.wait_for_url("**/t/*/")

    with ExitStack() as stack:
        drawn = client.get(f"{url}night.json").json()["rounds"][0]["tables"]
        drawn.sort(key=lambda table: not ann.url.endswith(table["url"]))
        anns, *rest = tables = [
            [
                stack.enter_context(others[one].socket(f"/ws{table['url']}"))
                for one in table["seats"]
                if one in others
            ]
            for table in drawn
        ]
        first = [socket.until("state") for table in tables for socket in table]
        held = {(one["seat"], *one["view"]["order"]) for one in first}
        assert (len(first), len(held)) == (11, 4)
        assert len({table[0].last["room"]["seal"] for table in tables}) == 1

        play_out(anns, ann)
        expect(ann.locator(MATCH_OVER)).to_contain_text("This is duplicate")
        expect(heading(ann, "This table has finished")).to_be_visible()
        expect(ann.get_by_text("Everyone's cards").or_(ann.get_by_text("Review"))).to_have_count(0)
        press(ann, "Back to the night")
        expect(heading(ann, "Your table has finished")).to_be_visible()
        for table in drawn[:2]:
            organiser.goto(table["url"])
            expect(heading(organiser, "No peeking")).to_be_visible()
            expect(organiser.locator("[data-card]")).to_have_count(0)
        for table in rest:
            play_out(table)
        expect(heading(organiser, "No peeking")).to_be_hidden()

    expect(ann.locator(".standings tbody tr")).to_have_count(12)
    follow(ann, "See what every table did")
    expect(ann.locator(".deal-cards [data-card]")).to_have_count(24)
    expect(ann.locator(".table-card")).to_have_count(3)
    inspect(ann)
    organiser.goto(url)
    press(organiser, "Draw round 2")
    expect(ann.get_by_text("Round 2: your table is waiting")).to_be_visible()
    ann.get_by_role("link", name="Replay").last.click()
    expect(ann.locator(".felt [data-card]").first).to_be_visible()
    follow(ann, "Back")
    expect(heading(ann, "Round 1, hand 1")).to_be_visible()
