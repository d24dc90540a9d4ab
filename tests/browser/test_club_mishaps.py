"""What only a browser shows of an evening: no signal, a form being typed in, a busy organiser."""

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import log_in_as, press
from tests.browser.test_club_nights import fill_in_score, heading, inspect

pytestmark = pytest.mark.slow


def night_of_four(server, **fields):
    organiser = server.client()
    url = organiser.post("/night/euchre/", **fields).headers["Location"]
    people = [server.client() for _ in range(4)]
    for one, name in zip(people, ("Ann", "Bea", "Cal", "Dot"), strict=True):
        one.post(f"{url}join/", name=name)
    organiser.post(f"{url}draw/")
    return organiser, people, url


def page_of(new_page, client, url):
    page = new_page()
    log_in_as(page, client)
    page.goto(url)
    return page


def forgive_refusals(page):
    page.errors[:] = [one for one in page.errors if "Failed to load resource" not in one]


def test_a_score_outlasts_updates_a_lost_signal_and_a_closed_page(new_page, server):
    organiser, (ann, bea, *_), url = night_of_four(server, where="hall")
    phone = page_of(new_page, ann, url)
    fill_in_score(phone, 9, 4)
    box = phone.locator("[name=score-1]").element_handle()
    with phone.expect_response(lambda answer: "since=" in answer.url and answer.status == 200):
        organiser.post(f"{url}add/", names="Late")
    with phone.expect_response(lambda answer: answer.status == 204):
        assert box.evaluate("box => box === document.activeElement")

    phone.context.route("**/score/", lambda route: route.abort())
    press(phone, "Send the score")
    expect(phone.get_by_text("No signal. Kept on this phone")).to_contain_text("9, ")
    inspect(phone)
    phone.goto("/")
    phone.context.unroute("**/score/")
    phone.goto(url)
    expect(heading(phone, "Your score is in")).to_be_visible()
    forgive_refusals(phone)

    other = page_of(new_page, bea, f"{url}score/?round=1&table=1")
    fill_in_score(other, 100, 9)
    press(other, "Save the score")
    expect(other.get_by_text("Is 100 right?")).to_be_visible()
    inspect(other)
    press(other, "Yes, it is right")
    expect(other.get_by_text("passed to the organiser")).to_be_visible()
    forgive_refusals(other)

    desk = page_of(new_page, organiser, url)
    inspect(desk)
    desk.get_by_role("button", name="From Ann").click()
    expect(desk.get_by_text("table 1: saved")).to_be_visible()
    expect(desk.get_by_text("Two different scores")).to_have_count(0)
    (table,) = organiser.get(f"{url}night.json").json()["rounds"][0]["tables"]
    assert table["scores"] == [9, 4, 9, 4]


def test_an_organiser_lets_a_new_phone_in_from_their_table(new_page, server):
    organiser = server.client()
    url = organiser.post("/night/euchre/", level="beginner", pace="slow").headers["Location"]
    organiser.post(f"{url}join/", name="Ann")
    server.client().post(f"{url}join/", name="Bea")
    organiser.post(f"{url}draw/")
    phone = page_of(new_page, organiser, url)
    phone.wait_for_url("**/t/*/")

    laptop = server.client()
    laptop.post(f"{url}join/", name="Bea", same="true")
    press(phone, "Let them in")
    expect(phone.get_by_role("button", name="Let them in")).to_have_count(0)
    assert laptop.get(f"{url}night.json").json()["you"]
