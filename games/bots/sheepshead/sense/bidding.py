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
A_QUEEN = 1.04
A_BLACK_QUEEN = 0.59
THE_TOP_QUEEN = 0.57
A_JACK = 0.38

TO_PICK = 4.1
ON_LEAD = 0.61
EACH_PASS = 0.55
NO_ACE_TO_CALL = 1.5
# A hand that may be called is in less of a hurry to pick.
MAY_BE_CALLED = 1.0
# Lighter picks than this gain a little, but no partner would stand for them.
LIGHTEST_PICK = 3.9
UNLESS_STUCK = 0.036
FOR_THE_BUMP = 1.67
TO_GO_ALONE = 10.1
A_POINT_BURIED = 0.035
A_LOSER_KEPT = 1.23
TO_CRACK = 6.5
TO_RECRACK = 7.3

# A bury is judged in card points.
A_SUIT_LEFT = 3.2
A_TRUMP_BURIED = 20.8
AN_ACE_KEPT = 4.2
VOID_WHERE_CALLED = 2.6
A_RIVAL_CARD = 2.6
NO_PARTNER = 40.9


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
    return count(hand & TRUMP) + honours


def pick_margin(house: House, hand: CardSet, passes: int) -> float:
    """How far the hand is above a pick, or below one."""
    needed = TO_PICK - (EACH_PASS * passes if passes else ON_LEAD)
    needed += (FOR_THE_BUMP if house.bump else 0.0) + (
        0.0 if house.stuck else UNLESS_STUCK * passes
    )
    needed += MAY_BE_CALLED * count(hand & (JACK_OF_DIAMONDS if house.jack else FAIL_ACES))
    if not house.jack and hand & FAIL_ACES == FAIL_ACES:
        needed += NO_ACE_TO_CALL
    return strength(hand) - max(needed, LIGHTEST_PICK)


def alone_margin(kept: CardSet, bury: CardSet) -> float:
    losers = A_LOSER_KEPT * count(kept & FAIL & ~FAIL_ACES)
    return strength(kept) + A_POINT_BURIED * points(bury) - losers - TO_GO_ALONE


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
    return _likeliest_to_walk(cards, eight, kept)


def _likeliest_to_walk(cards: CardSet, eight: CardSet, kept: CardSet) -> Bit:
    """The fewer of a suit I had, the likelier that everyone follows to its ace."""
    choice, fewest = 0, 100
    while cards:
        card = lowest(cards)
        cards ^= card
        suit = suit_of(card)
        length = 2 * count(eight & suit) + count(kept & suit)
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
    called_suit = suit_of(_likeliest_to_walk(cards, eight, kept))
    merit -= A_RIVAL_CARD * count(eight & called_suit)
    return merit + (0.0 if kept & called_suit else VOID_WHERE_CALLED)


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
