"""One group in real browsers: three weeks at one table, and a watcher."""

import random
import re
import time
from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from games.tables import store
from games.tables.flow import hosting, play, seating
from games.tables.models import Table
from tests.browser import gathering
from tests.browser.gathering import banner, chair, from_menu, play_out
from tests.browser.tapping import press
from tests.rig.processes import wait_until
from tests.rigging import play_on

DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False, "is_mobile": False}


def _a_week_passes(code):
    table, week = Table.objects.get(code=code), timedelta(days=7)
    table.moves.update(at=F("at") - week)
    table.results.update(started_at=F("started_at") - week, last_hand_at=F("last_hand_at") - week)
    store.change(table.pk, seating.close)


def next_week(server, code, *pages):
    for page in pages:
        page.goto("about:blank")
    server.call(_a_week_passes, code)


def play_a_session(server, code, host):
    press(host, "Start")
    expect(host.locator("#waiting-room")).to_be_hidden()
    play_out(server, code, "match")


@pytest.mark.slow
def test_three_weeks_with_a_new_phone_a_new_friend_and_a_new_link(new_page, server):
    code, (ann, bo) = gathering.friends_at(new_page, server, ["Ann", "Bo"], "sheepshead", hands=1)
    press(ann, "Table settings")
    ann.get_by_label("Title").fill("Tuesday cards")
    ann.get_by_label("Link to your voice or video call").fill("https://meet.example.org/cards")
    gathering.look(ann)
    ann.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(bo.get_by_role("link", name="Join the call at meet.example.org")).to_be_visible()
    play_a_session(server, code, ann)

    next_week(server, code, ann, bo)
    new_phone = new_page(reduced_motion="reduce")
    new_phone.goto(f"/t/{code}/")
    expect(new_phone.get_by_role("heading", level=1)).to_have_text("This table has closed for now")
    gathering.forgive(new_phone, "410")
    ann.goto("/")
    expect(ann.locator(".my-tables")).to_contain_text("Last played")
    gathering.look(new_phone, ann)
    ann.locator(".my-tables").get_by_role("link", name="Tuesday cards").click()
    gathering.look(ann)
    press(ann, "Open the table")
    expect(chair(ann, "Ann")).to_contain_text("Host")
    new_phone.get_by_role("group", name="Played here before?").get_by_text("Bo").click()
    gathering.look(new_phone)
    press(new_phone, "Take a seat")
    expect(banner(ann, "Is Bo (2) the Bo who has played here before?")).to_be_visible()
    gathering.look(ann)
    banner(ann, "Is Bo").get_by_role("button", name="Yes").click()
    expect(chair(new_phone, "Bo")).to_contain_text("You")
    play_a_session(server, code, ann)

    next_week(server, code, ann, new_phone)
    new_phone.goto(f"/t/{code}/")
    press(new_phone, "Open the table")
    expect(chair(new_phone, "Bo")).to_contain_text("Host")
    cy = new_page(**DESKTOP)
    gathering.join_by_link(cy, f"/t/{code}/", "Cy")
    # A seat's lease is written a moment after its socket opens.
    both = ann.locator(".my-tables", has_text="Bo and Cy are here now")
    wait_until(lambda: ann.goto("/") and both.count(), "both to show")
    gathering.look(ann, cy)
    play_a_session(server, code, new_phone)
    from_menu(new_phone, "People and link")
    expect(new_phone.locator(".table-people li b")).to_have_text(["Ann", "Bo", "Cy"])
    new_phone.get_by_text("Change the link").click()
    new_phone.get_by_text("The same person twice?").click()
    gathering.look(new_phone)
    press(new_phone, "Make a new link")
    expect(new_phone.locator(".felt")).to_be_visible()
    assert code not in new_phone.url
    expect(cy).to_have_url(new_phone.url)


