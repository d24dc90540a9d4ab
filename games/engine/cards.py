"""Cards, spelled as a rank and a suit: `JH`, `TC`."""

from collections.abc import Iterable
from dataclasses import dataclass

Card = str
Cards = tuple[Card, ...]

SUITS = "CDHS"
RED = ("D", "H")
# Trump is a suit of its own: a trump never counts as its printed suit.
TRUMP = "trump"
# In the place of a trump suit, when a hand is played without one: which cards win.
HIGH, LOW = NO_TRUMP = ("high", "low")
# The joker. Its letters are those of no rank and no suit.
BENNY = "BY"

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", TRUMP: "trump"}
RANK_NAMES = {
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "T": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
}


@dataclass(frozen=True, slots=True)
class Deal:
    """A hand of cards a seat, and the kitty (upcard first) or the blind."""

    hands: tuple[Cards, ...]
    rest: Cards


def pack_of(ranks: str) -> Cards:
    return tuple(rank + suit for suit in SUITS for rank in ranks)


def rank_of(card: Card) -> str:
    return card[0]


def printed_suit(card: Card) -> str:
    """The suit on its face. The suit that it counts as is a `Ranking`'s to say."""
    return card[1]


def is_card(word: str) -> bool:
    return word == BENNY or (len(word) == 2 and word[0] in RANK_NAMES and word[1] in SUITS)


def spell_card(word: str) -> str:
    """The one spelling of a card as a person may type it: `10h` is `TH`."""
    word = word.strip().upper()
    return "T" + word[2:] if word.startswith("10") else word


def card_name(card: Card) -> str:
    if card == BENNY:
        return "Benny"
    return f"{RANK_NAMES[rank_of(card)]} of {SUIT_NAMES[printed_suit(card)]}"


def card_names(cards: Iterable[Card]) -> str:
    return listed([f"the {card_name(card)}" for card in cards])


def listed(words: list[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def without(cards: Cards, *gone: Card) -> Cards:
    return tuple([card for card in cards if card not in gone])
