"""Sets of cards as bits, and which of them may be called or played.

Within a suit the higher bit wins, and trump is above all. `club` runs this as it stands and the
kernel compiles it, so it keeps to numbers and functions.
"""

from typing import TypeAlias

CardSet: TypeAlias = int
# A set of one card, or 0 for none.
Bit: TypeAlias = int

# A fail suit is a byte. From the bottom: an under card, 7, 8, 9, king, ten, ace, a called ten.
# The names are for diamonds as trump: `card_bits` relabels the rest.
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
RED_QUEENS, BLACK_QUEENS = 0b11 << 34, 0b11 << 36
KINGS = UNDER_CARDS << 4 | 1 << 27
TENS = FAIL_TENS | CALLED_TENS | 1 << 28
ACES = FAIL_ACES | 1 << 29
PACK = TRUMP | FAIL & ~UNDER_CARDS & ~CALLED_TENS
BLACK_SEVENS = 0x010001 << 1

# A set of house rules.
RULES_USED = 15
STRICT, BUMP, SCHNEIDER_AT_91, JACK, CALL_UP = (1 << bit for bit in range(5))
LEASTERS, DOUBLERS, CRACKING, BLITZ, PICKER_PAYS_ALL = (1 << bit for bit in range(5, 10))
REDEALS, SCHWANZERS, MOSTERS, PARTNER_RECRACK, FOUR_WITH_PARTNERS = (
    1 << bit for bit in range(10, RULES_USED)
)
# With none of these, the last to speak is stuck.
ALL_MAY_PASS = LEASTERS | DOUBLERS | REDEALS | SCHWANZERS | MOSTERS


def pack_under(rules: int) -> CardSet:
    return PACK & ~BLACK_SEVENS if rules & FOUR_WITH_PARTNERS else PACK


def has_partners(seats: int, rules: int) -> bool:
    return seats == 5 or rules & FOUR_WITH_PARTNERS != 0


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


def schwanzer_count(cards: CardSet) -> int:
    return count(cards & TRUMP) + 2 * count(cards & QUEENS) + count(cards & JACKS)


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


def calls_under(rules: int, eight: CardSet) -> bool:
    missing = FAIL_ACES & ~eight
    return rules & STRICT != 0 and missing != 0 and not missing & suits_in(eight)


def callable_cards(rules: int, eight: CardSet, kept: CardSet) -> CardSet:
    if rules & JACK:
        return JACK_OF_DIAMONDS | (lowest(JACKS & ~eight) if rules & CALL_UP else 0)
    missing = FAIL_ACES & ~eight
    if not rules & STRICT or calls_under(rules, eight):
        return missing
    if missing:
        return missing & suits_in(kept)
    return (FAIL_TENS & ~eight & suits_in(kept & FAIL_ACES)) << 2


def playable_cards(
    rules: int, hand: CardSet, led: CardSet, called: Bit, awaited: CardSet, is_picker: bool
) -> CardSet:
    """`led` is a whole suit, or 0 on lead; `awaited` the called suit, until it has been led."""
    cards = hand & led or hand
    of_suit = hand & awaited
    if not of_suit:
        return cards
    owed = of_suit & (FAIL_ACES if is_picker else called)
    if not led:
        return cards & ~of_suit | owed if owed else cards
    if led == awaited:
        return owed or cards
    if not rules & STRICT:
        return cards
    hold_card = owed or (of_suit if is_picker and count(of_suit) == 1 else 0)
    return cards & ~hold_card or cards
