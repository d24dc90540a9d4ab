"""Three to seven at the table: the blitz, sitting out, and each size's own decisions."""

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.engine.actions import cards_of
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.browser.positions import CUTTHROAT, FOR_FOUR, FOR_SEVEN, FOR_SIX, FOR_THREE, position
from tests.browser.positions import first as first_position
from tests.browser.staging import Stage, announcements
from tests.browser.tapping import hand, held, press, tap_card


def test_one_page_plays_sheepshead_at_every_size(page, server):
    stage, stakes = Stage(page, server, SHEEPSHEAD), page.locator(".fact", has_text="Stakes")

    match = position(FOR_THREE, "blitz")
    stage.jump_to(match)
    page.keyboard.press("0")
    expect(held(page, hand(page)[9])).to_be_focused()
    expect(stakes).to_have_count(0)
    blitz = next(action for action in match.legal() if "blitz" in action)
    press(page, f"Blitz {blitz.split()[-1]}")
    assert stage.heard(1)[0]["action"] == blitz
    stage.show(match.act(blitz))
    expect(stakes).to_have_text("Stakes×2")
    told = f"You picked and blitzed with the {blitz.split()[-1]} queens: the stakes double."
    assert told in announcements(page)

    bury = position(FOR_FOUR, "bury").legal()[100]
    stage.jump_to(position(FOR_FOUR, "bury"))
    for card in cards_of(bury):
        tap_card(page, card)
    press(page, "Bury")
    assert stage.heard(2)[1]["action"] == bury

    match = position(FOR_SIX, "blitzed")
    stage.jump_to(match)
    expect(page.locator(".felt-prompt")).to_contain_text("blitzed with")
    press(page, "No crack")
    stage.show(match.act("pass"))
    assert "You did not crack." in announcements(page)

    stage.jump_to(position(FOR_SEVEN, "out"))
    told = "You sit out this hand and the next, and are in after that."
    expect(page.locator(".felt-sitting-out")).to_have_text(told)
    expect(page.locator(".seat-tag", has_text="Sits out")).to_have_count(1)
    expect(page.get_by_role("group", name="You", exact=True)).to_contain_text("Sitting out")
    page.keyboard.press("h")
    assert announcements(page)[-1] == told


@pytest.mark.slow
def test_cutthroat_has_no_partner_and_no_alone(page, server):
    stage = Stage(page, server, EUCHRE)
    stage.jump_to(position(CUTTHROAT, "first round"))
    expect(page.locator(".felt-prompt")).to_contain_text("trump?")
    stage.jump_to(position(CUTTHROAT, "second round"))
    expect(page.get_by_role("button", name="Call")).to_be_visible()
    assert page.get_by_text("Alone").count() + page.get_by_text("Partner").count() == 0


def lacks_the_other_red_suit(view):
    suits = {held.suit for held in view.cards}
    return view.trump == "S" and not view.tricks and suits == {"trump", "C", "D"}


@pytest.mark.slow
def test_suits_alternate_in_colour_though_one_is_missing(page, server):
    match = first_position(EUCHRE, lacks_the_other_red_suit)
    Stage(page, server, EUCHRE).show(match)
    suit = {held.card: held.suit for held in match.view(0).cards}
    assert list(dict.fromkeys(suit[card] for card in hand(page))) == ["trump", "D", "C"]
