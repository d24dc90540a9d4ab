"""Rebuilds a deal from what a file shows of it. Most files give only the tricks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from games.engine.cards import Card, Cards, Deal, rank_of, without
from games.engine.errors import Unreadable
from games.engine.euchre.trump import PACK, RANKINGS
from games.engine.tricks import Play

# Where a card lies as play begins: with a seat from 0 to 3, or in one of these.
KITTY, DISCARD, TURNED_DOWN = 4, 5, 6
MOST_TRIES = 2000

Places = dict[Card, tuple[int, ...]]
Layout = dict[int, list[Card]]
Plays = tuple[Play, ...]
Voids = set[tuple[int, str]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Shown:
    dealer: int
    upcard: Card
    trump: str | None
    taken_up: bool
    discard: Card | None
    # The cards known to have been dealt, by seat or KITTY.
    dealt: Mapping[Card, int]
    farmer: int | None
    # The seats that play, from the first leader round; and what each card played could be.
    order: tuple[int, ...]
    played: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class Rebuilt:
    deal: Deal
    discard: Card | None
    swapped: Cards
    played: Cards
    guessed: Cards


def rebuild(shown: Shown) -> Rebuilt:
    """A deal that fits. If none does, the nearest, so that the engine can name the bad play."""
    search = _Search(shown)
    for plays in search.lines(()):
        if lying := search.lay_out(plays, search.voids(plays)):
            return _rebuilt(shown, plays, lying)
    if any(len(cards) > 1 for cards in shown.played):
        raise Unreadable("No way was found to fill in the unknown cards that fits the play.")
    plays = ()
    possible: Plays = ()
    for (card,) in shown.played:
        plays += (Play(search.turn(plays)[0], card),)
        if search.lay_out((*possible, plays[-1]), set()):
            possible += plays[-1:]
    if lying := search.lay_out(possible, search.voids(plays)) or search.lay_out(possible, set()):
        return _rebuilt(shown, plays, lying)
    raise Unreadable("The dealt cards, the upcard and the discard do not fit together.")


class _Search:
    def __init__(self, shown: Shown) -> None:
        self.shown, self.ranking, self.tries = shown, RANKINGS[shown.trump], 0
        self.room = dict.fromkeys(range(4), 5) | {KITTY: 3}
        self.room[DISCARD if shown.taken_up else TURNED_DOWN] = 1
        self.places = {card: self._places(card) for card in PACK}
        self.named = {cards[0] for cards in shown.played if len(cards) == 1}

    def turn(self, plays: Plays) -> tuple[int, Plays]:
        """Who plays next, and the trick so far."""
        order = self.shown.order
        done = len(plays) - len(plays) % len(order)
        last = plays[max(done - len(order), 0) : done]
        leader = self.ranking.winning(last).seat if last else order[0]
        return order[(order.index(leader) + len(plays) - done) % len(order)], plays[done:]

    def lines(self, plays: Plays) -> Iterator[Plays]:
        """Every reading of the cards played, those in which unknown cards lose coming first."""
        if len(plays) == len(self.shown.played):
            self.tries += 20
            yield plays
            return
        seat, trick = self.turn(plays)
        cards = self.shown.played[len(plays)]
        if len(cards) > 1:
            cards = without(cards, *self.named, *(play.card for play in plays))
        voids = self.voids(plays)
        for card in sorted(cards, key=lambda card: self._boldness(card, trick)):
            self.tries += 1
            if self.tries > MOST_TRIES:
                return
            if seat in self.places[card] and (seat, self.ranking.suit[card]) not in voids:
                yield from self.lines((*plays, Play(seat, card)))

    def lay_out(self, plays: Plays, voids: Voids) -> Layout | None:
        """Each card played with its player, and no other card with a seat void in its suit."""
        places = dict(self.places)
        for play in plays:
            places[play.card] = (play.seat,) if play.seat in places[play.card] else ()
        for card in without(PACK, *(play.card for play in plays)):
            suit = self.ranking.suit[card]
            places[card] = tuple(place for place in places[card] if (place, suit) not in voids)
        return _matching(places, self.room)

    def voids(self, plays: Plays) -> Voids:
        suit, size = self.ranking.suit, len(self.shown.order)
        led = (suit[plays[index - index % size].card] for index in range(len(plays)))
        return {
            (play.seat, wanted)
            for play, wanted in zip(plays, led, strict=True)
            if suit[play.card] != wanted
        }

    def _boldness(self, card: Card, trick: Plays) -> tuple[bool, bool, bool, int]:
        ranking = self.ranking
        wins = bool(trick) and ranking.beats(card, ranking.winning(trick).card)
        strays = bool(trick) and ranking.suit[card] != ranking.suit[trick[0].card]
        return wins, strays, ranking.is_trump(card), ranking.power[card]

    def _places(self, card: Card) -> tuple[int, ...]:
        shown = self.shown
        if card == shown.discard:
            held = shown.dealt.get(card, shown.dealer)
            from_kitty = held == KITTY and shown.farmer == shown.dealer
            return (DISCARD,) if held == shown.dealer or from_kitty else ()
        if card == shown.upcard:
            return (shown.dealer, DISCARD) if shown.taken_up else (TURNED_DOWN,)
        dealt = shown.dealt.get(card)
        places = [*range(4), KITTY] if dealt is None else [dealt]
        if shown.farmer is not None:
            places = [shown.farmer] if dealt == KITTY else [p for p in places if p != KITTY]
            if dealt != KITTY and shown.farmer in places and rank_of(card) in "9T":
                places.append(KITTY)
        if shown.taken_up and shown.dealer in places:
            places.append(DISCARD)
        return tuple(places)


def _matching(places: Places, room: Mapping[int, int]) -> Layout | None:
    """Give every card one of its places, moving others aside as needed."""
    lying: Layout = {place: [] for place in room}

    def put(card: Card, tried: set[int]) -> bool:
        for place in sorted(places[card], key=lambda place: len(lying[place]) - room[place]):
            if len(lying[place]) < room[place]:
                lying[place].append(card)
                return True
        for place in places[card]:
            if place not in tried:
                tried.add(place)
                for other in tuple(lying[place]):
                    if put(other, tried):
                        lying[place].remove(other)
                        lying[place].append(card)
                        return True
        return False

    # From the aces down to whoever has most room, so that guessed hands come out about even.
    cards = sorted(places, key=lambda card: (len(places[card]), "AKQJT9".index(rank_of(card))))
    return lying if all(put(card, set()) for card in cards) else None


def _rebuilt(shown: Shown, plays: Plays, lying: Layout) -> Rebuilt:
    hands = [tuple(lying[seat]) for seat in range(4)]
    kitty = tuple(lying[KITTY])
    swapped: Cards = ()
    discard = lying[DISCARD][0] if shown.taken_up else None
    if discard:
        hands[shown.dealer] = without((*hands[shown.dealer], discard), shown.upcard)
    if shown.farmer is not None:
        swapped, kitty = kitty, tuple(c for c, place in shown.dealt.items() if place == KITTY)
        hands[shown.farmer] = without(hands[shown.farmer], *kitty) + swapped

    named = [cards[0] for cards in shown.played if len(cards) == 1]
    unseen = without(PACK, shown.upcard, shown.discard or "", *shown.dealt, *named)
    # When everything unseen went to one place, it could have gone nowhere else.
    homes = sum(any(card in unseen for card in cards) for cards in (*hands, kitty))
    guessed = set(unseen if homes > 1 else ())
    guessed.update(
        play.card for play, cards in zip(plays, shown.played, strict=True) if len(cards) > 1
    )
    if discard and not shown.discard and 0 < len(plays) < 5 * len(shown.order):
        guessed.add(discard)
    return Rebuilt(
        Deal(tuple(hands), (shown.upcard, *kitty)),
        discard,
        swapped,
        tuple(play.card for play in plays),
        tuple(sorted(guessed)),
    )
