"""Following suit and winning tricks, which every game does alike."""

from collections.abc import Mapping

from msgspec import Struct

from games.engine.cards import TRUMP, Card, Cards


class Play(Struct, frozen=True):
    seat: int
    card: Card


class Trick(Struct, frozen=True):
    plays: tuple[Play, ...]
    winner: int


class Ranking:
    """The suit each card counts as, and its place in that suit."""

    def __init__(self, suits: Mapping[str, Cards]) -> None:
        """`suits` lists each suit's cards from the top, in the order a hand is sorted."""
        self.suits = dict(suits)
        self.trumps = self.suits.get(TRUMP, ())
        self.plain_suits = tuple(suit for suit in suits if suit != TRUMP)
        self.suit = {card: suit for suit, cards in suits.items() for card in cards}
        self.power = {
            card: len(cards) - place for cards in suits.values() for place, card in enumerate(cards)
        }
        self._place = {card: place for place, card in enumerate(self.suit)}

    def is_trump(self, card: Card) -> bool:
        return self.suit[card] == TRUMP

    def of_suit(self, cards: Cards, suit: str) -> Cards:
        return tuple([card for card in cards if self.suit[card] == suit])

    def followers(self, cards: Cards, led: Card) -> Cards:
        """The cards that may answer `led`: its suit if there is any, otherwise all."""
        return self.of_suit(cards, self.suit[led]) or cards

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` is winning."""
        if self.suit[card] == self.suit[best]:
            return self.power[card] > self.power[best]
        return self.is_trump(card)

    def winning(self, plays: tuple[Play, ...]) -> Play:
        best = plays[0]
        for play in plays[1:]:
            if self.beats(play.card, best.card):
                best = play
        return best

    def sort(self, cards: Cards) -> Cards:
        return tuple(sorted(cards, key=self._place.__getitem__))
