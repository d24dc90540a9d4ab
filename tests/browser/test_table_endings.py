"""How a hand ends on the page: early, from the player's side, and with its moment."""

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.engine import record
from games.engine.actions import cards_of
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.browser import tapping
from tests.browser.positions import FOR_SEVEN, FOR_THREE, first, opening, position
from tests.browser.staging import LONG_NAMES, NAMES, Stage, announcements
from tests.browser.tapping import press, tap_card

OVERFLOW = "(body) => body.scrollHeight - body.clientHeight"
FLOURISHES = "document.getAnimations().filter((one) => one.id === 'flourish')"


def played_out(match):
    while not match.hand.result:
        match = match.act(match.legal()[0])
    return match


def lost_as_a_defender(view):
    result = view.result
    return result and result.made and result.changes[0] < 0 and not view.winners


def euchred_them(view):
    return view.result and "euchred" in view.result.tags and view.result.changes[0]


def lost_a_leaster(view):
    return view.result and "leaster" in view.result.tags and view.result.changes[0] < 0


def test_an_ending_says_first_what_happened_to_me_and_folds_the_sentences(page, server):
    match = first(SHEEPSHEAD, lost_as_a_defender)
    result = match.hand.result
    theirs = sum(result.card_points[seat] for seat in {result.maker, result.partner} - {None})
    Stage(page, server, SHEEPSHEAD).show(match)
    headline = f"You lost, {120 - theirs} to {theirs}"
    expect(page.locator(".summary-head h2")).to_have_text(headline)
    pickers = [NAMES[seat] for seat in (result.maker, result.partner) if seat is not None]
    expect(page.locator(".points-chart p span")).to_have_text(" and ".join(pickers))
    expect(page.locator(".points-mark")).to_have_text([str(mark) for mark in result.marks])
    bury = page.locator(".summary-aside [data-card]")
    assert bury.evaluate_all("all => all.map((one) => one.dataset.card)") == list(match.hand.bury)
    expect(page.locator(".summary-story")).to_be_hidden()
    assert f"{headline}." in announcements(page)
    assert any(line.startswith("The bury was") for line in announcements(page))


@pytest.mark.slow
@pytest.mark.parametrize("game", [EUCHRE, SHEEPSHEAD], ids=lambda game: game.slug)
def test_every_ending_fits_a_small_phone(new_page, server, game):
    page = new_page(reduced_motion="reduce")
    stage = Stage(page, server, game, LONG_NAMES, seal=None)
    endings = [position(game, "summary"), position(game, "result")]
    if game is SHEEPSHEAD:
        endings += [first(game, lost_a_leaster), position(FOR_SEVEN, "summary")]
        endings += [position(FOR_THREE, "summary")]
    for match in endings:
        stage.jump_to(match)
        for width, height in ((360, 640), (320, 568), (640, 360)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator(".summary-body").evaluate(OVERFLOW) == 0, (width, match.hand.result)


def test_the_end_of_a_match_has_room_for_a_private_tables_buttons(new_page, server):
    page = new_page(reduced_motion="reduce")
    Stage(page, server, EUCHRE, seal=None).show(position(EUCHRE, "result"))
    page.locator(".summary-slot").evaluate("""(slot) => {
      for (const textContent of ["Change seats or rules", "Change partners"])
        slot.prepend(Object.assign(slot.lastChild.cloneNode(), { textContent }));
    }""")
    for width, height, rows in ((360, 640, 2), (320, 568, 2), (640, 360, 1)):
        page.set_viewport_size({"width": width, "height": height})
        tops = [one.bounding_box()["y"] for one in page.locator(".summary-slot .button").all()]
        assert (len(tops), len(set(tops))) == (4, rows), width
        assert page.locator(".summary-body").evaluate(OVERFLOW) == 0, width


def only_one_card_follows(view):
    return view.phase == "play" and len(view.legal) == 1 and len(view.cards) == 3


def test_no_dead_taps(page, server):
    stage, forced = Stage(page, server, EUCHRE, pace="normal"), first(EUCHRE, only_one_card_follows)
    stage.show(forced)
    tap_card(page, *cards_of(forced.legal()[0]))
    assert stage.heard(1)[0]["action"] == forced.legal()[0]

    match = position(EUCHRE, "trick")
    for count, (offer, label, message) in enumerate(
        [
            ({"skip": True}, "Skip to the result", "skip"),
            ({"finish": "decided"}, "Play it out", "finish"),
            ({"finish": "claim"}, "The rest are mine", "finish"),
        ],
        2,
    ):
        stage.jump_to(match, **offer)
        press(page, label)
        assert stage.heard(count)[-1] == {"type": message, "seq": stage.seq}

    page.clock.install(time=0)
    page.clock.pause_at(3600)
    played = sum(len(trick.plays) for trick in match.hand.tricks)
    stage.send(played_out(match), finished={"seat": 1, "how": "claim", "played": played})
    remaining = page.get_by_role("region", name="The remaining cards")
    expect(remaining).to_contain_text("Walter claimed the rest.")
    shown = remaining.locator("[data-card]").evaluate_all(
        "all => all.map((one) => one.dataset.card)"
    )
    playing = [seat for seat in range(4) if seat not in match.hand.sitting_out]
    assert sorted(shown) == sorted(card for seat in playing for card in match.hand.held[seat])
    expect(page.locator(".felt-summary")).to_be_hidden()
    remaining.click()
    expect(page.locator(".felt-summary")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_deal_a_euchre_and_the_points_move_unless_motion_is_reduced(new_page, server, motion):
    page, moves = new_page(reduced_motion=motion), motion != "reduce"
    stage = Stage(page, server, EUCHRE, pace="normal")
    page.evaluate("""() => {
      window.seen = [];
      new MutationObserver((changes) => seen.push(...changes.flatMap(({ addedNodes }) =>
        [...addedNodes].map((one) => one.className + one.textContent))
      )).observe(document.querySelector(".felt"), { childList: true, subtree: true });
    }""")
    stage.show(opening(EUCHRE))
    assert page.evaluate("seen").count("flying card-back") == (8 if moves else 0)

    ended = first(EUCHRE, euchred_them)
    stage.jump_to(list(ended.positions(len(ended.hands) - 1))[-2])
    stage.show(ended)
    expect(page.locator(".summary-head")).to_contain_text("You won")
    assert "ribbon clippedEuchre!" in page.evaluate("seen")
    assert ("flying counter" in page.evaluate("seen")) == moves
    running = f"(head) => (head.click(), {FLOURISHES}.length)"
    assert page.locator(".summary-head").evaluate(running) == 0


@pytest.mark.slow
def test_a_match_ends_with_my_record_and_its_replay_keeps_its_names(page, server):
    written = record.write(opening(EUCHRE, hands=1))
    code = tapping.sit_with_bots(page, server, "euchre", written, seat=0, name="Ann", level="club")
    tapping.play_match(page, bold=True)
    won = int(page.locator(".felt-summary").get_attribute("data-outcome") == "won")
    expect(page.locator(".summary-record")).to_have_text(f"Against the club bots: won {won} of 1")

    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(
        page.get_by_role("link", name="Review this hand").get_attribute("href").split("&")[0]
        + "&seat=1"
    )
    trying = page.get_by_role("button", name="Try it from here")
    expect(trying).to_be_in_viewport(ratio=1)
    names = page.locator(".plate-name").all_text_contents()
    assert names[0] == "Ann"
    trying.click()
    page.wait_for_url(lambda url: code not in url)
    expect(page.locator(".plate-name")).to_have_text([names[0], "You", *names[2:]])
