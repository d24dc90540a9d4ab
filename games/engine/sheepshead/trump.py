"""The Sheepshead pack: fourteen trump, three fail suits and 120 card points."""

from collections.abc import Iterable
from functools import cache

from games.engine.cards import TRUMP, Card, pack_of, without
from games.engine.tricks import Ranking

PACK = pack_of("789TJQKA")
TRUMPS = ("QC", "QS", "QH", "QD", "JC", "JS", "JH", "JD", "AD", "TD", "KD", "9D", "8D", "7D")
TRUMP_SUIT = "D"
FAIL_SUITS = "CHS"
POINTS = {card: {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}.get(card[0], 0) for card in PACK}
ALL_POINTS = sum(POINTS.values())

RANKING = Ranking(
    {TRUMP: TRUMPS, **{suit: tuple(rank + suit for rank in "ATK987") for suit in FAIL_SUITS}}
)


def points_in(cards: Iterable[Card]) -> int:
    return sum(POINTS[card] for card in cards)


@cache
def ranking_for(called: Card | None, under: Card | None) -> Ranking:
    """A called ten tops its suit, and an under card is the lowest card of the called suit."""
    if called is None or RANKING.is_trump(called):
        return RANKING
    lowest = (under,) if under else ()
    suits = {suit: without(cards, *lowest) for suit, cards in RANKING.suits.items()}
    suits[called[1]] = (called, *without(suits[called[1]], called), *lowest)
    return Ranking(suits)
