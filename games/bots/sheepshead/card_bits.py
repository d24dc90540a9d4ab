"""Which bit each card has. Clubs as trump is only a relabelling: they and diamonds change bits."""

from functools import cache

from games.bots.sheepshead.cards import Bit, CardSet
from games.engine.cards import Card, Cards, rank_of
from games.engine.tricks import Ranking


class CardBits:
    def __init__(self, ranking: Ranking) -> None:
        self.bit = {card: 1 << 37 - place for place, card in enumerate(ranking.trumps)} | {
            card: 2 << 8 * number + "789KTA".index(rank_of(card))
            for number, suit in enumerate(ranking.plain_suits)
            for card in reversed(ranking.suits[suit])
        }
        # A called ten has a second bit, above its ace.
        self.card = {bit: card for card, bit in self.bit.items()} | {
            self.bit["T" + suit] << 2: "T" + suit for suit in ranking.plain_suits
        }

    def set_of(self, cards: Cards) -> CardSet:
        return sum(self.bit[card] for card in cards)

    def cards_in(self, cards: CardSet) -> Cards:
        return tuple(card for bit, card in self.card.items() if cards & bit)

    def called(self, card: Card | None) -> Bit:
        if card is None:
            return 0
        return self.bit[card] << 2 if rank_of(card) == "T" else self.bit[card]


def each_of(cards: CardSet) -> list[Bit]:
    """From the lowest."""
    return [1 << bit for bit in range(cards.bit_length()) if cards >> bit & 1]


@cache
def bits_for(ranking: Ranking) -> CardBits:
    """Given the ranking before any call."""
    return CardBits(ranking)
