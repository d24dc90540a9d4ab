"""One group, three Tuesdays, on a site whose clock really moves on. America's clocks change too."""

import importlib
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from cardsite import pruning
from games.tables.models import Table
from tests.browser import gathering
from tests.browser.gathering import banner, chair, play_out
from tests.browser.notifying import switch_on, with_push
from tests.browser.tapping import press
from tests.notifications.service import PushService
from tests.rig.processes import wait_until

pytestmark = pytest.mark.slow
CHICAGO = {"timezone_id": "America/Chicago", "reduced_motion": "reduce"}


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def set_clock(tmp_path):
    def to(text):
        moment = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("America/Chicago"))
        (tmp_path / "next").write_text(str((moment - datetime.now(UTC)).total_seconds()))
        (tmp_path / "next").replace(tmp_path / "clock")

    to("2027-03-02 19:00")
    return to


@pytest.fixture
def server(new_server, service, set_clock, tmp_path):
    clock = {"DJANGO_SETTINGS_MODULE": "tests.moved_clock", "CLOCK_FILE": str(tmp_path / "clock")}
    with new_server(RATE_LIMITS="off", PUSH_SERVICES=service.url, **clock) as running:
        running.call(_follow_the_clock)
        yield running
        assert " failed:\n" not in running.log, running.log


def _follow_the_clock():
    importlib.import_module("tests.moved_clock")


def _connected(code):
    return Table.objects.get(code=code).connected_seats()


def _prune():
    pruning.prune(timezone.now() - timedelta(days=1))


def test_three_weeks_with_a_new_phone_and_a_new_friend(new_page, server, service, set_clock):
    def play_until(next_week, *pages):
        press(ann, "Start")
        expect(ann.locator("#waiting-room")).to_be_hidden()
        play_out(server, code, "match")
        for page in pages:
            page.goto("about:blank")
        wait_until(lambda: not server.call(_connected, code), "everyone to go home")
        set_clock(next_week)
        server.call(_prune)

    def can_play(page, name=None):
        if name:
            page.get_by_label("Name to put down").fill(name)
        press(page, "I can play")
        expect(page.locator(".willing .you")).to_be_visible()

    def ask_to_be_told(page, label):
        page.locator(".gathering-tell summary").click()
        switch_on(page.locator(".gathering"), label)

    (ann, anns_phone), bo = with_push(new_page, service, **CHICAGO), new_page(**CHICAGO)
    code = gathering.host_table(ann, server, "sheepshead", hands=1)
    table = f"/t/{code}/"
    gathering.join_by_link(bo, table, "Bo")
    ann.get_by_text("A usual evening").click()
    ann.get_by_label("Every", exact=True).select_option("Tuesday")
    ann.get_by_label("People needed").select_option("3")
    ann.locator(".gathering").get_by_role("button", name="Save").click()
    expect(ann.get_by_text("Usually Tuesdays at 7 pm")).to_be_visible()
    ask_to_be_told(ann, "Enough people can play")
    play_until("2027-03-09 18:45", ann, bo)

    # Bo has a new phone, and the table has closed.
    bo, bos_phone = with_push(new_page, service, **CHICAGO)
    bo.goto(table)
    gathering.forgive(bo, "410")
    can_play(bo, "Bo")
    ask_to_be_told(bo, "A game starts")
    ann.goto("/")
    ann.get_by_role("link", name="Tonight from 7 pm: 2 more needed").click()
    gathering.look(ann, bo)
    press(ann, "Open the table")
    expect(chair(ann, "Ann")).to_contain_text("Host")
    press(bo, "Take a seat")
    banner(ann, "the Bo who has played here before?").get_by_role("button", name="Yes").click()
    expect(chair(bo, "Bo")).to_contain_text("You")
    play_until("2027-03-15 12:00", ann, bo)

    # Cy is new, in London, and follows the message that Ann pasted into their chat.
    for page in (bo, ann):
        page.goto(table)
        can_play(page)
    message = ann.locator(".gathering-message").text_content()
    assert "Tuesday 16 March from 7\xa0pm CDT. Bo and Ann are in. 1 more needed." in message
    cy = new_page(timezone_id="Europe/London", reduced_motion="reduce")
    cy.goto(message.split()[-1])
    expect(cy.locator(".coming")).to_contain_text("Wednesday 17 March from 12 am")
    can_play(cy, "Cy")
    assert anns_phone.hears()["body"] == "Tuesday 16 March from 7\xa0pm. Bo, Ann and Cy are in."
    bo.goto("about:blank")
    set_clock("2027-03-16 19:00")
    press(ann, "Open the table")
    expect(chair(ann, "Ann")).to_contain_text("Host")
    gathering.join_by_link(cy, table, "Cy")
    play_until("2027-03-23 12:00", ann, cy)
    assert bos_phone.hears()["body"] == "At the table: Ann and Cy."
    assert (len(anns_phone.heard), len(bos_phone.heard)) == (1, 1)

    tally = bo.request.get(f"{table}tally.json").json()
    assert {one["name"]: one["evenings"] for one in tally["people"]} == {"Ann": 3, "Bo": 2, "Cy": 1}
    dates = sorted(evening["date"] for evening in tally["evenings"])
    assert dates == ["2027-03-02", "2027-03-09", "2027-03-16"]
    for one in tally["people"]:
        own = [evening["totals"].get(one["person"], 0) for evening in tally["evenings"]]
        assert one["total"] == sum(own)
