"""A private table before the deal, and those who come after it."""

from playwright.sync_api import expect

from tests.browser import inspecting
from tests.browser.gathering import (
    banner,
    chair,
    forgive,
    from_menu,
    host_table,
    join_by_link,
    seated_client,
)
from tests.browser.tapping import hand, press

LONG_NAMES = [
    "Wolfeschlegelsteinhausen",
    "Mary-Margaret O’Sullivan",
    "عبد الرحمن الخوارزمي",
    "W" * 24,
]


def test_a_friend_types_the_code_reads_the_rules_and_chooses_a_partner(new_page, server):
    host, friend = new_page(), new_page()
    host_table(host, server, preset="league")
    assert inspecting.faults(host) == []

    friend.goto("/")
    friend.locator("#table-code").fill(host.locator(".room-code").inner_text().lower())
    friend.keyboard.press("Enter")
    expect(friend.get_by_role("heading", name="Ann’s Euchre table")).to_be_visible()
    expect(friend.locator(".room-arrive")).to_contain_text("Stick the dealer")
    friend.get_by_label("Your name").fill("Waffle")
    press(friend, "Take a seat")
    expect(friend.get_by_role("alert")).to_contain_text("mistaken for a bot")
    forgive(friend, "status of 400")
    assert inspecting.faults(friend) == []

    friend.get_by_label("Your name").fill("<b>Bo")
    friend.get_by_role("button", name="Take a seat").dblclick()
    press(friend, "Sit here, as Ann’s partner")
    expect(chair(host, "<b>Bo")).to_contain_text("Your partner")
    expect(host.locator(".room-filled")).to_have_text("2 of 4 taken")
    expect(friend.get_by_role("button", name="Start")).to_have_count(0)

    press(friend, "Rename")
    friend.keyboard.type("Bo\n")
    expect(chair(host, "Bo")).to_be_visible()
    press(host, "Leave")
    expect(chair(friend, "Bo")).to_contain_text("Host")
    press(friend, "Start")
    expect(friend.locator(".felt")).to_be_visible()


def test_the_host_sets_the_rules_and_says_who_sits(new_page, server):
    host, friend = new_page(), new_page()
    code = host_table(host, server, "sheepshead")
    join_by_link(friend, f"/t/{code}/", "Bo")

    press(host, "Change rules or clock")
    host.get_by_role("radio", name="Tavern").check()
    host.get_by_label("Turn clock").select_option("60")
    assert inspecting.faults(host) == []
    press(host, "Save")
    rules = friend.get_by_role("region", name="Tavern rules")
    expect(rules).to_contain_text("60 seconds a turn")
    press(host, "Change rules or clock")
    expect(host.get_by_role("radio", name="Tavern")).to_be_checked()
    press(host, "Close")

    press(host, "Add a bot")
    expect(friend.locator(".room-filled")).to_have_text("3 of 5 taken")
    host.locator("[data-status=bot]").get_by_role("button", name="Remove").click()
    expect(friend.locator(".room-filled")).to_have_text("2 of 5 taken")

    press(host, "Remove Bo")
    host.get_by_role("dialog").get_by_role("button", name="Remove").click()
    press(friend, "Take a seat")
    expect(friend.get_by_role("alert")).to_contain_text("The host removed you")
    forgive(friend, "status of 409")

    host.get_by_label("Let strangers take the empty seats").check()
    stranger = server.client()
    stranger.post("/queue/sheepshead/", preset="tavern", wait="true", name="Cy")
    with stranger.socket("/ws/queue/sheepshead/") as queue:
        assert queue.until("matched")["url"] == f"/t/{code}/"
    expect(chair(host, "Cy")).to_be_visible()
    host.get_by_label("Let strangers take the empty seats").uncheck()
    expect(chair(friend, "Empty seat")).to_have_count(3)


def test_a_shared_table_fills_with_long_names_and_the_next_visitor_watches(new_page, server):
    host, visitor = new_page(), new_page()
    # A desktop Chromium has no share sheet.
    host.add_init_script("navigator.share = async ({ url }) => { window.shared = url; }")
    code = host_table(host, server, "sheepshead", "Lucky Otter")
    press(host, "Share")
    assert host.evaluate("shared") == f"{server.url}/t/{code}/"
    for name in LONG_NAMES:
        seated_client(server, code, name)
    expect(chair(host, LONG_NAMES[-1])).to_contain_text("Offline")
    assert inspecting.layout_faults(host) == []
    press(host, "Enlarge the QR code")
    host.wait_for_function("() => document.querySelector('dialog img').naturalWidth")
    assert inspecting.faults(host) == []
    press(host, "Close")

    visitor.goto(f"/t/{code}/")
    expect(visitor.get_by_text("you are welcome to watch")).to_be_visible()
    press(host, "Start")
    expect(banner(visitor, "you are watching")).to_be_visible()
    expect(visitor.locator(".felt [data-card]")).to_have_count(0)
    assert inspecting.faults(visitor, may_scroll=False) == []


def test_a_late_friend_waits_for_the_next_deal_and_leaving_asks_first(new_page, server):
    host, late = new_page(), new_page()
    # One big hand could reach a target, and then there would be no next deal.
    code = host_table(host, server, "sheepshead", hands=3)
    press(host, "Start")
    expect(host.locator(".felt-hand [data-card]").first).to_be_visible()
    late.goto(f"/t/{code}/")
    expect(late.get_by_text("They have started")).to_be_visible()
    late.get_by_label("Your name").fill("Bo")
    press(late, "Take a seat")
    expect(banner(late, "seat at the next deal")).to_be_visible()
    assert hand(late) == []

    from_menu(host, "Leave the table")
    press(host, "Stay")
    from_menu(host, "Leave the table")
    assert inspecting.axe_faults(host) == []
    press(host, "Leave")
    host.wait_for_url("/")
    expect(late.locator(".felt-hand [data-card]").first).to_be_visible()