def test_a_watcher_asks_in_to_the_chat_and_is_later_removed(new_page, server):
    ann, zed = new_page(reduced_motion="reduce"), new_page(**DESKTOP)
    code = gathering.host_table(ann, server)
    press(ann, "Start")
    zed.goto(f"/t/{code}/")
    press(zed, "Just watch")
    expect(zed.locator("#chat")).to_contain_text("watchers whom the host lets in")
    gathering.look(zed)
    zed.get_by_label("A name to write under").fill("Zed")
    press(zed, "Join in")
    expect(banner(ann, "Zed is watching.")).to_be_visible()
    gathering.look(ann)
    press(ann, "Let in to the chat")
    zed.get_by_label("Message", exact=True).fill("Hello all")
    press(zed, "Send")
    expect(ann.locator(".chat-log")).to_contain_text("Zed Hello all")
    from_menu(ann, "1 watching")
    gathering.look(ann)
    press(ann, "Remove Zed")
    expect(zed.get_by_text("The host removed you from this table.")).to_be_visible()
    gathering.forgive(zed, "410")
    expect(ann.get_by_text("Nobody is watching now.")).to_be_visible()
    ann.keyboard.press("Escape")
    expect(ann.get_by_role("button", name="Menu")).to_be_focused()


def test_a_browser_that_is_logged_out_at_its_own_table_says_so(page, server):
    client = server.client()
    client.post("/accounts/signup/", username="Logged Lou", password1="a long pass phrase")
    gathering.log_in_as(page, client)
    page.goto(f"/t/{client.play()}/")
    expect(page.locator(".held [data-card]").first).to_be_visible()
    client.post("/accounts/logout/")
    notice = banner(page, "You have been logged out here")
    expect(notice.get_by_role("link", name="Log in")).to_be_visible()
    gathering.look(page)


@pytest.mark.slow
def test_a_sixth_friend_is_let_in_with_the_result_shown_and_the_chips_kept(new_page, server):
    ann, fay = new_page(reduced_motion="reduce"), new_page(reduced_motion="reduce")
    code = gathering.host_table(ann, server, "sheepshead", until_we_stop="true", pace="normal")
    for name in ("Bo", "Cy", "Di", "Ed"):
        gathering.seated_client(server, code, name)
    press(ann, "Start")
    gathering.arrive(fay, code, "Fay")
    press(fay, "Ask to join")
    press(ann, "Play six-handed")
    gathering.look(ann)
    ann.get_by_role("button", name="End this session after the hand").click()
    expect(fay.locator(".room-question", has_text="You are in after this hand")).to_be_visible()
    play_out(server, code, "hand")
    expect(ann.get_by_text("The next starts in a moment, six-handed.")).to_be_visible()
    gathering.look(ann)
    expect(ann.get_by_role("dialog", name="How the session ended")).to_be_visible()
    gathering.look(ann)
    expect(ann.get_by_role("button", name="Continue")).to_be_in_viewport()
    press(ann, "Continue")
    for page in (ann, fay):
        expect(page.get_by_text(re.compile(r"^\S+ total$"))).to_have_count(5)
    gathering.look(ann, fay)


def _bo_leaves_and_the_last_trick_begins(code):
    def one_fewer(table):
        ann, bo = (seat.player for seat in table.seats[:2])
        return hosting.set_size(seating.leave(table, bo), ann, 4)

    table = store.change(Table.objects.get(code=code).pk, one_fewer)
    play_on(table, random.Random(1), lambda now: sum(now.match.view(None).counts) == 2)


def _deal_unless_dealt(code):
    store.change(
        Table.objects.get(code=code).pk, lambda now: now if now.playing else play.deal(now)
    )


@pytest.mark.slow
def test_a_result_is_shown_though_the_next_deal_comes_during_its_last_trick(page, server):
    code = gathering.host_table(page, server, "sheepshead", until_we_stop="true", pace="slow")
    for name in ("Bo", "Cy", "Di", "Ed"):
        gathering.seated_client(server, code, name)
    press(page, "Start")
    expect(page.locator(".held [data-card]")).to_have_count(6)
    server.call(_bo_leaves_and_the_last_trick_begins, code)
    expect(page.locator("[data-played-by]")).to_have_count(3)
    page.clock.pause_at(time.time() + 60)
    play_out(server, code, "hand")
    expect(page.locator("[data-played-by]")).to_have_count(5)
    server.call(_deal_unless_dealt, code)
    expect(gathering.toast(page)).to_contain_text("four-handed")
    page.clock.resume()
    names = page.get_by_role("dialog", name="How the session ended").locator(".score-name")
    expect(names).to_have_count(5)
    assert sorted(names.all_inner_texts()) == ["Bo", "Cy", "Di", "Ed", "You"]
    press(page, "Continue")
    expect(page.locator(".plate-name")).to_have_text(["You", "Cy", "Di", "Ed"])
