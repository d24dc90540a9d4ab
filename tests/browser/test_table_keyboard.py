"""The table as a screen reader gives it: by keys, names and announcements alone."""

import re

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.engine import record
from games.engine.actions import cards_of
from games.engine.cards import card_name
from games.engine.euchre import EUCHRE
from tests.browser import tapping
from tests.browser.positions import opening, position
from tests.browser.staging import Stage, announcements
from tests.playing import SIZED_GAMES

# The log forgets its oldest lines; a listener does not.
LISTEN = """
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.role === "log") heard.push(...[...addedNodes].map((line) => line.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
"""
NEXT_CUE = "(n) => heard.filter((line) => /^(Your turn|Your lead|Score:)/.test(line))[n]"
VERBS = {
    "pass": "passed",
    "order": "(ordered|picked) up",
    "call": "called",
    "discard": "discarded",
    "pick": "picked",
    "bury": "buried",
    "alone": "went alone",
}
EVENT = re.compile(
    r"Score: .*|\w+ (dealt hand .*|played the .*|took the trick|passed|picked|went alone"
    r"|(ordered|picked) up .*|called [^,\d]*|discarded.*|buried .*)\."
)


def go_to(page, name):
    """Arrow along to the button of this name."""
    wanted = page.get_by_role("button", name=re.compile(name)).and_(page.locator(":focus"))
    for _ in range(16):
        page.keyboard.press("ArrowRight")
        if wanted.count():
            return
    raise AssertionError(f"The arrows never reach {name}.")


def answer(page, cue):
    if cue in ("Your turn.", "Your lead."):
        go_to(page, r"^\w+ of \w+(?!.*not playable)")
    elif "to discard" in cue or "to bury" in cue:
        for number in "1234" if "four cards" in cue else "12":
            page.keyboard.press(number)
            page.keyboard.press("Space")
        go_to(page, "^(Discard|Bury)$")
    else:
        go_to(page, "^Pass$" if "or pass" in cue else "^(Order it up|Pick|Call |Go alone)")
    page.keyboard.press("Enter")


def story(written, game):
    """A pattern for each thing that the record says happened, in order."""
    names = ["You", *(name.removesuffix(" (bot)") for name in written["players"][1:])]
    match = record.replay(game, written)
    scores = [0] * game.seats
    for number, hand in enumerate(match.hands, 1):
        yield rf"{names[hand.dealer]} dealt hand {number}\."
        for turn in hand.turns:
            if not turn.action.startswith("play"):
                yield f"{names[turn.seat]} {VERBS[turn.action.split()[0]]}"
        for trick in hand.tricks:
            for play in trick.plays:
                yield rf"{names[play.seat]} played the {card_name(play.card)}\."
            yield rf"{names[trick.winner]} took the trick\."
        # With nobody to call, the summary's first line is the same sentence as the bid.
        if f"{{{hand.result.maker}}} picked." in hand.result.lines:
            yield rf"{names[hand.result.maker]} picked\."
        scores = [sum(pair) for pair in zip(scores, hand.result.changes, strict=True)]
        sides = (
            f"{' and '.join(names[seat] for seat in team)} {scores[team[0]]}".replace(" -", " −")
            for team in game.teams
        )
        yield rf"Score: {', '.join(sides)}\."


@pytest.mark.parametrize("slug", SIZED_GAMES)
@pytest.mark.slow
def test_a_match_by_keyboard_is_announced_as_it_was_recorded(new_page, server, slug):
    game, page = SIZED_GAMES[slug], new_page(has_touch=False)
    page.add_init_script(LISTEN)
    written = record.write(opening(game, hands=2 if game.hand_size <= 6 else 1))
    code = tapping.sit_with_bots(page, server, game.slug, written, seats=game.seats)
    onward = page.get_by_role("button", name=re.compile("^(Next hand|Play again)$"))
    for number in range(200):
        cue = page.wait_for_function(NEXT_CUE, arg=number).json_value()
        if not cue.startswith("Score:"):
            answer(page, cue)
            assert page.evaluate("document.activeElement !== document.body")
            continue
        expect(onward).to_be_focused()
        if onward.text_content() == "Play again":
            break
        page.keyboard.press("Enter")

    heard = page.evaluate("heard")
    # The player's record is fetched, and may or may not have followed yet.
    verdict = [line for line in heard if not line.startswith("Against the")][-1]
    assert re.search(f"won the {game.match_word}|is tied", verdict)
    written = page.request.get(f"/t/{code}/record.json").json()
    events = [line for line in heard if EVENT.fullmatch(line)]
    for pattern, line in zip(story(written, game), events, strict=True):
        assert re.match(pattern, line, re.IGNORECASE)


@pytest.mark.slow
def test_cards_are_named_for_what_they_are_in_this_hand(page, server):
    match = position(EUCHRE, "discard")
    Stage(page, server, EUCHRE).show(match)
    cards = page.get_by_role("group", name="Hand", exact=True).get_by_role("button")
    expect(cards.first).to_have_accessible_name("jack of diamonds, left bower, trump")


def test_keys_read_the_table_out_and_can_be_listed(page, server):
    match = position(EUCHRE, "play")
    Stage(page, server, EUCHRE).show(match)
    readings = {
        "h": "Your hand: ace of hearts; queen of hearts; ace of diamonds; jack of diamonds.",
        "t": "Walter played the nine of diamonds. Marge played the queen of spades. "
        "Otto played the king of diamonds.",
        "r": "Trump: clubs. Maker: you. Picked up: ace of clubs.",
        "s": "Score: you and Marge 3, Walter and Otto 5. So far Walter and Otto took 1 trick.",
    }
    for key, reading in readings.items():
        page.keyboard.press(key)
        assert announcements(page)[-1] == reading
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Read out your hand")


@pytest.mark.slow
def test_focus_stays_on_a_card_while_others_play(page, server):
    stage, match = Stage(page, server, EUCHRE), position(EUCHRE, "trick")
    stage.show(match)
    page.keyboard.press("2")
    chosen = tapping.held(page, tapping.hand(page)[1])
    stage.show(match.act(match.legal()[0]))
    expect(chosen).to_be_focused()


def test_a_repeated_frame_says_nothing_and_missed_frames_are_made_good(page, server):
    stage, match = Stage(page, server, EUCHRE), position(EUCHRE, "trick")
    stage.show(match)
    said = announcements(page)
    stage.show(match)
    assert announcements(page) == said
    missed = []
    for _ in range(2):
        missed += cards_of(match.legal()[0])
        match = match.act(match.legal()[0])
    stage.show(match)
    news = [line for line in announcements(page)[len(said) :] if " played " in line]
    assert [line.split(" played the ")[1] for line in news] == [f"{card_name(c)}." for c in missed]
