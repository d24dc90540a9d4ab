"""Ending a hand early, held against the engine's own play of other deals that fit."""

import random
from itertools import permutations

import pytest

from games.catalog import CATALOG
from games.engine import record
from games.engine.claims import claim
from tests.playing import SIZED_GAMES, play_through, random_action, random_options
from tests.secrecy import reshuffled

every_game = pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)


@pytest.fixture(params=[1, pytest.param(6, marks=pytest.mark.slow)], ids=["quick", "thorough"])
def effort(request):
    return request.param


def in_play(game, rng, hands):
    for _ in range(hands):
        options = random_options(game, rng, game.seats) | {"hands": 1}
        played = play_through(game, rng, options, mostly_sensible)
        yield from (one for one in played if one.hand.phase == "play")


def mostly_sensible(match, rng):
    """Random play seldom leaves anyone with the winners."""
    if len(match.legal()) == 1 or rng.random() < (0.1 if match.hand.phase == "play" else 0.3):
        return random_action(match, rng)
    return CATALOG[match.game.slug].bots.club(match.view(match.to_act))


def can_be_beaten(hand, order):
    """Tries every legal play of each other seat in turn: nobody needs help to win a trick."""
    claimer, before, safe = hand.to_act, len(hand.tricks), set()

    def beats(hand, rival, order):
        if any(trick.winner != claimer for trick in hand.tricks[before:]):
            return True
        if hand.result:
            return False
        if hand.to_act == claimer:
            # The same cards, thrown in another order, leave the same position.
            if (position := (hand.held, hand.trick, rival)) in safe:
                return False
            safe.add(position)
            assert f"play {order[0]}" in hand.legal()
            return beats(hand.after(f"play {order[0]}"), rival, order[1:])
        tries = hand.legal() if hand.to_act == rival else hand.legal()[:1]
        return any(beats(hand.after(action), rival, order) for action in tries)

    return any(beats(hand, rival, order) for rival in hand.playing if rival != claimer)


def deals_that_fit(match, seat, rng, count):
    """This one, and then a walk among others."""
    for _ in range(count):
        yield match
        match = reshuffled(match, seat, rng) or match
        if getattr(match.hand, "discard", None) and seat != match.hand.dealer:
            match = with_another_discard(match, rng)


def with_another_discard(match, rng):
    """Reshuffling leaves the upcard alone, since all saw it; but not whether it was kept."""
    hand, written = match.hand, record.write(match)
    actions, other = written["hands"][-1]["actions"], (hand.discard, *hand.held[hand.dealer])
    actions[actions.index(f"discard {hand.discard}")] = f"discard {rng.choice(other)}"
    try:
        return record.replay(match.game, written)
    except record.RecordError:
        return match


def endings(hand, rng, count):
    for _ in range(count):
        ending = hand
        while not ending.result:
            ending = ending.after(rng.choice(ending.legal()))
        yield ending.result.changes


@every_game
def test_no_claim_can_be_beaten_in_a_deal_that_fits(game, effort):
    rng = random.Random(1)
    claims = (one for one in in_play(game, rng, 2000) if len(claim(one)) > 1)
    for _ in range(6 * effort):
        match = next(claims)
        order = claim(match)
        for other in deals_that_fit(match, match.to_act, rng, 8):
            assert claim(other) == order
            assert not can_be_beaten(other.hand, order)


@pytest.mark.parametrize("name", ["euchre-3", "euchre-4", "sheepshead-3", "sheepshead-5"])
def test_with_two_tricks_left_no_claim_is_withheld_unless_a_deal_beats_it(name, effort):
    rng, game, withheld = random.Random(2), SIZED_GAMES[name], 0
    for _ in range(8 * effort):
        for match in play_through(game, rng, {"seats": game.seats, "hands": 1}):
            hand, seat = match.hand, match.to_act
            on_lead = hand.phase == "play" and not hand.trick
            if on_lead and len(hand.held[seat]) == 2 and not claim(match):
                withheld += 1
                for order in permutations(hand.held[seat]):
                    deals = deals_that_fit(match, seat, rng, 3000)
                    assert f"play {order[0]}" not in hand.legal() or any(
                        can_be_beaten(other.hand, order) for other in deals
                    )
    assert withheld > effort


@every_game
def test_a_decided_hand_scores_the_same_however_it_is_played(game, effort):
    rng = random.Random(3)
    positions = in_play(game, rng, 2000)
    for _ in range(2 * effort):
        match = next(one for one in positions if game.is_decided(one.hand))
        for other in deals_that_fit(match, None, rng, 6):
            assert game.is_decided(other.hand)
            assert len(set(endings(other.hand, rng, 12))) == 1
        next(one for one in positions if not one.hand.tricks)


def test_euchre_is_decided_by_a_euchre_or_by_three_tricks_to_one():
    game, seen = SIZED_GAMES["euchre-4"], set()
    for match in in_play(game, random.Random(4), 40):
        hand = match.hand
        makers = sum(hand.taken[hand.maker % 2 :: 2])
        defenders = len(hand.tricks) - makers
        defended_alone, rules = hand.lone_defender is not None, hand.options
        four_anyway = defended_alone or (hand.alone and rules.euchred_loner == 4)
        euchred = defenders >= 3 and (makers > 0 or four_anyway or not rules.super_euchre)
        assert game.is_decided(hand) == (euchred or (makers >= 3 and defenders >= 1))
        seen.add((makers, defenders))
    assert seen >= {(0, 3), (3, 0), (3, 1), (2, 2), (4, 0)}


def euchre_with(deal, rest, actions):
    hand = {"deal": [cards.split() for cards in deal], "rest": rest.split()}
    written = {"dealer": 3, "hands": [hand | {"actions": actions.split(", ")}]}
    return record.replay(SIZED_GAMES["euchre-4"], written)


def test_a_lone_higher_trump_falls_under_the_bowers():
    deal = ["JH JD AH QH TH", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD"]
    match = euchre_with(deal, "AC KH 9H AS", "pass, pass, pass, pass, call H")
    assert claim(match) == ("JH", "JD", "AH", "QH", "TH")


def test_a_card_that_was_turned_down_is_no_threat_and_one_taken_up_is():
    deal = ["JH JD AH KH KC", "9C TC JC QC QH", "9S TS JS QS KS", "9D TD QD KD AD"]
    assert claim(euchre_with(deal, "AC TH 9H AS", "pass, pass, pass, pass, call H"))
    assert not claim(euchre_with(deal, "AS TH 9H AC", "pass, pass, pass, pass, call H"))
    deal = ["AH KH QH TH JD", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD"]
    assert not claim(euchre_with(deal, "JH AC 9H AS", "order, discard JH"))
