"""Whole matches and every kind of decision, by tapping, against a real server."""

import re

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from games.catalog import GAMES
from games.engine import record
from games.engine.actions import cards_of
from games.engine.cards import SUIT_NAMES, card_name
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from tests import prepared
from tests.browser import tapping
from tests.browser.positions import opening, position
from tests.browser.tapping import hand, held, press, tap_card
from tests.programs import program
from tests.rig.processes import Postgres


def sit_at(page, server, game, phase):
    match = position(game, phase)
    code = tapping.sit_with_bots(page, server, game.slug, record.write(match), seat=0)
    return match, code


def stored(page, game, code):
    return record.replay(game, page.request.get(f"/t/{code}/record.json").json())


def in_sight(page):
    parts = page.locator(".felt-head, .felt-seat").all_inner_texts()
    return hand(page), parts


def finish_hand(page, game, code):
    """Play the hand out, and return it as the server recorded it."""
    tapping.play_hand(page)
    return stored(page, game, code).hand


@pytest.mark.parametrize("slug", GAMES)
@pytest.mark.slow
def test_a_whole_match_with_a_reload_in_the_middle(page, server, slug):
    game = GAMES[slug]
    code = tapping.sit_with_bots(page, server, slug, record.write(opening(game, target=5)))
    while len(hand(page)) > 3 or not page.locator(".held.legal").count():
        tapping.take_turn(page, bold=True)
        page.locator(tapping.MY_TURN).first.wait_for()
    before = in_sight(page)
    page.reload()
    page.locator(tapping.MY_TURN).first.wait_for()
    assert in_sight(page) == before
    tapping.play_match(page)

    match = stored(page, game, code)
    assert match.winners
    totals = page.locator(".summary-scores .score-total b").all_text_contents()
    assert [int(total.replace("−", "-")) for total in totals] == sorted(
        (match.scores[team[0]] for team in game.teams), reverse=True
    )
    press(page, "Play again")
    expect(page.locator(tapping.MATCH_OVER)).to_have_count(0)


@pytest.mark.slow
def test_a_farmer_swaps_three_cards_for_the_kitty(page, server):
    match, code = sit_at(page, server, EUCHRE, "first round")
    low = cards_of(match.legal()[-1])
    press(page, "Swap")
    for card in low:
        tap_card(page, card)
    press(page, "Swap these")
    expect(page.locator(".held.fresh")).to_have_count(3)
    assert set(match.hand.deal.rest[1:]) < set(hand(page))
    assert finish_hand(page, EUCHRE, code).swapped == low


@pytest.mark.slow
def test_the_second_round_takes_a_suit_and_then_alone(page, server):
    match, code = sit_at(page, server, EUCHRE, "second round")
    suit = match.legal()[0][-1]
    expect(page.get_by_role("button", name="Alone")).to_be_disabled()
    press(page, SUIT_NAMES[suit])
    press(page, "Alone")
    played = finish_hand(page, EUCHRE, code)
    assert (played.maker, played.trump, played.alone) == (0, suit, True)


@pytest.mark.slow
def test_an_under_card_is_chosen_and_marked(page, server):
    match, code = sit_at(page, server, SHEEPSHEAD, "under")
    ace, under = cards_of(match.legal()[-1])
    press(page, f"Call {card_name(ace)}")
    tap_card(page, under)
    press(page, "Put under")
    expect(held(page, under)).to_have_accessible_name(re.compile("under card"))
    expect(page.locator(".felt-facts")).to_contain_text("under")
    played = finish_hand(page, SHEEPSHEAD, code)
    assert (played.called, played.under) == (ace, under)


@pytest.mark.slow
def test_a_bury_that_leaves_no_partner_is_warned_of(page, server):
    match, code = sit_at(page, server, SHEEPSHEAD, "bury")
    bury = cards_of(match.view(0).lonely_buries[0])
    assert len(hand(page)) == 8
    for card in bury:
        tap_card(page, card)
    expect(page.locator(".felt-prompt")).to_contain_text("you would have to go alone")
    press(page, "Bury anyway")
    press(page, "Go alone")
    assert finish_hand(page, SHEEPSHEAD, code).bury == bury


