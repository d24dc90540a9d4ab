"""Today's deals, practice and the course, in a browser."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from games.daily import attempts
from games.daily.days import today
from games.engine import seal
from games.engine.euchre import EUCHRE
from tests.browser import inspecting, tapping
from tests.daily.days import zone_where_it_is_noon

SIZES = [(360, 640), (1440, 900)]
NOON_ZONE = zone_where_it_is_noon()


@pytest.fixture(scope="module")
def server(new_server):
    with new_server(RATE_LIMITS="off", TIME_ZONE=NOON_ZONE) as running:
        yield running
        assert "Traceback" not in running.log, running.log


def choose_todays_euchre():
    """The player speaks first in the first hand and the last, so has a turn in both."""
    secrets = (bytes([number]) * 32 for number in range(256))
    secret = next(one for one in secrets if seal.first_dealer(EUCHRE, one) == 3)
    for day in (today(), today() + timedelta(days=1)):
        attempts.keep_set(EUCHRE, day, secret)


def test_a_first_visit_is_shown_the_browsers_own_day(new_page):
    """These two zones never share a date, so one of them differs from the site's."""
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        page = new_page(timezone_id=zone)
        now = datetime.now(ZoneInfo(zone))
        page.goto("/daily/")
        days = "|".join(f"{now + timedelta(minutes=later):%A}" for later in (0, 5))
        expect(page.locator("#todays-deals")).to_have_text(re.compile(days))


def looks_right(page, **layout):
    assert inspecting.faults(page, sizes=SIZES, **layout) == []


@pytest.mark.slow
def test_from_the_home_page_to_the_result_and_on_to_practice(new_page, server):
    page = new_page(timezone_id=NOON_ZONE)
    server.call(choose_todays_euchre)
    client = server.client()
    code = client.open_table("/daily/euchre/", pace="instant")
    with client.table(code) as socket:
        while socket.my_turn()["view"]["hand"] < 4:
            socket.act()
    watcher = new_page()
    watcher.goto(f"/t/{code}/")
    expect(watcher.get_by_role("heading", name="No peeking")).to_be_visible()
    looks_right(watcher)

    tapping.log_in_as(page, client)
    page.goto("/")
    page.get_by_role("link", name="Euchre Carry on").click()
    expect(page.locator(".bar-title")).to_contain_text("5 of 5")
    tapping.play_match(page)
    tapping.press(page, "See your result")
    expect(page.locator("#day[data-pending]")).to_have_count(0, timeout=120_000)
    expect(page.locator("h1")).to_contain_text("par")
    tapping.press(page, "Share")
    expect(page.locator("#share [role=status]")).to_contain_text("Cop")
    looks_right(page)

    page.get_by_role("link", name="Calendar").click()
    expect(page.locator(".played")).to_have_count(1)
    looks_right(page)
    page.goto("/daily/")
    expect(page.get_by_text("1-day streak")).to_be_visible()
    looks_right(page)

    page.goto(f"/t/{code}/match/1/replay/?hand=5&step=1")
    tapping.press(page, "Try it from here")
    expect(page.locator(".bar-title")).to_contain_text("Practice")
    tapping.press(page, "Menu")
    tapping.press(page, "Back to where you were")
    expect(page).to_have_url(re.compile("replay/.hand=5&seat=0&step=1"))

    tapping.open_table(page, client.open_table(f"/t/{code}/match/1/replay/try/", pace="instant"))
    tapping.play_hand(page)
    tapping.press(page, "Deal afresh")
    expect(page.locator(".table-toast")).to_contain_text("dealt afresh")
    expect(page.locator(".felt-summary")).to_be_hidden()
    expect(page.locator(".felt-hand [data-card]")).to_have_count(5)


@pytest.mark.slow
def test_a_lesson_is_read_answered_and_played_out(page):
    page.goto("/practice/")
    looks_right(page)
    page.locator("#euchre").get_by_role("link", name="Leading trump").click()
    looks_right(page)
    page.get_by_role("link", name="Play 3 positions").click()
    says = page.locator(".puzzle-says")
    expect(says).to_contain_text("You called hearts")
    tapping.play_card(page, "9H")
    expect(says).to_contain_text("Not quite. A defender can win that cheaply")
    tapping.play_card(page, "JD")
    expect(says).to_contain_text("Right.")
    looks_right(page, fanned=".held")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(says).to_contain_text("Your partner ordered up spades")
    tapping.press(page, "Show me")
    expect(page.locator(".felt-prompt")).to_contain_text("That is the answer")
    tapping.press(page, "Next")
    tapping.press(page, "Show me")

    tapping.press(page, "Play it out")
    expect(page.locator(".bar-title")).to_contain_text("Practice")
    tapping.play_card(page, "TD")
    expect(page.locator(".felt-log")).to_contain_text(re.compile("You (lead|play)"))
    page.keyboard.press("u")
    expect(page.locator(".table-toast")).to_have_text("Taken back.")
    expect(tapping.held(page, "TD")).to_be_visible()
    looks_right(page, fanned=".held")
    tapping.press(page, "Menu")
    tapping.press(page, "Start again")
    expect(page.locator(".table-toast")).to_have_text("Started again.")
    page.goto("/practice/")
    done = page.get_by_role("link", name="Leading trump Done")
    expect(done).to_have_count(0)
    for position, card in ((2, "JC"), (3, "JD")):
        page.goto(f"/practice/euchre/leading-trump/play/?position={position}")
        tapping.play_card(page, card)
        expect(says).to_contain_text("Right.")
    page.goto("/practice/")
    expect(done).to_have_count(1)
