"""The guided first hands, played through on the real table."""

import re

import pytest

from games.catalog import GAMES
from games.engine.actions import cards_of
from rules.guides import guide_to
from tests.browser import inspecting, tapping
from tests.browser.tapping import expect

BUTTONS = {"order": "Pick it up", "pick": "Pick", "discard": "Discard", "bury": "Bury"}
COACH_FITS = "coach => coach.scrollHeight <= coach.clientHeight"


def do(page, action):
    verb, cards = action.split()[0], cards_of(action)
    if verb == "play":
        tapping.play_card(page, cards[0])
    elif verb == "call":
        page.get_by_role("button", name=re.compile("Call.*ace of clubs")).click()
    else:
        for card in cards:
            tapping.held(page, card).click()
        tapping.press(page, BUTTONS[verb])


def hear(page, words):
    as_shown = re.sub(r"\[(\w)\w\]", lambda card: card[1].replace("T", "10"), words)
    expect(page.locator(".coach-says")).to_have_text(as_shown)


def faults(page):
    return inspecting.faults(page, may_scroll=False, fanned=".held")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_hand_is_played_through_and_leads_to_a_real_one(new_page, game):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(f"/rules/{game.slug}/learn/?pace=instant")
    *beats, last = [b for b in guide_to(game).lesson.script("instant")["beats"] if b["coach"]]
    first_turn = next(beat for beat in beats if beat["expects"])
    for beat in beats:
        hear(page, beat["coach"])
        for width, height in ((320, 568), (360, 640)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator(".coach").evaluate(COACH_FITS), (width, beat["coach"])
        if beat is first_turn:
            assert faults(page) == []
        if beat["expects"]:
            do(page, beat["expects"])
        else:
            tapping.press(page, "Next")
    hear(page, last["coach"])
    said = page.get_by_role("log").text_content()
    assert re.search(r"your (little nine of diamonds|jack of diamonds)", said)
    assert not re.search(r"(?i)\b(your|little|the) the\b", said)
    onward = page.get_by_role("button", name=f"Play a {game.match_word}")
    expect(onward).to_be_focused()
    expect(page.locator(tapping.HAND_OVER)).to_be_visible()
    assert page.locator(".coach").evaluate(COACH_FITS)
    assert faults(page) == []
    onward.click()
    page.wait_for_url("/t/*/", wait_until="commit")


def test_another_choice_is_taken_back_with_a_nudge(page):
    page.goto("/rules/sheepshead/learn/?pace=instant")
    for beat in guide_to(GAMES["sheepshead"]).lesson.steps[:2]:
        hear(page, beat.coach)
        page.keyboard.press("Enter")
    tapping.press(page, "Pass")
    expect(page.locator(".felt-prompt")).to_contain_text("too good to pass")
    expect(page.get_by_role("log")).to_contain_text("and queen of clubs is the best card")
    tapping.press(page, "Pick")
    expect(page.locator(".held")).to_have_count(8)
