"""From a link in a group chat to the end of a session, in five browsers that share nothing."""

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from games.engine import record
from tests.browser.gathering import banner, chair, forgive, join_by_link
from tests.browser.tapping import MATCH_OVER, MY_TURN, hand, press, take_turn

FRIENDS = ["Bo", "Céline", "Дима", "惠子"]
HANDS = 2


def next_to_act(pages):
    """The page whose turn it is, or None once all of them show the result."""
    for _ in range(2000):
        for page in pages:
            if page.locator(MY_TURN).count():
                return page
        if all(page.locator(MATCH_OVER).count() for page in pages):
            return None
        pages[0].wait_for_timeout(30)
    raise TimeoutError("It is nobody's turn.")


@pytest.mark.slow
def test_five_join_by_link_and_finish_a_session_though_one_goes_offline(new_page, server):
    pages = [new_page(reduced_motion="reduce") for _ in range(5)]
    host, *friends = pages
    host.goto("/")
    # No page offers a pace with no pauses.
    host.evaluate("""() => document.querySelector("#play-sheepshead").append(
        Object.assign(document.createElement("input"), {name: "pace", value: "instant"}))""")
    home = host.get_by_role("region", name="Sheepshead")
    home.locator(".choices > summary").click()
    home.get_by_text("House rules").click()
    home.locator("[data-option=hands] input").fill(str(HANDS))
    home.get_by_role("button", name="Invite friends").click()
    host.get_by_label("What should your friends call you?").fill("Ann")
    press(host, "Save")
    host.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(host, "Copy link")
    expect(host.get_by_role("button", name="Copied")).to_be_visible()
    link = host.evaluate("navigator.clipboard.readText()")

    for page, name in zip(friends, FRIENDS, strict=True):
        join_by_link(page, link, name)
        expect(chair(host, name)).to_be_visible()
    press(host, "Start")
    for page in pages:
        expect(page.locator(".felt-hand [data-card]")).to_have_count(6)
    assert len({card for page in pages for card in hand(page)}) == 30

    # The first to speak picks, and after one trick the leader's signal fails.
    while len(hand(page := next_to_act(pages))) != 5:
        take_turn(page, bold=True)
    cards, witness = hand(page), next(other for other in pages if other is not page)
    page.context.set_offline(True)
    expect(banner(page, "Reconnecting")).to_be_visible()
    expect(banner(witness, "is not connected")).to_be_visible()
    page.context.set_offline(False)
    expect(banner(page, "Reconnecting")).to_have_count(0)
    expect(banner(witness, "is not connected")).to_have_count(0)
    forgive(page, "ERR_INTERNET_DISCONNECTED")
    assert hand(page) == cards

    while page := next_to_act(pages):
        take_turn(page, bold=True)
    played = host.request.get(f"{link}record.json").json()
    match = record.replay(GAMES["sheepshead"], played)
    assert (played["players"], len(played["hands"])) == (["Ann", *FRIENDS], HANDS)
    assert match.winners
    for seat, page in enumerate(pages):
        won = "won" if seat in match.winners else "over"
        expect(page.locator(MATCH_OVER)).to_have_attribute("data-outcome", won)

    press(host, "Change seats or rules")
    expect(host.locator(".room-filled")).to_have_text("5 of 5 taken")
    press(host, "Back to the table")
    for page in pages:
        press(page, "Play again")
    for page in pages:
        expect(page.locator(".felt-hand [data-card]")).to_have_count(6)
        assert page.url == link
