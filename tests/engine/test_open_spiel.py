"""OpenSpiel as a second opinion on Euchre. `OPEN_SPIEL_HANDS` sets how many hands are compared."""

import os
import random

import pytest

from games.engine.euchre import EUCHRE
from games.engine.game import Match
from tests.playing import random_action, random_deal
from tests.programs import missing

PASS, FIRST_SUIT, ALONE, WITH_PARTNER = 24, 25, 29, 30


def number(card):
    return "9TJQKA".index(card[0]) * 4 + "CDHS".index(card[1])


def their_bid(action, hand):
    if action == "pass":
        return PASS
    return FIRST_SUIT + "CDHS".index(hand.upcard[1] if "order" in action else action.split()[1])


def compare_one_hand(theirs, stuck, rng):
    dealer, deal = rng.randrange(4), random_deal(EUCHRE, rng)
    match = Match.new(EUCHRE, {"stick_the_dealer": stuck}, dealer).deal(deal)
    state = theirs.new_initial_state()
    do = state.apply_action_with_legality_check
    do(dealer)
    for dealt in range(20):
        do(number(deal.hands[(dealer + dealt) % 4][dealt // 4]))
    do(number(deal.rest[0]))
    upcard = f"discard {deal.rest[0]}"

    while match.to_act is not None:
        hand = match.hand
        assert state.current_player() == match.to_act
        # OpenSpiel does not let the dealer discard the upcard.
        while (action := random_action(match, rng)) == upcard:
            pass
        legal = [choice for choice in match.legal() if choice != upcard]
        if hand.phase in ("order", "call"):
            assert state.legal_actions() == sorted({their_bid(bid, hand) for bid in legal})
            do(their_bid(action, hand))
        else:
            assert state.legal_actions() == sorted(number(choice[-2:]) for choice in legal)
            do(number(action[-2:]))
        match = match.act(action)
        if hand.phase != "play" and match.hand.phase == "play":
            # It makes a dealer who sits out discard, and asks about going alone only then.
            if hand.phase == "order":
                do(state.legal_actions()[0])
            do(ALONE if match.hand.alone else WITH_PARTNER)

    assert state.is_terminal()
    assert match.scores == tuple(max(int(gain), 0) for gain in state.returns())
    return match.hand.result


@pytest.mark.parametrize(
    "hands", [250, pytest.param(int(os.getenv("OPEN_SPIEL_HANDS", "2000")), marks=pytest.mark.slow)]
)
def test_euchre_agrees_on_mover_legal_cards_and_score(hands):
    try:
        import pyspiel
    except ImportError:
        missing("open_spiel")
    rng = random.Random(7)
    games = {
        stuck: pyspiel.load_game("euchre", {"stick_the_dealer": stuck}) for stuck in (True, False)
    }
    results = [compare_one_hand(games[n % 2 == 0], n % 2 == 0, rng).headline for n in range(hands)]
    assert {"Made it", "A march", "Euchred"} <= set(results)
    assert hands < 2000 or {"Thrown in", "A lone march"} <= set(results)
