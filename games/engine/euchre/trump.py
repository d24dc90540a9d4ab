"""The Euchre pack, and how trump reorders it."""

from functools import cache

from games.engine.cards import NO_TRUMP, SUITS, TRUMP, Card, Cards, pack_of, without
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


def bowers(trump: str | None) -> dict[Card, str]:
    """With their names. There are none unless a suit is trump."""
    if trump is None or trump == NO_TRUMP:
        return {}
    return {right_bower(trump): "right bower", left_bower(trump): "left bower"}


@cache
def ranking_of(pack: Cards, trump: str | None) -> Ranking:
    """`trump` is a suit, or `NO_TRUMP`; or None, while it is not yet made."""
    plain = {
        suit: tuple(rank + suit for rank in "AKQJT987" if rank + suit in pack) for suit in "SHCD"
    }
    if trump is None or trump == NO_TRUMP:
        return Ranking(plain)
    jacks = tuple(bowers(trump))
    # Colours alternate in a sorted hand, so that no two suits run together.
    first, last = (suit for suit in plain if suit not in (trump, NEXT[trump]))
    return Ranking(
        {
            TRUMP: jacks + without(plain[trump], *jacks),
            **{suit: without(plain[suit], *jacks) for suit in (first, NEXT[trump], last)},
        }
    )


# The Standard pack's, for what is written about that pack alone. A match asks its options.
RANKINGS = {trump: ranking_of(PACK, trump) for trump in (None, *SUITS)}
