"""Blunders that make a partner leave, by kind. Neither `club` nor `expert` makes them."""

import json
import random
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from msgspec import structs

from games.engine.cards import without
from games.engine.game import Match
from games.engine.hand import PLAY
from games.records import files as record_files
from tests.bots.euchre.positions import position
from tests.bots.positions import bots_of, choices, hands, view_of
from tests.bots.sheepshead.positions import after
from tests.bots.test_kernel import minimax
from tests.playing import SIZED_GAMES, random_deal

REPORTED = [
    json.loads(line) for line in Path(__file__).with_name("reported.jsonl").read_text().splitlines()
]
EUCHRE = bots_of(SIZED_GAMES["euchre-4"])

both = pytest.mark.parametrize("level", ["club", "expert"])


@both
@pytest.mark.parametrize("case", REPORTED, ids=[case["name"] for case in REPORTED])
def test_a_reported_blunder_is_not_made(level, case):
    match = record_files.read_one(json.dumps(case["record"]).encode()).match
    answers = {bots_of(match.game).choose(level, view_of(match), seed) for seed in range(3)}
    assert answers <= set(case["acceptable"])


@both
@pytest.mark.parametrize("holding", ["AS 9C TC KD 9D", "AC KC 9S TS 9H", "AD QS JS TC QC"])
def test_an_only_ace_is_not_led_against_a_loner(level, holding):
    view = position("first", holding, "KH", "pass, pass, pass, order alone, discard QD")
    assert f"play {holding[:2]}" not in {EUCHRE.choose(level, view, seed) for seed in range(3)}


@both
@pytest.mark.parametrize("plain", ["QC TC 9D", "AC KD 9D"])
def test_the_left_bower_keeps_its_guard_while_a_loner_is_still_to_play(level, plain):
    story = "pass, pass, pass, order alone, discard 9S, KS"
    view = position("third", f"JD 9H {plain}", "KH", story)
    assert EUCHRE.choose(level, view, 0) not in ("play 9H", "play JD")


@pytest.mark.parametrize(("seat", "story"), [("first", ""), ("third", "pass, pass")])
@pytest.mark.parametrize("holding", ["JH AC KC AD AS", "JH 9H AC AS TD", "JD AH AC AS AD"])
def test_club_does_not_give_the_dealer_a_trump_on_the_strength_of_aces(seat, story, holding):
    assert EUCHRE.club(position(seat, holding, "TH", story)) == "pass"


@pytest.mark.parametrize("score", [(8, 9), (9, 9)])
def test_when_they_need_one_club_takes_up_a_trump_to_its_right_bower(score):
    view = position("dealer", "JS 9H TH QD 9C", "QS", "pass, pass, pass", score)
    assert EUCHRE.club(view) == "order"


@both
def test_with_two_tricks_in_the_left_bower_keeps_its_guard(level):
    story = "pass, pass, pass, order, discard 9D, AC 9C TC QC, 9S TS AS QS, KD TD"
    view = position("first", "JD 9H AC 9S KS", "KH", story)
    assert EUCHRE.choose(level, view, 0) == "play KS"


@pytest.mark.parametrize("led", ["QH", "QS"])
def test_club_schmears_to_a_queen_that_a_blitz_has_made_sure(led):
    cards = {0: "QC QS QH 9D 7C JD", 1: "AC AH 7H 9S 8S 8C"}
    story = f"pick blitz black, bury KS TS, call AC, {led}"
    view = after(story, cards, blind="TS KS", blitz=True)
    assert bots_of(SIZED_GAMES["sheepshead-5"]).club(view) == "play AH"


def hands_that_fit(hand, view):
    """Every way that the cards which a defender or maker of Euchre has not seen could lie."""
    from games.bots.euchre.facts import EuchreFacts

    facts = EuchreFacts(view)

    def dealt(held, seats, left):
        if not seats:
            # The upcard is the dealer's or the discard, which `could_hold` has seen to.
            yield structs.replace(hand, held=tuple(held))
            return
        seat, *others = seats
        may_hold = {card for suit in facts.ranking.suits for card in facts.could_hold(seat, suit)}
        for cards in combinations(sorted(may_hold & set(left)), view.counts[seat]):
            with_these = [cards if other == seat else old for other, old in enumerate(held)]
            yield from dealt(with_these, others, without(left, *cards))

    return dealt(hand.held, facts.others, facts.unseen)


def endings(game, cards):
    """Turns from hands that `club`'s rules play, with so many cards still to come."""
    rng = random.Random(1)
    while True:
        match = Match.new(game, {"seats": game.seats}).deal(random_deal(game, rng))
        while match.to_act is not None:
            view = view_of(match)
            if view.phase == PLAY and len(view.legal) > 1 and sum(view.counts) in cards:
                yield match
            match = match.act(bots_of(game).club(view))


@pytest.mark.slow
def test_when_the_kernel_overrules_a_card_the_engine_proves_it_right():
    overruled = 0
    for match in endings(SIZED_GAMES["euchre-4"], (6, 7)):
        view, seat = view_of(match), match.to_act
        by_rule, counted = EUCHRE.club(view), EUCHRE.choose("club", view, 0)
        if by_rule != counted:
            gains = {
                minimax(hand.after(counted), seat) - minimax(hand.after(by_rule), seat)
                for hand in hands_that_fit(match.hand, view)
            }
            assert min(gains) >= 0 < max(gains)
            if (overruled := overruled + 1) == 2:
                break


@pytest.mark.parametrize("name", ["sheepshead-5", "sheepshead-3", "euchre-3"])
def test_where_each_plays_for_themselves_a_card_is_the_same_whatever_the_score(name):
    game = SIZED_GAMES[name]
    expert, rng = bots_of(game).expert, random.Random(1)
    cards = [match for match in choices(hands(game, 40)) if match.hand.phase == PLAY]
    for view in map(view_of, rng.sample(cards, 6)):
        options = replace(view.options, target=10, hands=None)
        near = tuple(9 * (seat == (view.seat + 1) % game.seats) for seat in range(game.seats))
        level, close = (
            expert.appraise(replace(view, options=options, scores=scores), 0)
            for scores in ((0,) * game.seats, near)
        )
        assert (level.values, level.best) == (close.values, close.best)
