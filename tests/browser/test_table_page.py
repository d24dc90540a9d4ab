"""What the page says about itself, and what it offers."""

import json
import re

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.bots.names import BOT_NAMES
from games.engine.actions import cards_of
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.browser import tapping
from tests.browser.gathering import banner, forgive
from tests.browser.positions import first, position
from tests.browser.staging import Stage
from tests.browser.tapping import press, tap_card

WAKE_LOCKS = """
  window.awake = 0;
  navigator.wakeLock.request = async () => {
    awake += 1;
    return { release: () => { awake -= 1; } };
  };
"""


def test_the_table_shows_before_its_socket_answers_and_then_says_what_it_plays(page, server):
    client, sockets = server.client(), []
    code = client.play("euchre", target="5")
    page.route_web_socket("**/ws/**", lambda socket: sockets.append(socket))
    tapping.log_in_as(page, client)
    page.goto(f"/t/{code}/")
    expect(page.locator(".felt-cloth")).to_be_visible()
    expect(page.get_by_text("Connecting…")).to_be_visible()
    with client.table(code) as socket:
        room = socket.until("room")
    sockets[-1].send(json.dumps(room))
    expect(page.get_by_text("Connecting…")).to_have_count(0)
    expect(page.locator(".bar-title p")).to_have_text("Standard")
    expect(page.locator(".table-toast:visible, .too-old:visible")).to_have_count(0)
    for name in BOT_NAMES:
        assert page.locator(f"#bot-face-{name.lower()}").count() == 1
    press(page, "Menu")
    expect(page.get_by_role("dialog")).to_contain_text(f"Deals sealed: {room['seal'][:8]}")


def test_no_socket_is_tried_until_the_site_answers_and_then_nothing_says_offline(page, server):
    stage, match = Stage(page, server, SHEEPSHEAD), position(SHEEPSHEAD, "play")
    stage.show(match)
    page.route("**/connection.js", lambda route: route.fulfill(status=502))
    stage.sockets[-1].close(code=1011)
    for _ in range(2):
        page.wait_for_event("response", lambda response: response.status == 502)
    tap_card(page, *cards_of(match.legal()[0]))
    expect(page.locator(".felt-prompt")).to_contain_text("You are offline")
    assert len(stage.sockets) == 1
    page.unroute("**/connection.js")
    expect(page.locator(".felt-prompt")).to_have_text("Your turn.")
    forgive(page, "502")


def test_lifting_and_putting_back_is_offered_one_tap_and_the_screen_stays_on(page, server):
    page.add_init_script(WAKE_LOCKS)
    stage, match = Stage(page, server, EUCHRE), position(EUCHRE, "play")
    stage.show(match)
    (card,) = cards_of(match.legal()[0])
    for _ in range(4):
        assert banner(page, "one tap").count() == 0
        tap_card(page, card)
    press(page, "Yes")
    tap_card(page, card)
    assert stage.heard(1)[0]["action"] == f"play {card}"
    assert page.evaluate("awake") == 1
    stage.change_room(status="finished")
    page.wait_for_function("() => awake === 0")


def lost_heavily(view):
    return 1 in view.winners and view.scores[0] < 3


@pytest.mark.slow
def test_a_run_of_wins_offers_harder_bots_and_a_heavy_loss_easier(page, server):
    stage = Stage(page, server, EUCHRE, level="club", options={"target": 7})
    for number in (1, 2, 2, 3):
        assert page.locator(".level-offer").count() == 0
        stage.change_room(match=number)
        stage.jump_to(position(EUCHRE, "result"))
    expect(page.locator(".level-offer")).to_have_text("That is 3 wins in a row. Try harder bots")
    stage.change_room(match=4)
    stage.jump_to(first(EUCHRE, lost_heavily))
    with page.expect_response("**/play/euchre/") as opened:
        press(page, "Try easier bots")
    assert opened.value.status == 302
    assert re.match("target=7&level=beginner&", opened.value.request.post_data)


@pytest.mark.slow
def test_a_changed_speed_reaches_a_table_opened_earlier(page, server):
    client = server.client()
    code = client.play("euchre", pace="slow")
    tapping.log_in_as(page, client)
    client.post("/preferences/", speed="fast")
    tapping.open_table(page, code)
    page.evaluate("import('/static/tables/live.js').then(({ live }) => { self.live = live })")
    page.wait_for_function("() => live.room.pace === 'fast'")

    other_tab = page.context.new_page()
    tapping.open_table(other_tab, client.play("sheepshead"))
    tapping.prefer(other_tab, "Slow")
    page.wait_for_function("() => live.room.pace === 'slow'")