@pytest.mark.slow
def test_a_leaster(page, server):
    _, code = sit_at(page, server, SHEEPSHEAD, "leaster")
    press(page, "Pass")
    expect(page.locator(".felt-facts")).to_contain_text("Leaster")
    assert finish_hand(page, SHEEPSHEAD, code).leaster
    expect(page.locator(".felt-summary")).to_contain_text("had the fewest points")


@pytest.mark.slow
def test_a_crack_shows_in_the_stakes_and_the_arithmetic(page, server):
    _, code = sit_at(page, server, SHEEPSHEAD, "crack")
    press(page, "Crack")
    expect(page.locator(".felt-score")).to_contain_text(re.compile("Stakes×[24]"))
    assert finish_hand(page, SHEEPSHEAD, code).cracker == 0
    expect(page.locator(".summary-stake")).to_contain_text(re.compile("[Cc]rack ×2"))


def test_a_hint_names_a_legal_card_and_says_why(page, server):
    match, code = sit_at(page, server, EUCHRE, "play")
    press(page, "Hint")
    card = page.locator(".held.suggested [data-card]").get_attribute("data-card")
    assert f"play {card}" in match.legal()
    expect(page.locator(".felt-prompt")).to_have_text(
        re.compile(rf"^Play the {card_name(card)}\. \w")
    )
    tapping.play_card(page, card)
    expect(page.locator(".suggested")).to_have_count(0)
    assert finish_hand(page, EUCHRE, code).turns[len(match.hand.turns)].action == f"play {card}"


@pytest.mark.slow
def test_n_asks_before_it_abandons_a_match(page, server):
    match, _ = sit_at(page, server, EUCHRE, "play")
    page.keyboard.press("n")
    press(page, "Keep playing")
    assert set(hand(page)) == set(match.view(0).holding)
    page.keyboard.press("n")
    press(page, "New match")
    expect(page.locator(".felt-score")).to_contain_text("Us0Them0")


@pytest.mark.slow
def test_the_rules_open_at_the_table_and_say_what_is_in_force(page, server):
    sit_at(page, server, SHEEPSHEAD, "pick")
    press(page, "Rules")
    rules = page.get_by_role("dialog", name="Rules")
    rules.get_by_role("heading", name="Scoring").wait_for()
    for phrase in position(SHEEPSHEAD, "pick").options.in_force().values():
        expect(rules.get_by_role("link", name=phrase)).to_be_visible()
    press(page, "Close")
    expect(page.get_by_role("button", name="Rules")).to_be_focused()


@pytest.mark.slow
def test_the_table_waits_for_its_database_and_then_carries_on(new_page, new_server):
    program("initdb")
    with (
        Postgres() as database,
        new_server(DATABASE_URL=prepared.postgres_database(database)) as server,
    ):
        page = new_page(base_url=server.url)
        match, _ = sit_at(page, server, SHEEPSHEAD, "play")
        (card,) = cards_of(match.legal()[0])
        database.stop()
        tap_card(page, card)
        waiting = page.locator(".table-banners").get_by_text("The table is waiting")
        expect(waiting).to_be_visible()
        database.start()
        expect(waiting).to_have_count(0)
        log = page.get_by_role("log", name="What has happened")
        expect(log).to_contain_text(f"You played the {card_name(card)}.")
        page.goto("about:blank")


@pytest.mark.parametrize("way", ["play", pytest.param("invite", marks=pytest.mark.slow)])
def test_a_first_visit_is_light_and_all_from_this_host(page, server, way):
    client, requests = server.client(), []
    code = getattr(client, way)("sheepshead")
    tapping.log_in_as(page, client)
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(f"/t/{code}/")
    page.locator("#card-back").wait_for(state="attached")
    page.wait_for_load_state("networkidle")
    assert [one.url for one in requests if not one.url.startswith(server.url)] == []
    sizes = [one.sizes() for one in requests]
    transferred = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"A first visit: {transferred} bytes in {len(requests)} requests.")
    assert 30_000 < transferred < 150_000
