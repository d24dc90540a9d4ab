"""A private table before the deal: seats, rules, sizes, and who may sit."""

import pytest
from playwright.sync_api import expect

from tests.browser import inspecting
from tests.browser.gathering import (
    arrive,
    banner,
    chair,
    forgive,
    friends_at,
    host_table,
    join_by_link,
    let_time_pass,
    look,
    seated_client,
)
from tests.browser.tapping import hand, press

LONG_NAMES = ["Wolfeschlegelsteinhausen", "Mary-Margaret O’Sullivan", "عبد الرحمن الخوارزمي"]


def team(page, name):
    return page.get_by_role("list", name=name).locator("bdi")


def test_two_couples_choose_partners_and_the_host_swaps_them(new_page, server):
    ann, sam = new_page(), new_page()
    code = host_table(ann, server, preset="league")
    sam.goto("/")
    sam.locator("#table-code").fill(ann.locator(".room-code").inner_text().lower())
    sam.keyboard.press("Enter")
    expect(sam.locator(".room-arrive")).to_contain_text("Stick the dealer")
    sam.get_by_label("Your name").fill("Waffle")
    press(sam, "Partner Ann")
    expect(sam.get_by_role("alert")).to_contain_text("mistaken for a bot")
    forgive(sam, "status of 400")
    look(ann, sam)
    sam.get_by_label("Your name").fill("<b>Sam")
    press(sam, "Partner Ann")
    expect(chair(ann, "<b>Sam")).to_contain_text("Your partner")
    press(sam, "Rename")
    sam.keyboard.type("Sam\n")
    expect(team(sam, "Your team")).to_have_text(["Ann", "Sam"])

    for name in ("Di", "Sam"):
        seated_client(server, code, name)
    expect(team(ann, "The other team")).to_have_text(["Di", "Sam (2)"])
    chair(ann, "Di").locator(".chair-sitter").click()
    look(ann, sam)
    chair(ann, "Sam").locator(".chair-sitter").click()
    expect(team(sam, "Your team")).to_have_text(["Sam", "Sam (2)"])

    chair(ann, "Sam").locator(".chair-sitter").click()
    press(ann, "Make Sam the host")
    press(sam, "Remove Sam (2)")
    look(ann, sam)
    sam.get_by_role("button", name="For good").click()
    press(sam, "Start")
    look(sam)
    sam.get_by_role("button", name="Play cutthroat").click()
    for page in (ann, sam):
        expect(page.locator(".felt-seat")).to_have_count(3)
    look(ann, sam)


@pytest.mark.slow
def test_the_host_sets_the_rules_and_says_who_sits(new_page, server):
    code, (host, friend) = friends_at(new_page, server, ["Ann", "Bo"], "sheepshead")
    press(host, "Change rules")
    host.get_by_role("radio", name="Tavern").check()
    look(host)
    press(host, "Save")
    press(host, "Table settings")
    host.get_by_label("Turn clock").select_option("60")
    host.get_by_label("Title").fill("Friday at Ann’s")
    assert inspecting.axe_faults(host) == []
    look(host)
    press(host, "Save")
    rules = friend.get_by_role("region", name="Tavern rules")
    expect(rules).to_contain_text("60 seconds a turn")
    expect(rules).to_contain_text("Until we stop")
    expect(friend.get_by_role("heading", name="Friday at Ann’s")).to_be_visible()

    press(host, "Add a bot")
    expect(friend.locator(".room-filled")).to_have_text("3 of 5 taken")
    look(host, friend)
    host.locator("[data-status=bot]").get_by_role("button", name="Remove").click()
    press(host, "Remove Bo")
    host.get_by_role("button", name="For the next session").click()
    expect(banner(friend, "removed you for one session")).to_be_visible()
    expect(friend.get_by_role("button", name="Take a seat")).to_have_count(0)
    look(friend)

    host.get_by_label("Let strangers take the empty seats").check()
    stranger = server.client()
    stranger.post("/queue/sheepshead/", preset="any", wait="true", name="Cy")
    with stranger.socket("/ws/queue/sheepshead/") as queue:
        assert queue.until("matched")["url"] == f"/t/{code}/"
    expect(chair(host, "Cy")).to_be_visible()
    host.goto("/")
    expect(host.get_by_role("link", name="Back to Friday at Ann’s")).to_be_visible()


@pytest.mark.slow
def test_a_sixth_friend_asks_to_join_and_the_table_grows(new_page, server):
    host, sixth = new_page(), new_page()
    # A desktop Chromium has no share sheet.
    host.add_init_script("navigator.share = async ({ url }) => { window.shared = url; }")
    code = host_table(host, server, "sheepshead", "Lucky Otter", preset="tavern")
    press(host, "Share")
    assert host.evaluate("shared") == f"{server.url}/t/{code}/"
    look(host)
    press(host, "Until we stop")
    for name in [*LONG_NAMES, "W" * 24]:
        seated_client(server, code, name)
    arrive(sixth, code, "Fay")
    look(sixth)
    press(sixth, "Ask to join")
    expect(sixth.get_by_text("The host has been asked")).to_be_visible()
    look(host, sixth)
    press(host, "Play six-handed")
    expect(chair(sixth, "Fay")).to_contain_text("You")
    assert inspecting.faults(host) == []
    look(host, sixth)
    press(host, "Enlarge the QR code")
    host.wait_for_function("() => document.querySelector('dialog img').naturalWidth")


@pytest.mark.slow
def test_a_host_who_has_put_the_phone_down_does_not_keep_the_others_from_starting(new_page, server):
    host, friend = new_page(), new_page()
    code = host_table(host, server)
    join_by_link(friend, f"/t/{code}/", "Bo")
    press(friend, "Ask to start")
    expect(host).to_have_title("🔔 Bo is waiting for you.")
    let_time_pass(server, code, 45)
    expect(banner(friend, "Start anyway")).to_be_visible()
    look(host, friend)
    press(friend, "Start anyway")
    expect(friend.locator(".felt-hand [data-card]").first).to_be_visible()
    assert len(hand(friend)) >= 5
