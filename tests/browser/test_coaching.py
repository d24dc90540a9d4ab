"""Your progress and your mistakes in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser import inspecting
from tests.browser.tapping import log_in_as, press
from tests.browser.test_history import COMPILING, host_of
from tests.coaching.players import play, play_and_be_coached

pytestmark = pytest.mark.slow


def one_hand(player_id):
    from games.accounts.models import Player

    play(Player.objects.get(pk=player_id), 1)


@pytest.fixture
def player_id(page, server):
    client = server.client()
    found = server.call(host_of, client.invite())
    log_in_as(page, client)
    return found


def test_asking_for_grades_and_trying_a_mistake_again_by_keyboard(page, server, player_id):
    server.call(one_hand, player_id)
    page.goto("/history/")
    page.get_by_role("link", name="My progress").click()
    assert inspecting.axe_faults(page) == []
    press(page, "Grade my 1 hand")
    again = page.get_by_role("link", name="again")
    expect(again).to_be_visible(timeout=COMPILING)
    expect(page.get_by_text("1 hand is too few")).to_be_visible()
    again.press("Enter")
    expect(page.locator(".puzzle-says")).to_contain_text("What is the best choice?")
    expect(page.locator(".felt .suggested")).to_have_count(0)
    page.get_by_role("button", name="Show me").press("Enter")
    expect(page.locator(".felt .suggested").first).to_be_visible()
    assert inspecting.axe_faults(page) == []


def test_a_full_report_passes_inspection(page, server, player_id):
    server.call(play_and_be_coached, player_id, "sheepshead", 60)
    page.goto("/history/progress/sheepshead/")
    expect(page.get_by_role("img", name="You: from").first).to_be_visible()
    expect(page.get_by_role("link", name="Lesson:")).to_have_count(3)
    for fold in page.locator("main summary").all():
        fold.press("Enter")
    assert inspecting.faults(page) == []
