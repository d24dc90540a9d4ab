"""Signing up and logging in from a table, and the pages of an account."""

import pytest
from playwright.sync_api import expect

from tests.accounts.visitors import PASSWORD
from tests.browser import inspecting
from tests.browser.gathering import from_menu, host_table
from tests.browser.tapping import MY_TURN, hand, press, take_turn


def in_a_match(page, server):
    """A guest at their turn. Returns the table's address and their cards."""
    # In Euchre a partner might go alone, and the turn never come.
    code = host_table(page, server, "sheepshead")
    press(page, "Start")
    page.locator(MY_TURN).first.wait_for()
    return f"/t/{code}/", hand(page)


def still_seated(page, table, cards):
    page.wait_for_url(table)
    page.locator(MY_TURN).first.wait_for()
    assert hand(page) == cards
    take_turn(page)


def test_a_guest_who_signs_up_during_a_hand_keeps_the_seat(page, server):
    table, cards = in_a_match(page, server)
    from_menu(page, "Log in or sign up")
    page.get_by_role("link", name="Sign up").click()
    expect(page.get_by_label("Name")).to_have_value("Ann")
    page.get_by_label("Name").fill("Annika Signed")
    page.get_by_label("Password").fill("short")
    press(page, "Sign up")
    expect(page.get_by_role("alert")).to_contain_text("too short")
    assert inspecting.faults(page) == []
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Show")
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    press(page, "Sign up")
    still_seated(page, table, cards)
    assert page.request.get(f"{table}record.json").json()["players"][0] == "Annika Signed"


def test_a_guest_who_logs_in_during_a_hand_keeps_the_seat(page, server):
    server.client().post("/accounts/signup/", username="Lotte Logged", password1=PASSWORD)
    table, cards = in_a_match(page, server)
    from_menu(page, "Log in or sign up")
    assert inspecting.faults(page) == []
    page.get_by_label("Name or email").fill("lotte logged")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    still_seated(page, table, cards)


def test_a_guest_continues_a_hand_on_another_device(page, new_page, server):
    table, cards = in_a_match(page, server)
    from_menu(page, "Continue on another device")
    link = page.get_by_label("The link", exact=True).input_value()
    assert inspecting.faults(page, sizes=inspecting.SIZES[:1]) == []
    tablet = new_page()
    tablet.goto(link)
    assert inspecting.faults(tablet, sizes=inspecting.SIZES[:1]) == []
    press(tablet, "Yes, continue as Ann")
    still_seated(tablet, table, cards)


@pytest.mark.slow
def test_every_page_of_an_account_passes_inspection_up_to_deleting_it(page):
    page.goto("/accounts/signup/")
    page.get_by_label("Name").fill("M" * 24)
    page.get_by_label("Email").fill(f"{'long' * 12}@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign up")
    page.wait_for_url("/")
    for path in ("", "email/", "password/change/", "password/reset/", "logout/", "delete/"):
        page.goto(f"/accounts/{path}")
        assert (path, inspecting.faults(page)) == (path, [])
    with page.expect_download() as download:
        page.get_by_role("link", name="download your data").click()
    assert "M" * 24 in download.value.path().read_text("utf-8")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Delete my account")
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()


@pytest.mark.slow
def test_dead_ends_pass_inspection(page):
    for path in (
        "inactive",
        "password/reset/done",
        "password/reset/key/1-old",
        "confirm-email/old",
    ):
        assert page.goto(f"/accounts/{path}/").ok
        assert (path, inspecting.faults(page, sizes=inspecting.SIZES[:1])) == (path, [])
