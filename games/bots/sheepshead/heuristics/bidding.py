"""Picking, burying, calling and cracking, as a regular does them."""

from itertools import combinations

from games.bots.sheepshead.cards import (
    BLACK_QUEENS,
    BUMP,
    FAIL,
    FAIL_ACES,
    FAIL_TENS,
    JACK,
    JACK_OF_DIAMONDS,
    JACKS,
    QUEENS,
    TRUMP,
    Bit,
    CardSet,
    callable_cards,
    cheapest,
    count,
    lowest,
    points,
    suit_of,
    suits_in,
)

QUEEN_OF_CLUBS = 1 << 37

# A hand's strength counts 1 for each trump, and these on top.
A_QUEEN = 1.04
A_BLACK_QUEEN = 0.59
THE_TOP_QUEEN = 0.57
A_JACK = 0.38

# By the number of seats: the strength to pick in first seat, and how much less after each pass.
TO_PICK = {3: (9.6, 0.5), 4: (7.6, 0.3), 5: (4.9, 0.3)}
ON_LEAD = 0.3
# With a partner to find, a fail ace may be called instead. Alone, it is a trick.
A_FAIL_ACE = {3: 0.6, 4: 0.5, 5: -1.2}
NO_ACE_TO_CALL = 1.5
FOR_THE_BUMP = 0.8
# Nobody picks on fewer trump than this for each card in hand.
FEWEST_TRUMP = 0.45
TO_GO_ALONE = 10.4
A_BLACK_QUEEN_ALONE = 0.6
A_POINT_BURIED = 0.02
A_LOSER_KEPT = 2.3
TO_CRACK = {3: 11.0, 4: 8.0, 5: 6.5}
TO_RECRACK = {3: 14.0, 4: 11.0, 5: 7.3}
# What a hand needs beyond a pick or a crack, to double it with a blitz.
TO_BLITZ = 1.5

# A bury is judged in card points.
A_SUIT_LEFT = 4.2
A_TRUMP_BURIED = 20.8
# A kept ace is worth more, the surer the hand is to draw trump first.
AN_ACE_KEPT, AND_EACH_POINT_OF_STRENGTH = 3.4, 4.4
USUAL_STRENGTH = {3: 11.0, 4: 9.5, 5: 7.0}
VOID_WHERE_CALLED = 4.7
A_RIVAL_CARD = 1.8
NO_PARTNER = 40.9


def strength(hand: CardSet) -> float:
    queens = A_QUEEN * count(hand & QUEENS) + A_BLACK_QUEEN * count(hand & BLACK_QUEENS)
    honours = queens + THE_TOP_QUEEN * count(hand & QUEEN_OF_CLUBS) + A_JACK * count(hand & JACKS)
    return count(hand & TRUMP) + honours


def pick_margin(seats: int, rules: int, hand: CardSet, passes: int) -> float:
    """How far the hand is above a pick, or below one."""
    usual, each_pass = TO_PICK[seats]
    needed = usual - (each_pass * passes if passes else ON_LEAD)
    needed += FOR_THE_BUMP if rules & BUMP else 0.0
    needed -= A_FAIL_ACE[seats] * count(hand & (JACK_OF_DIAMONDS if rules & JACK else FAIL_ACES))
    if seats == 5 and not rules & JACK and hand & FAIL_ACES == FAIL_ACES:
        needed += NO_ACE_TO_CALL
    margin = strength(hand) - needed
    return margin if count(hand & TRUMP) >= FEWEST_TRUMP * count(hand) else min(margin, 0.0)


def alone_margin(kept: CardSet, bury: CardSet) -> float:
    losers = A_LOSER_KEPT * count(kept & FAIL & ~FAIL_ACES)
    top = A_BLACK_QUEEN_ALONE * count(kept & BLACK_QUEENS)
    return strength(kept) + top + A_POINT_BURIED * points(bury) - losers - TO_GO_ALONE


def crack_margin(seats: int, hand: CardSet) -> float:
    return strength(hand) - TO_CRACK[seats]


def recrack_margin(seats: int, kept: CardSet) -> float:
    return strength(kept) - TO_RECRACK[seats]


def card_to_call(rules: int, kept: CardSet, bury: CardSet) -> Bit:
    """0 to go alone."""
    eight = kept | bury
    cards = callable_cards(rules, eight, kept)
    if alone_margin(kept, bury) > 0:
        # With the jack in hand there is no need to tell the table.
        return cards & eight
    if rules & JACK:
        return cards & ~eight or cards
    return _likeliest_to_walk(cards, eight, kept)


def _likeliest_to_walk(cards: CardSet, eight: CardSet, kept: CardSet) -> Bit:
    """The fewer of a suit I had, the likelier that everyone follows to its ace.

    It is best to have none left, or the ten to give to the ace.
    """
    choice, fewest = 0, 100
    while cards:
        card = lowest(cards)
        cards ^= card
        suit = suit_of(card)
        length = count(eight & suit) + count(kept & suit)
        length += -1 if kept & suit & FAIL_TENS else 3 if kept & suit else 0
        if length < fewest:
            choice, fewest = card, length
    return choice


def under_card(kept: CardSet) -> Bit:
    return cheapest(kept & FAIL & ~FAIL_ACES or kept & ~FAIL_ACES)


def bury_merit(seats: int, rules: int, eight: CardSet, bury: CardSet) -> float:
    """Points banked and suits voided, without giving up trump or a partner."""
    kept = eight & ~bury
    merit = points(bury) - A_SUIT_LEFT * count(suits_in(kept) & FAIL_ACES)
    beyond_usual = strength(eight) - USUAL_STRENGTH[seats]
    merit += (AN_ACE_KEPT + AND_EACH_POINT_OF_STRENGTH * beyond_usual) * count(kept & FAIL_ACES)
    merit -= A_TRUMP_BURIED * (strength(bury & TRUMP) if bury & TRUMP else 0.0)
    if rules & JACK or seats < 5:
        return merit
    cards = callable_cards(rules, eight, kept)
    if not cards:
        return merit - (NO_PARTNER if alone_margin(kept, bury) <= 0 else 0.0)
    called_suit = suit_of(_likeliest_to_walk(cards, eight, kept))
    merit -= A_RIVAL_CARD * count(eight & called_suit)
    return merit + (0.0 if kept & called_suit else VOID_WHERE_CALLED)


def cards_to_bury(seats: int, rules: int, hand: CardSet, number: int) -> CardSet:
    # Trump is considered only when the fail cards leave little choice.
    spare = hand & FAIL if count(hand & FAIL) > number + 1 else hand & ~QUEENS
    cards = [1 << bit for bit in range(spare.bit_length()) if spare >> bit & 1]
    buries = map(sum, combinations(cards, number))
    return max(buries, key=lambda bury: bury_merit(seats, rules, hand, bury))
