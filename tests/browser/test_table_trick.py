"""Whose card is that? Measured at every size of table, upright and sideways."""

from pathlib import Path

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.browser import inspecting, tapping
from tests.browser.positions import FOR_SEVEN, FOR_SIX, PHASES, first, position
from tests.browser.staging import LONG_NAMES, Stage, announcements

NEAREST = Path(__file__).with_name("nearest.js").read_text("utf-8")
PHONES = [(320, 568), (360, 640), (390, 664), (640, 360)]
SCREENS = [*PHONES, (568, 320), (1024, 700), *inspecting.SIZES[1:]]
SEATS = "(all, name) => all.map((one) => Number(one.dataset[name])).sort()"


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def trick_just_taken(view):
    """With every card on the table, and the plates at their fullest."""
    return view.phase == "play" and len(view.tricks) == 3 and not view.trick and view.hand


def while_sitting_out(view):
    return trick_just_taken(view) and 0 not in view.dealt_in


def strays(stage, match, screens):
    page, view, faults = stage.page, match.view(0), []
    stage.jump_to(match)
    played = page.locator("[data-played-by]").evaluate_all(SEATS, "playedBy")
    assert played == sorted(play.seat for play in view.tricks[-1].plays)
    assert page.locator("[data-plate]").evaluate_all(SEATS, "plate") == sorted(view.dealt_in)
    for size in screens:
        resize(page, size)
        faults += [f"{match.game.seats} seats at {size}: {one}" for one in page.evaluate(NEAREST)]
    return faults


def test_at_seven_seats_on_a_phone_each_card_lies_nearest_its_own_player(page, server):
    stage = Stage(page, server, SHEEPSHEAD, LONG_NAMES)
    assert strays(stage, first(FOR_SEVEN, trick_just_taken), PHONES) == []
    expect(page.locator(".felt-edge .plate")).to_have_count(2)


@pytest.mark.slow
@pytest.mark.parametrize("game", [EUCHRE, SHEEPSHEAD], ids=lambda game: game.slug)
def test_each_card_lies_nearest_its_own_player_at_every_size(page, server, game):
    stage, faults = Stage(page, server, game, LONG_NAMES), []
    matches = [first(one, trick_just_taken) for one in PHASES if one.slug == game.slug]
    if game is SHEEPSHEAD:
        matches.append(first(FOR_SIX, while_sitting_out))
    for preferences in ([], ["Largest", "Large cards", "Show card points"]):
        resize(page, (390, 844))
        tapping.prefer(page, *preferences)
        faults += [fault for match in matches for fault in strays(stage, match, SCREENS)]
    assert faults == []


def test_the_winning_card_is_marked_and_keeps_its_size_under_text_and_banners(page, server):
    def widths():
        found = []
        for size in PHONES:
            resize(page, size)
            found.append(page.locator(".played.winning").bounding_box()["width"])
        return found

    stage, match = Stage(page, server, SHEEPSHEAD), position(SHEEPSHEAD, "play")
    stage.show(match)
    winning = page.locator(".played.winning")
    expect(winning).to_have_attribute("data-played-by", str(match.view(0).winning))
    usual = widths()
    assert min(usual) >= 50
    tapping.prefer(page, "Largest")
    stage.tell({"type": "stalled", "stalled": True})
    news = "The site closes for ten minutes at nine. Your tables will be kept."
    stage.tell({"type": "announcement", "text": news, "html": news})
    expect(page.get_by_text(news).first).to_be_visible()
    assert widths() == usual


def dealer_sits_out_on_the_upcard(view):
    return view.phase == "play" and view.upcard_is == "down" and view.trump == view.upcard[1]


@pytest.mark.slow
def test_an_upcard_that_was_ordered_up_is_never_called_turned_down(page, server):
    Stage(page, server, EUCHRE).show(first(EUCHRE, dealer_sits_out_on_the_upcard))
    page.keyboard.press("r")
    assert "Left in the kitty" in announcements(page)[-1]
    assert page.get_by_text("Turned down").count() == 0
