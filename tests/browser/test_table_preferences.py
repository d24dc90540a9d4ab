"""Each preference does what it says, at once, and is kept with the player."""

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.engine import record
from games.engine.actions import cards_of
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.browser import tapping
from tests.browser.positions import first, position
from tests.browser.staging import Stage, announcements
from tests.browser.tapping import hand, held, prefer, tap_card

LOOK = """() => {
  const club = document.querySelector('.held [data-card$="C"]');
  return { width: club.offsetWidth, ink: getComputedStyle(club).color };
}"""
COUNT_SOUNDS = """
  window.sounds = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () { sounds += 1; start.call(this); };
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
  };
"""


@pytest.mark.slow
def test_the_look_of_the_cards_follows_the_player_to_another_device(new_page, server):
    page, match = new_page(), position(SHEEPSHEAD, "play")
    code = tapping.sit_with_bots(page, server, "sheepshead", record.write(match), seat=0)
    usual, order = page.evaluate(LOOK), hand(page)
    prefer(page, "Large cards", "Four-colour suits", "Show card points", "Best on the right")
    chosen = page.evaluate(LOOK)
    assert chosen["width"] > usual["width"]
    assert chosen["ink"] != usual["ink"]

    other = new_page(storage_state=page.context.storage_state())
    tapping.open_table(other, code)
    for device in (page, other):
        assert (device.evaluate(LOOK), hand(device)) == (chosen, order[::-1])
        expect(held(device, "QC")).to_have_accessible_name("queen of clubs, trump, 3 points")


def test_one_tap_plays_a_euchre_card_and_shortcuts_can_be_off(page, server):
    stage, match = Stage(page, server, EUCHRE), position(EUCHRE, "play")
    stage.show(match)
    prefer(page, "One tap", "Keyboard shortcuts")
    said = announcements(page)
    page.keyboard.press("h")
    assert announcements(page) == said
    tap_card(page, *cards_of(match.legal()[0]))
    assert stage.heard(1)[0]["action"] == match.legal()[0]


@pytest.mark.slow
def test_speed_sets_the_pace_of_a_table_of_bots(page, server):
    stage = Stage(page, server, EUCHRE, pace="normal")
    prefer(page, "Fast")
    assert stage.heard(1) == [{"type": "pace", "pace": "fast"}]


@pytest.mark.parametrize("sound", [True, False])
@pytest.mark.slow
def test_a_card_makes_a_sound_unless_sound_is_off(page, server, sound):
    page.add_init_script(COUNT_SOUNDS)
    stage, match = Stage(page, server, SHEEPSHEAD, pace="normal"), position(SHEEPSHEAD, "play")
    stage.show(match)
    prefer(page, *([] if sound else ["Sound"]))
    page.wait_for_function("() => audio.state === 'running'")
    tap_card(page, *cards_of(match.legal()[0]))
    assert page.evaluate("sounds") == sound


@pytest.mark.slow
def test_with_other_people_no_forced_card_is_played_for_you(page, server):
    def forced(cards_left):
        def wanted(view):
            return view.phase == "play" and len(view.legal) == 1 and len(view.cards) == cards_left

        return first(EUCHRE, wanted)

    stage = Stage(page, server, EUCHRE)
    prefer(page, "Play a forced card for me")
    stage.jump_to(forced(3))
    assert stage.heard(1)[0]["action"] == forced(3).legal()[0]

    person = {"name": "Marge", "status": "here", "bot": False, "ready": False}
    stage.change_room(seats=[*stage.room["seats"][:3], person])
    stage.jump_to(forced(2))
    tapping.press(page, "Hint")
    assert stage.heard(2)[1]["type"] == "hint"


@pytest.mark.slow
def test_a_preference_that_cannot_be_saved_says_so(page, server):
    Stage(page, server, EUCHRE)
    page.context.clear_cookies(name="csrftoken")
    for name in ("Menu", "Preferences"):
        tapping.press(page, name)
    page.get_by_text("Large cards").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be saved")
    assert "403" in page.errors.pop()
