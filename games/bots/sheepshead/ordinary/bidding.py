"""Picking, burying and calling by maxims. Whatever they do not cover is done as `club` does it."""

from games.bots.sheepshead import club
from games.bots.sheepshead.card_bits import each_of
from games.bots.sheepshead.cards import (
    FAIL,
    FAIL_ACES,
    JACKS,
    QUEENS,
    TRUMP,
    Bit,
    CardSet,
    callable_cards,
    cheapest,
    count,
    points,
    suit_of,
    suits_in,
)
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.bots.sheepshead.ordinary.habits import Habits
from games.engine.actions import Action
from games.engine.sheepshead.hand import BURY, CALL, PICK
from games.engine.sheepshead.view import SheepsheadView

# An ordinary pick at five seats: so many trump, with so many queens, jacks and fail aces.
TRUMP_TO_PICK, QUEENS_TO_PICK, JACKS_TO_PICK, ACES_TO_PICK = 3.3, 1.2, 0.9, 0.4


def bid(habits: Habits, view: SheepsheadView) -> Action:
    position = SeatPosition.of(view)
    action = None
    if view.phase == PICK and position.seats == 5:
        action = "pick" if _likes(habits, position) else "pass"
    elif view.phase == BURY and habits.buries != "as_club":
        action = position.bury_action(_bury(habits, position.hand, len(view.blind)))
    elif view.phase == CALL:
        action = position.call_action(_call(habits, position), 0)
    return action if action is not None and action in view.legal else club.choose(view)


def _likes(habits: Habits, position: SeatPosition) -> bool:
    hand = position.hand
    return (
        count(hand & TRUMP)
        - TRUMP_TO_PICK
        + habits.a_queen * (count(hand & QUEENS) - QUEENS_TO_PICK)
        + habits.a_jack * (count(hand & JACKS) - JACKS_TO_PICK)
        + habits.an_ace * (count(hand & FAIL_ACES) - ACES_TO_PICK)
        + habits.each_pass * (position.seat - 1)
    ) > habits.caution


def _bury(habits: Habits, eight: CardSet, number: int) -> CardSet:
    def can_call(cards: CardSet) -> bool:
        return bool(suits_in(cards) & FAIL_ACES & ~eight)

    def order(card: Bit) -> tuple[bool, bool, int, int]:
        is_held = habits.keeps_a_hold_card and can_call(kept) and not can_call(kept ^ card)
        is_spared = habits.keeps_aces and bool(card & FAIL_ACES)
        length, worth = count(kept & suit_of(card)), -points(card)
        first, second = (length, worth) if habits.buries == "voids" else (worth, length)
        return is_held, is_spared, first, second

    kept = eight
    for _ in range(number):
        kept ^= min(each_of(kept & FAIL), key=order, default=cheapest(kept))
    return eight ^ kept


def _call(habits: Habits, position: SeatPosition) -> Bit:
    """0 to go alone."""
    hand, eight = position.hand, position.hand | position.bury
    if count(hand & FAIL & ~FAIL_ACES) == 0 and count(hand & QUEENS) >= habits.goes_alone_with:
        return 0
    cards = callable_cards(position.rules, eight, hand) & ~eight
    if habits.keeps_a_hold_card:
        cards = cards & suits_in(hand) or cards
    return min(each_of(cards), key=lambda card: count(hand & suit_of(card)), default=0)
