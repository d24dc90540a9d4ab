"""Every phase at every size of table, with long names: on five screens, and under axe."""

from pathlib import Path

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.engine.actions import cards_of
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.browser import inspecting, tapping
from tests.browser.positions import CUTTHROAT, FOR_SEVEN, FOR_THREE, PHASES, position
from tests.browser.staging import LONG_NAMES, Stage

OVERLAPS = Path(__file__).with_name("overlaps.js").read_text("utf-8")
NEAREST = Path(__file__).with_name("nearest.js").read_text("utf-8")
SMALL_TEXT = Path(__file__).with_name("small_text.js").read_text("utf-8")
# Also a 1280×720 window at 200%.
SIDEWAYS = (640, 360)
UNDER_THE_BROWSERS_BARS = (360, 560)
LONG_HINT = "Bartholomew Kowalski is winning and nobody left can beat that card, so add points."
TEXT_SIZE = "(one) => parseFloat(getComputedStyle(one).fontSize)"


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def crowding(page, sizes=inspecting.SIZES):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += inspecting.layout_faults(
            page, may_scroll=False, fanned=".held", sizes=[(width, height)]
        )
        found = page.evaluate(OVERLAPS) + page.evaluate(NEAREST) + small_text(page)
        faults += [f"{width}×{height}: {fault}" for fault in found]
    return faults


def small_text(page):
    on_a_phone = min(page.viewport_size.values()) < 600
    return page.evaluate(SMALL_TEXT, 14 if on_a_phone else 16)


@pytest.mark.slow
@pytest.mark.parametrize("game", PHASES, ids=lambda game: f"{game.slug}-{game.seats}")
def test_every_phase_fits_every_screen_and_passes_axe(page, server, game):
    stage, faults = Stage(page, server, game, LONG_NAMES, seal=None), []
    for phase in PHASES[game]:
        stage.jump_to(position(game, phase))
        found = inspecting.axe_faults(page) + crowding(page, [*inspecting.SIZES, SIDEWAYS])
        faults += [f"{phase}, {fault}" for fault in found]
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "phases"),
    [(EUCHRE, ["first round", "second round"]), (SHEEPSHEAD, ["bury", "call", "play"])],
)
def test_the_fullest_phases_fit_under_a_browsers_bars_and_in_the_largest_text(
    page, server, game, phases
):
    stage, faults = Stage(page, server, game, LONG_NAMES, seal=None), []
    for sizes in ([UNDER_THE_BROWSERS_BARS], inspecting.SIZES):
        for phase in phases:
            stage.jump_to(position(game, phase))
            faults += [f"{phase}, {fault}" for fault in crowding(page, sizes)]
        if sizes != inspecting.SIZES:
            tapping.prefer(page, "Largest")
    assert faults == []


@pytest.mark.slow
def test_large_cards_a_lifted_card_and_a_hint_fit(page, server):
    stage = Stage(page, server, SHEEPSHEAD, LONG_NAMES, seal=None)
    match = position(SHEEPSHEAD, "play")
    tapping.prefer(page, "Large cards", "Show card points", "Lift first")
    for game in (FOR_THREE, SHEEPSHEAD):
        stage.jump_to(position(game, "bury"))
        assert crowding(page) == []
    stage.jump_to(match)
    tapping.tap_card(page, *cards_of(match.legal()[0]))
    tapping.press(page, "Hint")
    stage.tell({"type": "hint", "seq": stage.seq, "action": match.legal()[1], "why": LONG_HINT})
    page.locator(".held.suggested").wait_for()
    assert inspecting.axe_faults(page) + crowding(page) == []


@pytest.mark.slow
def test_the_dialogs_pass_every_check(page, server):
    Stage(page, server, SHEEPSHEAD, LONG_NAMES, seal=None).show(position(SHEEPSHEAD, "play"))
    faults = []
    for way in (["Menu"], ["Menu", "Preferences"], ["Menu", "Keys"], ["Last trick"]):
        for name in way:
            if name == "Keys":
                page.get_by_text("More", exact=True).click()
            tapping.press(page, name)
        found = inspecting.faults(page) + small_text(page)
        faults += [f"{way[-1]}, {fault}" for fault in found]
        tapping.press(page, "Close")
    assert faults == []


def test_twelve_cards_and_seven_seats_fit_a_small_phone(page, server):
    stage = Stage(page, server, SHEEPSHEAD, LONG_NAMES, seal=None)
    for game, phase in ((FOR_THREE, "bury"), (FOR_SEVEN, "play")):
        stage.jump_to(position(game, phase))
        assert crowding(page, [(360, 640), SIDEWAYS]) == []
        expect(page.locator(".felt-seat")).to_have_count(game.seats)


def test_what_matters_is_largest_and_no_bid_stands_out(page, server):
    stage = Stage(page, server, EUCHRE)
    stage.jump_to(position(EUCHRE, "first round"))
    *others, alone = page.locator(".felt-choices button").all()
    colours = {one.evaluate("one => getComputedStyle(one).backgroundColor") for one in others}
    assert len(colours) == 1
    before = others[-1].bounding_box()
    assert alone.bounding_box()["x"] - before["x"] - before["width"] >= 24
    expect(page.locator(".seat-tag", has_text="Pass")).not_to_have_count(0)

    stage.jump_to(position(EUCHRE, "play"))
    expect(page.locator(".seat-tag", has_text="Pass")).to_have_count(0)
    expect(page.locator(".piles")).to_have_text(["1 trick"])
    name = page.locator(".plate-name").first.evaluate(TEXT_SIZE)
    for fact in (".fact.trump dd", ".fact.score dd", ".felt-prompt"):
        assert page.locator(fact).first.evaluate(TEXT_SIZE) >= 1.25 * name

    stage.jump_to(position(CUTTHROAT, "play"))
    scores = position(CUTTHROAT, "play").scores
    expect(page.locator(".fact.score dd")).to_have_text(str(scores[0]))
    expect(page.locator(".plate-score b")).to_have_text([str(one) for one in scores[1:] if one])
