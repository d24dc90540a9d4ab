"""Picking, burying, calling and cracking, as a regular does them."""

from itertools import combinations
from typing import NamedTuple

from games.bots.sheepshead.card_bits import each_of
from games.bots.sheepshead.cards import (
    BLACK_QUEENS,
    BUMP,
    FAIL,
    FAIL_ACES,
    FAIL_TENS,
    JACK,
    JACK_OF_DIAMONDS,
    JACKS,
    MOSTERS,
    QUEENS,
    SCHWANZERS,
    TRUMP,
    Bit,
    CardSet,
    callable_cards,
    cheapest,
    count,
    has_partners,
    lowest,
    points,
    schwanzer_count,
    suit_of,
    suits_in,
)

QUEEN_OF_CLUBS = 1 << 37

# A hand's strength counts 1 for each trump, and these on top.
A_QUEEN = 1.04
A_BLACK_QUEEN = 0.59
THE_TOP_QUEEN = 0.57
A_JACK = 0.38


class Marks(NamedTuple):
    """The strengths that a regular looks for at one kind of table."""

    # In first seat, and how much less after each pass.
    to_pick: float
    each_pass: float
    fewest_trump: int
    # With a partner to find, a fail ace may be called instead. Alone, it is a trick.
    a_fail_ace: float
    to_crack: float
    to_recrack: float
    # A picker's, with the blind.
    usual_strength: float
    # The count at which a schwanzer is as good as the pick that it would replace.
    risky_count: float
    to_go_alone: float = 0.0
    to_recrack_as_partner: float = 0.0


# By the number of seats, and whether there are partners.
MARKS = {
    (3, False): Marks(9.6, 0.5, 5, 0.6, 11.0, 14.0, 11.0, 7.5),
    (4, False): Marks(7.6, 0.3, 4, 0.5, 8.0, 11.0, 9.5, 5.0),
    (4, True): Marks(4.6, 0.3, 3, -0.4, 8.7, 8.0, 8.0, 5.0, 9.4, 5.2),
    (5, True): Marks(4.9, 0.3, 3, -1.2, 6.5, 7.3, 7.0, 4.0, 10.4, 5.0),
}
ON_LEAD = 0.3
NO_ACE_TO_CALL = 1.5
FOR_THE_BUMP = 0.8
# For the last to speak before a schwanzer: each point of count, and the most that they come to.
A_COUNT, MOST_FOR_THE_COUNT = 0.8, 2.5
# And before a moster, which a hand that is nearly a pick would be the likeliest to lose.
FOR_A_MOSTER = 1.5
A_BLACK_QUEEN_ALONE = 0.6
A_POINT_BURIED = 0.02
A_LOSER_KEPT = 2.3
# What a hand needs beyond a pick or a crack, to double it with a blitz.
TO_BLITZ = 1.5

# A bury is judged in card points.
A_SUIT_LEFT = 4.2
A_TRUMP_BURIED = 20.8
# A kept ace is worth more, the surer the hand is to draw trump first.
AN_ACE_KEPT, AND_EACH_POINT_OF_STRENGTH = 3.4, 4.4
VOID_WHERE_CALLED = 4.7
A_RIVAL_CARD = 1.8
NO_PARTNER = 40.9


def strength(hand: CardSet) -> float:
    queens = A_QUEEN * count(hand & QUEENS) + A_BLACK_QUEEN * count(hand & BLACK_QUEENS)
    honours = queens + THE_TOP_QUEEN * count(hand & QUEEN_OF_CLUBS) + A_JACK * count(hand & JACKS)
    return count(hand & TRUMP) + honours


def marks_for(seats: int, rules: int) -> Marks:
    return MARKS[seats, has_partners(seats, rules)]


def pick_margin(seats: int, rules: int, hand: CardSet, passes: int) -> float:
    """How far the hand is above a pick, or below one."""
    marks = marks_for(seats, rules)
    needed = marks.to_pick - (marks.each_pass * passes if passes else ON_LEAD)
    needed += FOR_THE_BUMP if rules & BUMP else 0.0
    needed -= marks.a_fail_ace * count(hand & (JACK_OF_DIAMONDS if rules & JACK else FAIL_ACES))
    if has_partners(seats, rules) and not rules & JACK and hand & FAIL_ACES == FAIL_ACES:
        needed += NO_ACE_TO_CALL
    if rules & SCHWANZERS:
        # A high count would pay and a low one collect, unless a later seat picks.
        risk = A_COUNT * (schwanzer_count(hand) - marks.risky_count)
        needed -= max(-MOST_FOR_THE_COUNT, min(risk, MOST_FOR_THE_COUNT)) / (seats - passes)
    needed -= FOR_A_MOSTER / (seats - passes) if rules & MOSTERS else 0.0
    margin = strength(hand) - needed
    return margin if count(hand & TRUMP) >= marks.fewest_trump else min(margin, 0.0)


def alone_margin(marks: Marks, kept: CardSet, bury: CardSet) -> float:
    losers = A_LOSER_KEPT * count(kept & FAIL & ~FAIL_ACES)
    top = A_BLACK_QUEEN_ALONE * count(kept & BLACK_QUEENS)
    return strength(kept) + top + A_POINT_BURIED * points(bury) - losers - marks.to_go_alone


def crack_margin(marks: Marks, hand: CardSet) -> float:
    return strength(hand) - marks.to_crack


def recrack_margin(marks: Marks, hand: CardSet, is_picker: bool) -> float:
    return strength(hand) - (marks.to_recrack if is_picker else marks.to_recrack_as_partner)


def card_to_call(marks: Marks, rules: int, kept: CardSet, bury: CardSet) -> Bit:
    """0 to go alone."""
    eight = kept | bury
    cards = callable_cards(rules, eight, kept)
    if alone_margin(marks, kept, bury) > 0:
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
    kept, marks = eight & ~bury, marks_for(seats, rules)
    merit = points(bury) - A_SUIT_LEFT * count(suits_in(kept) & FAIL_ACES)
    beyond_usual = strength(eight) - marks.usual_strength
    merit += (AN_ACE_KEPT + AND_EACH_POINT_OF_STRENGTH * beyond_usual) * count(kept & FAIL_ACES)
    merit -= A_TRUMP_BURIED * (strength(bury & TRUMP) if bury & TRUMP else 0.0)
    if rules & JACK or not has_partners(seats, rules):
        return merit
    cards = callable_cards(rules, eight, kept)
    if not cards:
        return merit - (NO_PARTNER if alone_margin(marks, kept, bury) <= 0 else 0.0)
    called_suit = suit_of(_likeliest_to_walk(cards, eight, kept))
    merit -= A_RIVAL_CARD * count(eight & called_suit)
    return merit + (0.0 if kept & called_suit else VOID_WHERE_CALLED)


def cards_to_bury(seats: int, rules: int, hand: CardSet, number: int) -> CardSet:
    # Trump is considered only when the fail cards leave little choice.
    spare = hand & FAIL if count(hand & FAIL) > number + 1 else hand & ~QUEENS
    buries = map(sum, combinations(each_of(spare), number))
    return max(buries, key=lambda bury: bury_merit(seats, rules, hand, bury))
