"""Evenings that do not go to plan, each person in a phone-sized browser of their own."""

import pytest
from playwright.sync_api import expect

from games.tables.models import ChatReport
from tests.browser import inspecting
from tests.browser.gathering import (
    arrive,
    banner,
    chair,
    friends_at,
    from_menu,
    host_table,
    let_time_pass,
    look,
    play_out,
    seated_client,
    toast,
)
from tests.browser.tapping import HAND_OVER, MATCH_OVER, MY_TURN, hand, log_in_as, press

CARDS = ".felt-hand [data-card]"


def reported_at(code):
    reports = ChatReport.objects.filter(line__table__code=code)
    return list(reports.values_list("line__text", flat=True))


def started(new_page, server, names, game="euchre", **fields):
    code, pages = friends_at(new_page, server, names, game, **fields)
    press(pages[0], "Start")
    for page in pages:
        page.locator(CARDS).first.wait_for()
    return code, pages


def test_a_guest_comes_back_in_another_browser(new_page, server):
    code, (ann, in_chat_app) = started(new_page, server, ["Ann", "Bo"])
    cards, bo = hand(in_chat_app), new_page()
    in_chat_app.close()
    bo.goto(f"/t/{code}/")
    expect(bo.get_by_role("heading", name="Is one of these you?")).to_be_visible()
    look(bo)
    press(bo, "I am Bo")
    expect(bo.get_by_text("can now say yes")).to_be_visible()
    expect(bo.get_by_role("button", name="Partner Ann")).to_have_count(0)
    look(ann, bo)
    press(ann, "Yes, give the seat")
    expect(toast(ann)).to_contain_text("Bo is back, in another browser.")
    bo.locator(CARDS).first.wait_for()
    assert hand(bo) == cards
    look(ann, bo)


@pytest.mark.slow
def test_someone_puts_the_phone_down_and_then_drops(new_page, server):
    code, pages = started(new_page, server, ["Ann", "Bo"])
    while not any(page.locator(MY_TURN).count() for page in pages):
        pages[0].wait_for_timeout(50)
    idle, other = sorted(pages, key=lambda page: -page.locator(MY_TURN).count())
    let_time_pass(server, code, 20)
    press(other, "Nudge")
    expect(banner(idle, "is waiting for you")).to_be_visible()
    assert idle.title().startswith("🔔")
    let_time_pass(server, code, 45)
    expect(banner(other, "Let a bot stand in")).to_be_visible()
    look(idle, other)
    press(other, "Let a bot stand in")
    expect(banner(idle, "A bot is playing for you")).to_be_visible()
    assert not idle.title().startswith("🔔")
    look(idle, other)
    press(idle, "I’m back")
    expect(toast(other)).to_contain_text("is back.")

    idle.close()
    play_out(server, code, "turn", "Ann" if idle is pages[0] else "Bo")
    expect(banner(other, "is not connected")).to_be_visible()
    press(other, "Wait")
    expect(banner(other, "is not connected")).to_have_count(0)


@pytest.mark.slow
def test_friends_talk_a_hand_over_and_read_the_result_in_peace(new_page, server):
    code, (ann, bo) = started(new_page, server, ["Ann", "Bo"], pace="slow", clock=120, hands=2)
    press(bo, "Pause the clock")
    expect(banner(ann, "paused")).to_be_visible()
    look(ann)
    press(ann, "Resume")
    play_out(server, code, "hand")
    expect(ann.get_by_role("button", name="Hold")).to_be_visible()
    look(ann)
    bo.get_by_text("Everyone's cards").click()
    expect(ann.get_by_text("Held by Bo.")).to_be_visible()
    let_time_pass(server, code, 45)
    expect(banner(ann, "Deal anyway")).to_be_visible()
    look(ann, bo)
    press(bo, "Ready")
    expect(ann.locator(HAND_OVER)).to_have_count(0)

    play_out(server, code, "match")
    press(ann, "Change partners")
    expect(bo.get_by_text("Partners will change.")).to_be_visible()
    let_time_pass(server, code, 20)
    expect(banner(ann, "Start without them")).to_be_visible()
    look(ann, bo)
    press(ann, "Start without them")
    expect(bo.get_by_role("dialog", name="How the match ended")).to_contain_text("in all")
    look(ann, bo)
    bo.get_by_role("dialog").get_by_role("button", name="Join in").click()
    expect(bo.locator(CARDS).first).to_be_visible()
    expect(toast(ann)).to_contain_text("Bo is back")


