"""The Euchre pack, and how trump reorders it."""

from functools import cache

from games.engine.cards import BENNY, LOW, NO_TRUMP, SUITS, TRUMP, Card, Cards, pack_of, without
from games.engine.tricks import Ranking

# Tens and lower: those that a player may go under with, and that make a misdeal.
LOW_CARDS = pack_of("789T")
# The other suit of the same colour.
NEXT = {"C": "S", "S": "C", "D": "H", "H": "D"}


@cache
def pack_from(low_card: int, *, benny: bool) -> Cards:
    return pack_of("789TJQKA"[low_card - 7 :]) + ((BENNY,) if benny else ())


def right_bower(trump: str) -> Card:
    return "J" + trump


def left_bower(trump: str) -> Card:
    return "J" + NEXT[trump]


def bowers(trump: str | None) -> dict[Card, str]:
    """With their names. There are none unless a suit is trump."""
    if trump is None or trump in NO_TRUMP:
        return {}
    return {right_bower(trump): "right bower", left_bower(trump): "left bower"}


@cache
def ranking_of(low_card: int, with_benny: bool, trump: str | None) -> Ranking:
    """`trump` is a suit, or one of `NO_TRUMP`; or None, while it is not yet made."""
    pack = pack_from(low_card, benny=with_benny)
    ranks = "789TJQKA" if trump == LOW else "AKQJT987"
    plain = {suit: tuple(rank + suit for rank in ranks if rank + suit in pack) for suit in "SHCD"}
    benny = (BENNY,) if with_benny else ()
    if trump is None or trump in NO_TRUMP:
        return Ranking({TRUMP: benny, **plain} if benny else plain)
    jacks = tuple(bowers(trump))
    # Colours alternate in a sorted hand, so that no two suits run together.
    first, last = (suit for suit in plain if suit not in (trump, NEXT[trump]))
    return Ranking(
        {
            TRUMP: benny + jacks + without(plain[trump], *jacks),
            **{suit: without(plain[suit], *jacks) for suit in (first, NEXT[trump], last)},
        }
    )


# The Standard pack's, for what is written about that pack alone. A match asks its options.
PACK = pack_from(9, benny=False)
RANKINGS = {trump: ranking_of(9, False, trump) for trump in (None, *SUITS)}
