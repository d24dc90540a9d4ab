"""Every phase of both games, with long names: at five sizes, and under axe in light and dark."""

from pathlib import Path

import pytest

pytest.importorskip("playwright")

from games.catalog import GAMES
from games.engine.actions import cards_of
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.browser import inspecting, tapping
from tests.browser.positions import PHASES, position
from tests.browser.staging import LONG_NAMES, Stage

OVERLAPS = Path(__file__).with_name("overlaps.js").read_text("utf-8")
# A 1280×720 window at 200%, and a small phone under its browser's bars.
CRAMPED = [(640, 360), (360, 560)]
LONG_HINT = "Bartholomew Kowalski is winning and nobody left can beat that card, so add points."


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
        faults += [f"{width}×{height}: {fault}" for fault in page.evaluate(OVERLAPS)]
    return faults


@pytest.mark.parametrize("slug", GAMES)
@pytest.mark.slow
def test_every_phase_fits_every_screen_and_passes_axe(page, server, slug):
    game, faults = GAMES[slug], []
    stage = Stage(page, server, game, LONG_NAMES, seal=None)
    for phase in PHASES[game]:
        stage.jump_to(position(game, phase))
        found = inspecting.axe_faults(page) + crowding(page)
        faults += [f"{phase}, {fault}" for fault in found]
    assert faults == []


@pytest.mark.parametrize(
    ("game", "phases"),
    [(EUCHRE, ["first round", "second round"]), (SHEEPSHEAD, ["bury", "call", "play"])],
)
@pytest.mark.slow
def test_the_fullest_phases_fit_when_zoomed(page, server, game, phases):
    stage, faults = Stage(page, server, game, LONG_NAMES, seal=None), []
    for phase in phases:
        stage.jump_to(position(game, phase))
        faults += [f"{phase}, {fault}" for fault in crowding(page, CRAMPED)]
    assert faults == []


def test_large_cards_a_lifted_card_and_a_hint_fit(page, server):
    stage, match = (
        Stage(page, server, SHEEPSHEAD, LONG_NAMES, seal=None),
        position(SHEEPSHEAD, "play"),
    )
    tapping.prefer(page, "Large cards", "Show card points", "Lift first")
    stage.jump_to(position(SHEEPSHEAD, "bury"))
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
            tapping.press(page, name)
        faults += [f"{way[-1]}, {fault}" for fault in inspecting.faults(page)]
        tapping.press(page, "Close")
    assert faults == []