@pytest.mark.slow
def test_a_tavern_evening_takes_in_a_latecomer_shrinks_and_stops(new_page, server):
    rules = {"preset": "tavern", "until_we_stop": "true", "pace": "fast"}
    code, (ann, bo, cy) = started(new_page, server, ["Ann", "Bo", "Cy"], "sheepshead", **rules)
    di = new_page()
    arrive(di, code, "Di")
    look(di)
    press(di, "Take a seat")
    expect(di.locator(CARDS).first).to_be_visible()

    from_menu(cy, "Leave the table")
    press(cy, "Leave")
    expect(banner(ann, "Cy left")).to_be_visible()
    look(ann, di)
    press(ann, "Play three-handed")
    ann.get_by_role("button", name="End this session after the hand").click()
    play_out(server, code, "hand")
    for page in (ann, bo, di):
        expect(page.locator(".felt-seat")).to_have_count(3)
        # A page that had time to draw the result keeps it open.
        page.keyboard.press("Escape")
    from_menu(ann, "End the session")
    look(ann, bo)
    ann.get_by_role("dialog").get_by_role("button", name="Last hand").click()
    expect(toast(bo)).to_have_text("Last hand!")
    play_out(server, code, "hand")
    expect(di.locator(MATCH_OVER)).to_be_visible()
    look(ann, di)


@pytest.mark.slow
@pytest.mark.usefixtures("public_tables_closed_after")
def test_strangers_are_told_who_has_gone_and_play_on_without_them(new_page, server):
    clients, pages = [server.client() for _ in range(4)], [new_page() for _ in range(4)]
    for client, name in zip(clients, ["Ann", "Bo", "Cy", "Di"], strict=True):
        client.post("/queue/euchre/", preset="canadian", wait="true", name=name)
    with clients[0].socket("/ws/queue/euchre/") as queue:
        url = queue.until("matched")["url"]
    play_out(server, url.split("/")[2], "match")
    for page, client in zip(pages, clients, strict=True):
        log_in_as(page, client)
        page.goto(url)
    ann, bo, cy, di = pages
    press(di, "Find new players")
    press(di, "Cancel")
    cy.close()
    expect(ann.get_by_text("have gone")).to_be_visible()
    press(ann, "Play again")
    expect(bo.get_by_text("Ready to play again: Ann")).to_be_visible()
    look(ann, bo)
    press(bo, "Play again")
    expect(ann.locator(".plate").get_by_text("bot", exact=True)).to_have_count(2)
    expect(ann.locator(".bar-title")).not_to_contain_text("Rated")


@pytest.mark.slow
def test_chat_leaves_the_hand_in_sight_and_a_mute_follows_the_person(new_page, server):
    page, wide = new_page(), new_page(viewport={"width": 1280, "height": 800}, has_touch=False)
    code = host_table(page, server)
    log, namesake = page.get_by_role("log", name="Messages"), seated_client(server, code, "Ann")
    press(page, "Table settings")
    page.get_by_label("Let all watchers chat").check()
    press(page, "Save")
    press(page, "Start")
    page.locator(CARDS).first.wait_for()
    with namesake.table(code) as other:
        other.until("room")
        other.send("say", text="<img src=x onerror=alert(1)>")
        expect(page.locator(".seat-bubble")).to_be_visible()
        look(page)
        wide.goto(f"/t/{code}/")
        wide.get_by_label("A name to write under").fill("Vi")
        with wide.expect_event("load"):
            press(wide, "Join in")
        press(wide, "Just watch")
        wide.get_by_role("textbox", name="Message").fill("Who dealt this mess?")
        wide.keyboard.press("Enter")
        assert other.next("chat", lambda line: line["name"] == "Vi")["seat"] is None

    page.reload()
    page.locator(CARDS).first.wait_for()
    press(page, "Chat")
    expect(log.locator("p:not(.mine)").first).to_have_text("Ann (2) <img src=x onerror=alert(1)>")
    for size in inspecting.SIZES[:3]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        chat, cards = (page.locator(one).first.bounding_box() for one in ("#chat", CARDS))
        assert chat["y"] + chat["height"] <= cards["y"], size
    page.set_viewport_size({"width": 390, "height": 844})
    assert inspecting.axe_faults(wide) == []
    look(wide)
    press(page, "Mute or report")
    press(page, "Report Ann (2)")
    page.get_by_role("button", name="Report: <img").click()
    expect(page.get_by_text("Reported. Thank you.")).to_be_visible()
    assert server.call(reported_at, code) == ["<img src=x onerror=alert(1)>"]
    press(page, "Mute Ann (2)")
    look(page)

    elsewhere = namesake.invite(name="Bo")
    token = next(one["value"] for one in page.context.cookies() if one["name"] == "csrftoken")
    page.evaluate("localStorage.clear()")
    with namesake.table(elsewhere) as other:
        other.until("room")
        other.send("say", text="Still here")
        other.next("chat")
        page.request.post(f"/t/{elsewhere}/sit/", headers={"X-CSRFToken": token})
        page.goto(f"/t/{elsewhere}/")
        expect(chair(page, "Bo")).to_be_visible()
        expect(page.locator(".chat-log p")).to_have_attribute("hidden", "")
