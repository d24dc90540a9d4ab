"""Where the cards that a seat has not seen may lie, going by its view alone."""

from collections.abc import Iterable, Mapping

from games.engine.cards import Card
from games.engine.tricks import Ranking
from games.engine.view import View

# Another seat's hand, or a pile by its name.
Place = int | str
# Every card that is in no hand and no named pile.
ASIDE = "aside"


class Unseen:
    """Between tricks. It begins with what play has shown, and a game adds what its bidding has."""

    def __init__(self, view: View, ranking: Ranking, face_down_suit: str | None = None) -> None:
        self.ranking = ranking
        self.room: dict[Place, int] = {
            seat: count for seat, count in enumerate(view.counts) if seat != view.seat
        }
        self._cards = set(view.options.pack).difference(view.holding)
        self._only_in: dict[Card, tuple[Place, ...]] = {}
        self._never_in: set[tuple[Place, Card]] = set()
        for trick in view.tricks:
            self.seen(*[play.card for play in trick.plays])
            suits = [ranking.suit.get(play.card, face_down_suit) for play in trick.plays]
            for play, suit in zip(trick.plays, suits, strict=True):
                if suits[0] and suit != suits[0]:
                    self.never_in(play.seat, ranking.suits[suits[0]])

    def seen(self, *cards: Card | None) -> None:
        self._cards.difference_update(cards)

    def only_in(self, card: Card, *places: Place) -> None:
        self._only_in[card] = places

    def never_in(self, place: Place, cards: Iterable[Card]) -> None:
        self._never_in.update([(place, card) for card in cards])

    def may_hold(self, seat: int, suit: str, count: int, above: int) -> bool:
        """Whether some deal gives the seat `count` of the suit, one of them `above` in power."""
        of_suit = [
            card
            for card in self.ranking.suits[suit]
            if card in self._cards and self._may_lie(card, seat)
        ]
        high = [card for card in of_suit if self.ranking.power[card] > above]
        if not high or count > min(len(of_suit), self.room[seat]):
            return False
        room = {**self.room, ASIDE: len(self._cards) - sum(self.room.values())}
        places = {
            card: [place for place in room if self._may_lie(card, place)] for card in self._cards
        }
        # So much of the seat's hand is kept for those cards, as two more piles.
        room |= {seat: room[seat] - count, "high": 1, "of suit": count - 1}
        for pile, cards in (("of suit", of_suit), ("high", high)):
            for card in cards:
                places[card].insert(0, pile)
        return _all_fit(places, room)

    def _may_lie(self, card: Card, place: Place) -> bool:
        only = self._only_in.get(card)
        return (only is None or place in only) and (place, card) not in self._never_in


def _all_fit(places: Mapping[Card, list[Place]], room: Mapping[Place, int]) -> bool:
    """Whether each card can have one of its places: a matching, found by moving earlier cards."""
    lying: dict[Place, list[Card]] = {place: [] for place in room}

    def put(card: Card, tried: set[Place]) -> bool:
        for place in places[card]:
            if len(lying[place]) < room[place]:
                lying[place].append(card)
                return True
        for place in places[card]:
            if place not in tried:
                tried.add(place)
                for index, other in enumerate(lying[place]):
                    if put(other, tried):
                        lying[place][index] = card
                        return True
        return False

    return all(put(card, set()) for card in places)
