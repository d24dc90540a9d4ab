"""Sets of cards as bits. Within a suit the higher bit wins, and trump is above all."""

from typing import TypeAlias

CardSet: TypeAlias = int
# A set of one card, or 0 for none.
Bit: TypeAlias = int

# A fail suit is a byte. From the bottom: an under card, 7, 8, 9, king, ten, ace, a called ten.
CLUBS = 0xFF
HEARTS = CLUBS << 8
SPADES = CLUBS << 16
FAIL = CLUBS | HEARTS | SPADES
UNDER_CARDS = 0x010101
FAIL_TENS = UNDER_CARDS << 5
FAIL_ACES = UNDER_CARDS << 6
CALLED_TENS = UNDER_CARDS << 7

TRUMP = 0x3FFF << 24
JACK_OF_DIAMONDS = 1 << 30
JACKS = 0xF << 30
QUEENS = 0xF << 34
KINGS = UNDER_CARDS << 4 | 1 << 27
TENS = FAIL_TENS | CALLED_TENS | 1 << 28
ACES = FAIL_ACES | 1 << 29
PACK = TRUMP | FAIL & ~UNDER_CARDS & ~CALLED_TENS


def count(cards: CardSet) -> int:
    return cards.bit_count()


def lowest(cards: CardSet) -> Bit:
    return cards & -cards


def highest(cards: CardSet) -> Bit:
    return (1 << cards.bit_length()) >> 1


def suit_number(cards: CardSet) -> int:
    """Clubs, hearts, spades and trump are 0 to 3."""
    return min((cards.bit_length() - 1) >> 3, 3)


def suit_of(card: Bit) -> CardSet:
    return TRUMP if card & TRUMP else CLUBS << 8 * suit_number(card)


def beating(card: Bit) -> CardSet:
    """The cards that take over a trick which this one is winning."""
    return (suit_of(card) | TRUMP) & -(card << 1)


def points(cards: CardSet) -> int:
    counters = 11 * count(cards & ACES) + 10 * count(cards & TENS) + 4 * count(cards & KINGS)
    return counters + 3 * count(cards & QUEENS) + 2 * count(cards & JACKS)


def cheapest(cards: CardSet) -> Bit:
    """The card that gives away least, sparing queens."""
    return lowest(cards & ~(ACES | TENS | KINGS | QUEENS) or cards & ~(ACES | TENS) or cards)


def fattest(cards: CardSet) -> Bit:
    """The card with the most points, sparing queens and jacks."""
    return lowest(cards & ACES or cards & TENS or cards & KINGS or cards)


def suits_in(cards: CardSet) -> CardSet:
    """The whole of every fail suit that has a card among these."""
    clubs = CLUBS if cards & CLUBS else 0
    return clubs | (HEARTS if cards & HEARTS else 0) | (SPADES if cards & SPADES else 0)


def as_called(cards: CardSet, called: Bit) -> CardSet:
    """The cards once `called` is named, when a called ten moves above its ace."""
    ten = (called & CALLED_TENS) >> 2
    return cards ^ ten ^ called if cards & ten else cards
