"""The moments at which Euchre's house rules come into play, for telling a player so."""

from games.engine.cards import BENNY, printed_suit
from games.engine.euchre.hand import (
    DEFEND,
    FIRST_ROUND,
    GIVE,
    SECOND_ROUND,
    EuchreHand,
    partner_of,
)
from games.engine.hand import MISDEAL, PLAY


def rules_in_play(hand: EuchreHand, seat: int | None) -> dict[str, object]:
    phase, own_turn = hand.phase, seat is not None and seat == hand.to_act
    offered = hand.legal() if own_turn and phase == FIRST_ROUND else ()
    in_sight = (hand.upcard, *(play.card for play in hand.trick))
    if seat is not None and not hand.acts_unseen:
        in_sight += hand.held[seat]
    asked_or_ordered = hand.maker if hand.trump == printed_suit(hand.upcard) else None
    if offered:
        asked_or_ordered = seat
    tags = hand.result.tags if hand.result else ()
    return {
        "low_card": True,
        "benny": BENNY in in_sight,
        "misdeal": phase == MISDEAL,
        "natural_trump": own_turn and phase in (FIRST_ROUND, SECOND_ROUND),
        "canadian_loner": asked_or_ordered == partner_of(hand.dealer),
        "farmers_hand": hand.farmer is not None or any("swap" in action for action in offered),
        "no_trump": phase == SECOND_ROUND,
        "stick_the_dealer": phase == SECOND_ROUND and hand.to_act == hand.dealer,
        "partners_best": phase == GIVE,
        "defend_alone": phase == DEFEND,
        "loner_lead": hand.alone and phase == PLAY,
        "euchred_loner": hand.alone and "euchred" in tags,
        "super_euchre": "super euchre" in tags,
    }
