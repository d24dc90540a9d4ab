"""What a tap does before the server has answered, and what each answer does to it."""

import re

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.engine.actions import cards_of
from games.engine.cards import card_name
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests.browser.positions import position
from tests.browser.staging import Stage, announcements
from tests.browser.tapping import hand, held, press, tap_card


def staged(page, server, game, **room):
    """The stage, the match and a legal card, when seat 0 is last to play to a trick."""
    stage, match = Stage(page, server, game, **room), position(game, "play")
    stage.show(match)
    return stage, match, cards_of(match.legal()[0])[0]


def on_table(page, card):
    return page.locator(f'.played [data-card="{card}"]')


def act(stage, card):
    return {"type": "act", "seq": stage.seq, "action": f"play {card}"}


def test_a_tap_shows_at_once_and_is_undone_when_refused(page, server):
    stage, _, card = staged(page, server, SHEEPSHEAD)
    before = hand(page)
    at_once = """(button, card) => {
      button.click();
      return document.querySelectorAll(`.played [data-card="${card}"]`).length;
    }"""
    assert held(page, card).evaluate(at_once, card) == 1
    assert card not in hand(page)
    assert stage.heard(1) == [act(stage, card)]

    stage.tell({"type": "error", "code": "slow_down", "message": "That cannot be saved just now."})
    expect(page.locator(".felt-prompt")).to_have_text("That cannot be saved just now.")
    assert hand(page) == before
    assert on_table(page, card).count() == 0
    assert not any(line.startswith("You played") for line in announcements(page))
    tap_card(page, card)
    assert stage.heard(2) == [act(stage, card)] * 2


@pytest.mark.slow
def test_a_tap_is_sent_again_when_the_table_changed_but_nobody_moved(page, server):
    stage, match, card = staged(page, server, SHEEPSHEAD)
    tap_card(page, card)
    stage.heard(1)
    stage.send(match)
    stage.tell({"type": "error", "code": "stale", "message": "The table has moved on."})
    assert stage.heard(2)[1] == act(stage, card)
    expect(on_table(page, card)).to_be_visible()


def test_a_tap_lost_with_the_connection_is_sent_again(page, server):
    stage, match, card = staged(page, server, SHEEPSHEAD)
    tap_card(page, card)
    stage.heard(1)
    stage.drop()
    stage.send(match)
    assert stage.heard(2)[1] == act(stage, card)


def test_a_euchre_card_is_lifted_put_back_and_played_by_tapping_the_table(page, server):
    stage, _, card = staged(page, server, EUCHRE)
    tap_card(page, card)
    expect(held(page, card)).to_have_attribute("aria-pressed", "true")
    tap_card(page, card)
    expect(page.locator(".held[aria-pressed]")).to_have_count(0)
    page.locator(".felt-middle").tap(position={"x": 5, "y": 5})
    assert card in hand(page)
    tap_card(page, card)
    page.locator(".felt-middle").tap(position={"x": 5, "y": 5})
    assert stage.heard(1) == [act(stage, card)]


@pytest.mark.slow
def test_a_card_is_played_by_dragging_it_to_the_table(page, server):
    stage, _, card = staged(page, server, EUCHRE)
    held(page, card).drag_to(
        page.locator(".felt-hand"), target_position={"x": 2, "y": 99}, force=True
    )
    assert card in hand(page)
    held(page, card).drag_to(page.locator(".felt-middle"))
    assert stage.heard(1) == [act(stage, card)]


def test_a_card_that_cannot_be_played_says_why(page, server):
    stage, match, _ = staged(page, server, EUCHRE)
    card, why = next(iter(match.view(0).why_not.items()))
    tap_card(page, card)
    expect(page.locator(".felt-prompt")).to_have_text(why)
    assert (announcements(page)[-1], stage.sent) == (why, [])


@pytest.mark.slow
def test_a_finished_trick_stays_and_can_be_looked_at_afterwards(page, server):
    page.clock.install(time=0)
    stage, match, card = staged(page, server, EUCHRE, pace="normal")
    page.clock.pause_at(3600)
    after = match.act(f"play {card}")
    stage.send(after)
    expect(page.locator(".played.winning")).to_have_count(1)
    page.clock.run_for(1000)
    assert page.locator(".played:not(.leaving)").count() == 4
    page.clock.resume()
    expect(page.locator(".played")).to_have_count(0)
    press(page, "Last trick")
    shown = page.get_by_role("dialog", name="Last trick").get_by_role("img")
    assert [one.get_attribute("aria-label") for one in shown.all()] == [
        card_name(play.card) for play in after.hand.tricks[-1].plays
    ]


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
@pytest.mark.slow
def test_a_card_glides_unless_motion_is_reduced(new_page, server, motion, glides):
    page = new_page(reduced_motion=motion)
    _, _, card = staged(page, server, SHEEPSHEAD, pace="normal")
    moving = """(button, card) => {
      button.click();
      return document.querySelector(`.played [data-card="${card}"]`).getAnimations().length > 0;
    }"""
    assert held(page, card).evaluate(moving, card) == glides


def test_the_tab_says_when_it_is_your_turn(page, server):
    stage, _, _ = staged(page, server, SHEEPSHEAD)
    expect(page).to_have_title(re.compile("^● Your turn"))
    stage.jump_to(position(SHEEPSHEAD, "trick"))
    expect(page).to_have_title(re.compile("^Sheepshead"))


@pytest.mark.slow
def test_at_a_closed_table_it_is_nobodys_turn(page, server):
    stage, match, _ = staged(page, server, EUCHRE)
    stage.change_room(status="closed")
    stage.show(match, legal=[])
    expect(page.locator(".table-banners")).to_contain_text("This table is closed.")
    expect(page.locator(".felt-prompt")).to_be_empty()
    assert page.locator(".to-act").count() == 0


@pytest.mark.slow
def test_a_stalled_table_says_so_once_however_often_the_page_reconnects(page, server):
    stage, _, _ = staged(page, server, EUCHRE)
    said = len(announcements(page))
    stage.greeting = {"type": "stalled", "stalled": True}
    for _ in range(2):
        stage.drop()
    expect(page.locator(".table-banner:visible")).to_contain_text("The table is waiting")
    stage.greeting = None
    stage.drop()
    expect(page.locator(".table-banner:visible")).to_have_count(0)
    news = [line for line in announcements(page)[said:] if line.startswith("The table")]
    assert news == [
        "The table is waiting for the site’s database. Nothing is lost.",
        "The table carries on.",
    ]


def test_a_name_stays_text(page, server):
    name = "<b>{0}</b> {AC}"
    staged(page, server, EUCHRE, names=["Ann", name, "Marge", "Otto"])
    expect(page.locator('[data-place="left"] .plate-name')).to_have_text(name)
    page.keyboard.press("t")
    assert announcements(page)[-1].startswith(f"{name} played")
