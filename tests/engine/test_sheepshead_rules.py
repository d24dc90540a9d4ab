"""Sheepshead's wider house rules: what they show, what they hide and what they leave behind."""

import random

import pytest

from games.engine import seal
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD
from games.tables import frames
from tests.bots.sheepshead.positions import match_after, under_rare_rules
from tests.engine.test_views import position

CRACKED = "pick, bury TC TS, call AH, crack, pass"
RULES = {"cracking": True, "partner_recrack": True}
LOW_CARDS = "7C 8C 9C TS 7H 8H"


def cracked(partner):
    cards = {0: "QC QS JH JD TC TS", 1: "QH QD JC JS AD TD", partner: "AH"}
    return match_after(CRACKED, cards, blind="7D 8D", **RULES)


def test_a_partner_who_does_not_recrack_looks_like_anyone_else():
    def seen(match):
        while True:
            yield [frames.encode(frames.position(match, seat)) for seat in (None, 0, 1)]
            if match.hand.phase == "play":
                return
            match = match.act("pass")

    first, *others = (list(seen(cracked(partner))) for partner in (2, 3, 4))
    assert len(first) == 4
    assert others == [first, first]


def test_a_partner_who_recracks_is_known_to_all_and_nobody_else_is_asked():
    match = cracked(3).act("pass").act("recrack")
    views = [match.view(seat) for seat in (*range(5), None)]
    assert {(one.phase, one.partner, one.recracker, one.multiplier) for one in views} == {
        ("play", 3, 3, 4)
    }


def test_everyone_is_asked_though_the_picker_is_secretly_alone():
    said = "pick, bury TC TS, call JD, crack, pass"
    match = match_after(said, {0: "JD TC TS"}, partner="jack", **RULES)
    for seat in (2, 3, 4):
        assert (match.to_act, match.legal(), match.view(None).alone) == (seat, ("pass",), False)
        match = match.act("pass")
    assert match.hand.phase == "play"


def test_a_misdeal_shows_the_cards_and_a_waiting_doubler_waits_on():
    deal = match_after("", {2: LOW_CARDS}).hand.deal
    options = {"misdeal": True, "all_pass": "doubler"}
    match = Match.new(SHEEPSHEAD, options, 4, carried={"doublers": 1}).deal(deal)
    assert (match.view(None).phase, match.to_act, match.legal()) == ("misdeal", 2, ("misdeal",))
    match = match.act("misdeal")
    assert match.view(None).exposed
    assert (match.hands_scored, match.carried_into(1)) == (0, {"doublers": 1})


def test_what_is_a_misdeal_follows_the_trump_suit():
    assert match_after("", {2: LOW_CARDS}, misdeal=True, trump_suit="C").hand.phase == "pick"


def test_a_schwanzer_counts_as_played_and_says_how_a_tie_was_settled():
    match = position("schwanzer: a tie goes against the best trump")
    assert match.hands_scored == 1
    assert match.hand.result.lines[1:3] == (
        "The counts were 3 for {0}, 5 for {1}, 7 for {3}, 3 for {4} and 7 for {5}.",
        "Of those level, {5} had the best trump, the queen of clubs.",
    )


@pytest.mark.parametrize(("trump", "left_out"), [("D", {"7S", "7C"}), ("C", {"7S", "7D"})])
def test_the_seal_shuffles_the_pack_of_four_with_partners(trump, left_out):
    match = Match.new(SHEEPSHEAD, {"seats": 4, "four_handed": "partners", "trump_suit": trump})
    deal = seal.next_deal(match, bytes(32))
    assert [len(cards) for cards in (*deal.hands, deal.rest)] == [7, 7, 7, 7, 2]
    assert set(SHEEPSHEAD.pack).difference(deal.rest, *deal.hands) == left_out


def test_a_moster_that_is_decided_scores_the_same_however_it_is_played():
    rng, decided = random.Random(1), 0
    for positions in under_rare_rules("nobody picks", 48):
        in_play = (one for one in positions if one.hand.phase == "play")
        if match := next((one for one in in_play if one.game.is_decided(one.hand)), None):
            decided += 1
            for _ in range(10):
                hand = match.hand
                while not hand.result:
                    hand = hand.after(rng.choice(hand.legal()))
                assert hand.result.changes == positions[-1].hand.result.changes
    assert decided > 3
