"""The wider house rules at the table."""

import pytest

pytest.importorskip("playwright")

from games.catalog import GAMES
from tests.browser import inspecting
from tests.browser.staging import LONG_NAMES, Stage, announcements
from tests.browser.tapping import expect, hand, press, tap_card
from tests.browser.test_table_look import SIDEWAYS, crowding
from tests.browser.wider_rules import WANTED, position


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def test_euchre_is_called_unseen_or_without_trump_and_a_card_is_given(page, server):
    stage, match = Stage(page, server, GAMES["euchre"]), position("blind call")
    stage.jump_to(match)
    expect(page.locator(".felt-hand .card.back")).to_have_count(5)
    page.keyboard.press("h")
    assert announcements(page)[-1] == "You may not look at your cards yet."
    press(page, "hearts")
    press(page, "Call")
    assert stage.heard(1)[-1]["action"] == "call H"
    stage.show(match.act("call H"))
    assert hand(page)[0] == "BY"
    expect(page.locator("#card-BY")).to_be_attached()
    assert any(line.startswith("Your hand: Benny, best trump") for line in announcements(page))

    stage.jump_to(position("give"))
    tap_card(page, card := hand(page)[0])
    press(page, "Give")
    assert stage.heard(2)[-1]["action"] == f"give {card}"
    stage.jump_to(given := position("given"))
    expect(page.locator(".felt-prompt")).to_contain_text("You were given the")
    expect(page.locator(".held.fresh")).to_have_count(1)
    expect(page.locator(".held.fresh .card")).to_have_attribute("data-card", given.hand.gift)

    stage.jump_to(position("no-trump"))
    press(page, "No-trump low")
    press(page, "Alone")
    assert stage.heard(3)[-1]["action"] == "call low alone"


def test_a_joiner_is_told_the_rules_and_each_again_as_it_first_comes_into_play(page, server):
    match = position("corner")
    words = {"rules": match.options.in_force(), "explained": match.options.explained()}
    stage = Stage(page, server, GAMES["sheepshead"])
    stage.change_room(**words, allows=stage.room["allows"] | {"chat": True})
    stage.show(match)
    lines = page.get_by_role("list", name="House rules").locator("li")
    expect(lines).to_have_count(5)
    press(page, "Got it")
    stage.show(match, in_play=["partner_recrack"])
    expect(lines).to_contain_text(["Partner's recrack. If the picker lets a crack stand"])
    press(page, "Got it")
    stage.show(match, in_play=["partner_recrack"])
    expect(lines).to_have_count(0)

    stage.jump_to(ended := position("schwanzer"))
    most = max(ended.hand.result.trump_counts)
    expect(page.locator(".summary-head h2")).to_contain_text(f"lost the schwanzer with {most}")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_new_phase_fits_every_screen_and_passes_axe(page, server, game):
    stage, faults = Stage(page, server, game, LONG_NAMES, seal=None), []
    for name in (name for name, ((slug, _), _) in WANTED.items() if slug == game.slug):
        stage.jump_to(position(name))
        found = inspecting.axe_faults(page) + crowding(page, [*inspecting.SIZES, SIDEWAYS])
        faults += [f"{name}, {fault}" for fault in found]
    assert faults == []
