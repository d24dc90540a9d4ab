"""The Sheepshead pack: fourteen trump, three fail suits and 120 card points."""

from collections.abc import Iterable
from functools import cache

from games.engine.cards import SUITS, TRUMP, Card, Cards, pack_of, rank_of, without
from games.engine.tricks import Ranking

PACK = pack_of("789TJQKA")
QUEENS_AND_JACKS = ("QC", "QS", "QH", "QD", "JC", "JS", "JH", "JD")
POINTS = {card: {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}.get(rank_of(card), 0) for card in PACK}
ALL_POINTS = sum(POINTS.values())


def points_in(cards: Iterable[Card]) -> int:
    return sum(POINTS[card] for card in cards)


@cache
def ranking_of(pack: Cards, trump: str) -> Ranking:
    plain = {suit: tuple(rank + suit for rank in "ATK987" if rank + suit in pack) for suit in SUITS}
    return Ranking({TRUMP: QUEENS_AND_JACKS + plain.pop(trump), **plain})


@cache
def after_call(ranking: Ranking, called: Card | None, under: Card | None) -> Ranking:
    """A called ten tops its suit, and an under card is the lowest card of the called suit."""
    if called is None or ranking.is_trump(called):
        return ranking
    suit, lowest = ranking.suit[called], (under,) if under else ()
    suits = {name: without(cards, *lowest) for name, cards in ranking.suits.items()}
    suits[suit] = (called, *without(suits[suit], called), *lowest)
    return Ranking(suits)


# The Standard pack's, for what is written about that pack alone. A match asks its options.
RANKING = ranking_of(PACK, "D")
