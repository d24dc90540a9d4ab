"""Euchre's wider house rules: the pack, what each seat is told, and ending a hand early."""

import random

import pytest

from games.engine import record, seal
from games.engine.claims import claim
from games.engine.decisions import decisions
from games.engine.errors import Illegal
from games.engine.euchre import EUCHRE
from games.engine.game import Match
from games.tables import frames
from tests.playing import random_action

DEAL = ("JD 9H AD KS 9C", "JH AH KH TD TC", "QH TH KD QD AS", "AC KC QC JC JS")
ROUND = "pass, pass, pass, pass"


def euchre(actions="", rest="9S 9D TS QS", deal=DEAL, **options):
    """Seat 3 deals."""
    hand = {"deal": [cards.split() for cards in deal], "rest": rest.split()}
    hand["actions"] = actions.split(", ") if actions else []
    return record.replay(EUCHRE, {"options": options, "dealer": 3, "hands": [hand]})


def with_benny_up(actions="", **options):
    return euchre(actions, "BY 9S 9D TS QS", benny=True, **options)


def sent(match, seat):
    return frames.encode(frames.position(match, seat))


def test_the_pack_the_deal_the_seal_and_the_ranking_follow_the_options():
    rng, match = random.Random(1), Match.new(EUCHRE, {"low_card": 7, "benny": True, "hands": 4})
    assert (len(EUCHRE.pack), len(match.game.pack)) == (24, 33)
    while not match.winners:
        if match.needs_deal:
            match = match.deal(seal.next_deal(match, bytes(32)))
            assert match.hand.deal.rest == tuple(
                seal.shuffled(match.game, bytes(32), len(match.hands) - 1)[20:]
            )
        match = match.act(random_action(match, rng))
        view = match.view(0)
        assert view.rest_size == 13
        assert not view.trump or view.trumps[::9] == ("BY", "7" + view.trump)
    assert record.replay(EUCHRE, record.write(match)) == match


@pytest.mark.parametrize(("call", "hand"), [("high", "KS 9H 9C AD JD"), ("low", "KS 9H 9C JD AD")])
def test_no_trump_has_no_bowers_and_sorts_the_best_card_first(call, hand):
    match = euchre(f"{ROUND}, CALL {call.upper()}", no_trump="high_low")
    view = match.view(0)
    assert (view.trump, view.trumps, " ".join(view.holding)) == (call, (), hand)
    assert all((held.suit, held.note) == (held.card[1], "") for held in view.cards)
    while match.legal():
        match = match.act(match.legal()[0])
    assert f"called no-trump {call}" in match.hand.result.lines[0]


def test_a_dealer_who_must_call_on_benny_is_sent_none_of_their_cards():
    match = with_benny_up()
    view = match.view(3)
    assert (view.cards, view.order, view.counts, view.upcard_is) == ((), (), (5,) * 4, "up")
    assert view.legal == ("call C", "call D", "call H", "call S")
    assert not any(card in str(sent(match, 3)) for card in match.hand.held[3])
    assert len(match.view(0).cards) == len(match.view(3, open_cards=True).cards) == 5
    assert match.act("call C").view(3).holding == ("BY", "JC", "JS", "AC", "KC", "QC")


def test_no_refusal_tells_that_dealer_what_they_hold():
    for card in ("AC", "AH"):
        with pytest.raises(Illegal, match=r'^Seat 3 cannot "discard" now, only "call"\.$'):
            with_benny_up().act(f"discard {card}")


def test_the_call_on_benny_is_no_decision_to_grade():
    match = with_benny_up("call C, discard QC, alone")
    assert [one.played for one in decisions(match, 3)] == ["discard QC", "alone"]


def test_only_the_pair_know_the_gift_and_only_the_loner_the_discard():
    def after(gift, discard):
        return euchre(f"{ROUND}, pass, call H alone, {gift}, {discard}", partners_best=True)

    match = after("give AC", "discard TD")
    known = [(view.gift, view.loner_discard) for view in map(match.view, (0, 1, 2, 3, None))]
    assert known == [(None, None), ("AC", "TD"), (None, None), ("AC", None), (None, None)]
    for seat in (0, 2, None):
        assert sent(after("give JS", "discard JS"), seat) == sent(match, seat)
    assert sent(after("give AC", "discard AC"), 3) == sent(match, 3)
    aside = match.view(0, open_cards=True).exposed.aside
    assert (aside["Partner's best"], aside["Loner's discard"]) == (("AC",), ("TD",))


def test_nobody_else_can_tell_whether_the_dealer_gave_the_upcard():
    one, other = (
        euchre(f"pass, order alone, give {card}, discard TD", partners_best=True)
        for card in ("9S", "JS")
    )
    assert one.view(0).upcard_is == "taken"
    assert all(sent(one, seat) == sent(other, seat) for seat in (0, 2, None))


def test_an_upcard_that_the_dealer_may_have_given_to_the_loner_is_a_threat():
    deal = ("JD AH KH QH TH", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD")
    bids = "pass, order alone"
    assert claim(euchre(bids, "JH AC 9H AS", deal))
    kept = euchre(f"{bids}, give 9D, discard 9D", "JH AC 9H AS", deal, partners_best=True)
    assert not claim(kept)


def test_a_super_euchre_is_played_for_until_the_makers_take_a_trick():
    deal = ("JH JD AH KH QH", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD")
    for rule in (False, True):
        match = euchre(f"{ROUND}, pass, call H", "AC TH 9H AS", deal, super_euchre=rule)
        for _ in range(12):
            match = match.act(match.legal()[0])
        assert match.game.is_decided(match.hand) != rule
    while match.legal():
        match = match.act(match.legal()[0])
    assert (match.hand.result.headline, match.scores) == ("A super euchre", (4, 0, 4, 0))


def test_there_is_no_misdeal_when_benny_is_turned_up():
    deal = ("9H TH 9C TC TD", "JH AH KH JD AD", "QH KS KD QD AS", DEAL[3])
    low = euchre("", "9S BY 9D TS QS", deal, benny=True, misdeal=True)
    assert (low.to_act, low.legal(), low.view(1).upcard_is) == (0, ("misdeal",), "up")
    assert with_benny_up(deal=deal, misdeal=True).to_act == 3
