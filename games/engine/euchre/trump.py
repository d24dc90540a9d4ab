"""The Euchre pack, and how trump reorders it."""

from games.engine.cards import SUITS, TRUMP, Card, pack_of, without
from games.engine.tricks import Ranking

PACK = pack_of("9TJQKA")
# Those that a player may go under with.
LOW_CARDS = pack_of("9T")
# The other suit of the same colour.
NEXT = {"C": "S", "S": "C", "D": "H", "H": "D"}


def right_bower(trump: str) -> Card:
    return "J" + trump


def left_bower(trump: str) -> Card:
    return "J" + NEXT[trump]


def _ranking(trump: str | None) -> Ranking:
    plain = {suit: tuple(rank + suit for rank in "AKQJT9") for suit in "SHCD"}
    if trump is None:
        return Ranking(plain)
    bowers = (right_bower(trump), left_bower(trump))
    # Colours alternate in a sorted hand, so that no two suits run together.
    first, last = (suit for suit in plain if suit not in (trump, NEXT[trump]))
    return Ranking(
        {
            TRUMP: bowers + without(plain[trump], *bowers),
            **{suit: without(plain[suit], *bowers) for suit in (first, NEXT[trump], last)},
        }
    )


# By the trump suit; None before it is made.
RANKINGS = {trump: _ranking(trump) for trump in (None, *SUITS)}
