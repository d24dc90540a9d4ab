"""An evening in Firefox and in WebKit. With SCREENSHOTS set to a folder, pictures go there."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.browser import tapping, webdriving
from tests.browser.webdriving import PATIENCE
from tests.rig.processes import wait_until

pytestmark = pytest.mark.slow

QUICK = {"pace": "instant", "level": "club", "hands": "2"}
COUNT_TRIES = """
window.tries = { sockets: 0, failedFetches: 0 };
const [Socket, ask] = [WebSocket, fetch];
window.WebSocket = class extends Socket {
  constructor(url) { super(url); tries.sockets += 1; }
};
window.fetch = (...what) => ask(...what).catch((error) => {
  tries.failedFetches += 1;
  throw error;
});
"""


@pytest.fixture(scope="module")
def site(new_server):
    with new_server(RATE_LIMITS="off") as running:
        yield running


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other(request):
    with getattr(webdriving, request.param)() as browser:
        yield browser


@pytest.fixture
def look(other, request):
    def at(name):
        if folder := os.environ.get("SCREENSHOTS"):
            other.screenshot(f"{folder}/{request.node.callspec.id}-{name}.png")
        assert other.faults() == [], name

    return at


def host_euchre(other, site, look):
    other.driver.set_window_size(500, 900)
    other.driver.get(site.url)
    other.wait_for(".chosen", "10 points")
    look("home")
    other.run(
        """const form = document.querySelector("#play-euchre");
        for (const [name, value] of Object.entries(arguments[0])) {
          const input = document.createElement("input");
          form.append(Object.assign(input, { type: "hidden", name, value }));
        }""",
        QUICK,
    )
    other.follow(".way", "Invite friends")
    other.wait_for(".room-start")
    friend, code = site.client(), other.driver.current_url.split("/")[-2]
    friend.sit(code, name="Bo")
    other.wait_for("#waiting-room li", "Bo")
    look("waiting")
    other.tap(".room-start")
    return friend, code


def join_sheepshead(other, site, look):
    other.driver.set_window_size(1280, 900)
    friend = site.client()
    code = friend.invite("sheepshead", name="Bo", **QUICK)
    with friend.table(code):
        other.driver.get(f"{site.url}/t/{code}/")
        other.wait_for("#waiting-room li", "Bo")
        name = other.field(".room-arrive [name=name]")
        name.clear()
        name.send_keys("Ann")
        look("invited")
        other.follow(".room-arrive button", "Take a seat")
        other.wait_for("#waiting-room li", "Ann")
        friend.open_table(f"/t/{code}/start/")
    return friend, code


def outlast_the_server(other, site):
    """Firefox would wait up to a minute for each failed handshake, so there must be none."""
    other.run(COUNT_TRIES)
    site.kill()
    try:
        other.wait_for(".table-banner", "Reconnecting")
        wait_until(lambda: other.run("return tries.failedFetches") >= 3, "three tries", PATIENCE)
        assert other.run("return tries.sockets") == 0
    finally:
        site.start()
    wait_until(lambda: not other.find(".table-banner", words="Reconnecting"), "it", PATIENCE)


def play_to_the_end(other, look):
    give_up_at, looked = time.monotonic() + 4 * PATIENCE, False
    while not other.find(tapping.MATCH_OVER):
        assert time.monotonic() < give_up_at, "The match never ended."
        if not looked and other.find(".felt-middle [data-card]") and other.find(".held.legal"):
            look("playing")
            looked = True
        if not other.tap_if_there(*tapping.TAPS):
            time.sleep(0.1)
    look("result")


@pytest.mark.parametrize("sit_down", [host_euchre, join_sheepshead])
def test_an_invitation_a_restart_a_match_and_its_replay(other, site, look, sit_down):
    friend, code = sit_down(other, site, look)
    other.wait_for(".felt-hand [data-card]")
    assert not other.find(".too-old")
    look("dealt")
    outlast_the_server(other, site)
    with ThreadPoolExecutor(1) as aside, friend.table(code) as socket:
        ending = aside.submit(socket.play_to_the_end)
        play_to_the_end(other, look)
        assert ending.result()["winners"]

    hand = friend.get(f"/t/{code}/record.json").json()["hands"][0]
    other.driver.get(f"{site.url}/t/{code}/match/1/replay/?hand=1&seat=0")
    other.wait_for(".viewer-caption", "dealt hand 1.")
    for card in hand["deal"][0]:
        other.wait_for(f'.felt-hand [data-card="{card}"]')
    # Before anyone can have buried that card.
    other.tap("label", "All cards open")
    other.wait_for(f'.felt [data-card="{hand["deal"][1][0]}"]')
    for _ in range(3):
        other.tap("[aria-label=Forwards]")
    assert other.field("[aria-label=Step]").get_property("value") == "3"
    look("replay")
