"""Picking, burying, calling and cracking, as a regular does them."""

from typing import NamedTuple

from games.bots.sheepshead.sense.cards import (
    FAIL,
    FAIL_ACES,
    FAIL_TENS,
    JACK_OF_DIAMONDS,
    JACKS,
    QUEENS,
    TRUMP,
    Bit,
    CardSet,
    cheapest,
    count,
    lowest,
    points,
    suit_of,
    suits_in,
)

BLACK_QUEENS = 0b11 << 36
QUEEN_OF_CLUBS = 1 << 37

# A hand's strength counts 1 for each trump, and these on top.
A_QUEEN = 0.8
A_BLACK_QUEEN = 0.3
THE_TOP_QUEEN = 0.2
A_JACK = 0.3
A_FAIL_POINT = 0.02

TO_PICK = 5.3
ON_LEAD = 0.3
EACH_PASS = 0.1
FOR_THE_BUMP = 0.4
TO_GO_ALONE = 9.2
TO_CRACK = 5.6
TO_RECRACK = 8.2

# A bury is judged in card points.
A_SUIT_LEFT = 6.0
A_TRUMP_BURIED = 25.0
AN_ACE_KEPT = 5.0
A_HOLD_CARD = 3.0
NO_PARTNER = 30.0


class House(NamedTuple):
    """The house rules that bear on a decision."""

    jack: bool
    call_up: bool
    strict: bool
    stuck: bool
    leasters: bool
    cracking: bool
    bump: bool
    schneider_at: int


def strength(hand: CardSet) -> float:
    queens = A_QUEEN * count(hand & QUEENS) + A_BLACK_QUEEN * count(hand & BLACK_QUEENS)
    honours = queens + THE_TOP_QUEEN * count(hand & QUEEN_OF_CLUBS) + A_JACK * count(hand & JACKS)
    return count(hand & TRUMP) + honours + A_FAIL_POINT * points(hand & FAIL)


def pick_margin(house: House, hand: CardSet, passes: int) -> float:
    """How far the hand is above a pick, or below one."""
    needed = TO_PICK - (EACH_PASS * passes if passes else ON_LEAD)
    return strength(hand) - needed - (FOR_THE_BUMP if house.bump else 0.0)


def alone_margin(kept: CardSet, bury: CardSet) -> float:
    return strength(kept) + A_FAIL_POINT * points(bury) - TO_GO_ALONE


def crack_margin(hand: CardSet) -> float:
    return strength(hand) - TO_CRACK


def recrack_margin(kept: CardSet) -> float:
    return strength(kept) - TO_RECRACK


def callable_cards(house: House, eight: CardSet, kept: CardSet) -> CardSet:
    if house.jack:
        called_up = lowest(JACKS & ~eight) if house.call_up else 0
        return JACK_OF_DIAMONDS | called_up
    missing = FAIL_ACES & ~eight
    if not house.strict or calls_under(house, eight):
        return missing
    if missing:
        return missing & suits_in(kept)
    return (FAIL_TENS & ~eight & suits_in(kept & FAIL_ACES)) << 2


def calls_under(house: House, eight: CardSet) -> bool:
    missing = FAIL_ACES & ~eight
    return house.strict and missing != 0 and not missing & suits_in(eight)


def card_to_call(house: House, kept: CardSet, bury: CardSet) -> Bit:
    """0 to go alone."""
    eight = kept | bury
    cards = callable_cards(house, eight, kept)
    if alone_margin(kept, bury) > 0:
        # With the jack in hand there is no need to tell the table.
        return cards & eight
    if house.jack:
        return cards & ~eight or cards
    # The fewer of a suit I had, the likelier that its ace walks; but I want one to lead.
    choice, fewest = 0, 100
    while cards:
        card = lowest(cards)
        cards ^= card
        suit = suit_of(card)
        length = 2 * count(eight & suit) + (0 if kept & suit else 3)
        if length < fewest:
            choice, fewest = card, length
    return choice


def under_card(kept: CardSet) -> Bit:
    return cheapest(kept & FAIL & ~FAIL_ACES or kept & ~FAIL_ACES)


def bury_merit(house: House, eight: CardSet, bury: CardSet) -> float:
    """Points banked and suits voided, without giving up trump or a partner."""
    kept = eight & ~bury
    merit = points(bury) - A_SUIT_LEFT * count(suits_in(kept) & FAIL_ACES)
    merit += AN_ACE_KEPT * count(kept & FAIL_ACES)
    merit -= A_TRUMP_BURIED * (strength(bury & TRUMP) if bury & TRUMP else 0.0)
    if house.jack:
        return merit
    cards = callable_cards(house, eight, kept)
    if not cards:
        return merit - (NO_PARTNER if alone_margin(kept, bury) <= 0 else 0.0)
    return merit + (A_HOLD_CARD if cards & suits_in(kept) else 0.0)


def cards_to_bury(house: House, eight: CardSet) -> CardSet:
    choice, most = 0, -1000.0
    # Trump is considered only when the fail cards leave no choice.
    firsts = eight & FAIL if count(eight & FAIL) > 3 else eight & ~QUEENS
    while firsts:
        first = lowest(firsts)
        firsts ^= first
        seconds = firsts
        while seconds:
            second = lowest(seconds)
            seconds ^= second
            merit = bury_merit(house, eight, first | second)
            if merit > most:
                choice, most = first | second, merit
    return choice
