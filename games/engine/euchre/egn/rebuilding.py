"""Rebuilds a deal from what a file shows of it. Most files give only the tricks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from games.engine.cards import BENNY, Card, Cards, Deal, rank_of, without
from games.engine.errors import Unreadable
from games.engine.euchre.hand import partner_of
from games.engine.euchre.options import EuchreOptions
from games.engine.euchre.trump import LOW_CARDS
from games.engine.tricks import Play

# Where a card lies as play begins: with a seat from 0 to 3, or in one of these.
KITTY, DISCARD, TURNED_DOWN = 4, 5, 6
# The part of a large kitty that a farmer does not reach; and the two cards of partner's best.
OUT_OF_REACH, GIFT, LONER_DISCARD = 7, 8, 9
MOST_TRIES = 2000

Places = dict[Card, tuple[int, ...]]
Layout = dict[int, list[Card]]
Plays = tuple[Play, ...]
Voids = set[tuple[int, str]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Shown:
    options: EuchreOptions
    dealer: int
    upcard: Card
    trump: str | None
    taken_up: bool
    discard: Card | None
    # The cards known to have been dealt, by seat or KITTY.
    dealt: Mapping[Card, int]
    farmer: int | None
    # The loner, if the partner gave them a card.
    given_to: int | None
    gift: Card | None
    loner_discard: Card | None
    # The seats that play, from the first leader round; and what each card played could be.
    order: tuple[int, ...]
    played: tuple[Cards, ...]

    @property
    def giver(self) -> int | None:
        return None if self.given_to is None else partner_of(self.given_to)

    @property
    def dealer_discards(self) -> bool:
        return self.taken_up and self.giver != self.dealer


@dataclass(frozen=True, slots=True)
class Rebuilt:
    deal: Deal
    discard: Card | None
    gift: Card | None
    loner_discard: Card | None
    swapped: Cards
    played: Cards
    guessed: Cards


def rebuild(shown: Shown) -> Rebuilt:
    """A deal that fits. If none does, the nearest, so that the engine can name the bad play."""
    # A gift that the file does not name is taken to have been put down again, if it can have been.
    for kept in (False, True) if shown.given_to is not None else (False,):
        search = _Search(shown, keeps_the_gift=kept)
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
    def __init__(self, shown: Shown, *, keeps_the_gift: bool) -> None:
        self.shown, self.ranking, self.tries = shown, shown.options.ranking(shown.trump), 0
        self.pack, self.keeps_the_gift = shown.options.pack, keeps_the_gift
        self.room = self._room()
        self.places = {card: self._after_any_gift(card) for card in self.pack}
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
            if self._in_hand(card, seat) and (seat, self.ranking.suit[card]) not in voids:
                yield from self.lines((*plays, Play(seat, card)))

    def lay_out(self, plays: Plays, voids: Voids) -> Layout | None:
        """Each card played with its player, and no other card with a seat void in its suit."""
        places = dict(self.places)
        for play in plays:
            places[play.card] = tuple(p for p in places[play.card] if self._holder(p) == play.seat)
        for card in without(self.pack, *(play.card for play in plays)):
            suit = self.ranking.suit[card]
            places[card] = tuple(p for p in places[card] if (self._holder(p), suit) not in voids)
        lying = _matching(places, self.room)
        return self._discarding_low(lying, places) if lying and DISCARD in lying else lying

    def _discarding_low(self, lying: Layout, places: Places) -> Layout:
        """The dealer's later plays are graded as knowing the discard, so it should tell little."""
        (guess,) = lying[DISCARD]
        swaps = {
            card: place
            for place in places[guess]
            for card in lying[place]
            if DISCARD in places[card]
        }
        low = min(swaps, key=lambda card: (self.ranking.is_trump(card), -_from_the_top(card)))
        traded = [guess if card == low else card for card in lying[swaps[low]]]
        return lying | {swaps[low]: traded, DISCARD: [low]}

    def voids(self, plays: Plays) -> Voids:
        suit, size = self.ranking.suit, len(self.shown.order)
        led = (suit[plays[index - index % size].card] for index in range(len(plays)))
        return {
            (play.seat, wanted)
            for play, wanted in zip(plays, led, strict=True)
            if suit[play.card] != wanted
        }

    def _holder(self, place: int) -> int | None:
        return self.shown.given_to if place == GIFT and self.keeps_the_gift else place

    def _in_hand(self, card: Card, seat: int) -> bool:
        return seat in map(self._holder, self.places[card])

    def _room(self) -> dict[int, int]:
        shown, kitty = self.shown, len(self.pack) - 21
        room = dict.fromkeys(range(4), 5) | {KITTY: kitty}
        if shown.farmer is not None:
            room |= {KITTY: 3, OUT_OF_REACH: kitty - 3}
        place = (
            DISCARD if shown.dealer_discards else shown.dealer if shown.taken_up else TURNED_DOWN
        )
        room[place] = room.get(place, 0) + 1
        if shown.given_to is not None:
            room[partner_of(shown.given_to)] -= 1
            room[shown.given_to] -= self.keeps_the_gift
            room |= {GIFT: 1, LONER_DISCARD: int(self.keeps_the_gift)}
        return room

    def _after_any_gift(self, card: Card) -> tuple[int, ...]:
        shown, places = self.shown, self._places(card)
        places += (GIFT,) if shown.giver in places else ()
        places += (LONER_DISCARD,) if shown.given_to in places else ()
        if card == shown.gift:
            places = tuple(place for place in places if place == GIFT)
        if card == shown.loner_discard:
            put_down = LONER_DISCARD if self.keeps_the_gift else GIFT
            places = tuple(place for place in places if place == put_down)
        return places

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
            if shown.dealer_discards:
                return shown.dealer, DISCARD
            return (shown.dealer if shown.taken_up else TURNED_DOWN,)
        dealt = shown.dealt.get(card)
        places = [*range(4), KITTY] if dealt is None else [dealt]
        if shown.farmer is not None:
            places = [shown.farmer] if dealt == KITTY else [p for p in places if p != KITTY]
            if dealt != KITTY and shown.farmer in places and card in LOW_CARDS:
                places.append(KITTY)
            if dealt is None:
                places.append(OUT_OF_REACH)
        if shown.dealer_discards and shown.dealer in places:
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
    cards = sorted(places, key=lambda card: (len(places[card]), _from_the_top(card)))
    return lying if all(put(card, set()) for card in cards) else None


def _from_the_top(card: Card) -> int:
    return -1 if card == BENNY else "AKQJT987".index(rank_of(card))


def _rebuilt(shown: Shown, plays: Plays, lying: Layout) -> Rebuilt:
    hands = [tuple(lying[seat]) for seat in range(4)]
    kitty = tuple(lying[KITTY])
    swapped: Cards = ()
    discard = lying[DISCARD][0] if shown.dealer_discards else None
    gift = loner_discard = None
    if shown.given_to is not None:
        gift, loner_discard = lying[GIFT][0], (lying[LONER_DISCARD] or lying[GIFT])[0]
        hands[partner_of(shown.given_to)] += (gift,)
        hands[shown.given_to] += tuple(lying[LONER_DISCARD])
    if shown.taken_up:
        hands[shown.dealer] = without((*hands[shown.dealer], *lying.get(DISCARD, ())), shown.upcard)
    if shown.farmer is not None:
        swapped, kitty = kitty, tuple(c for c, place in shown.dealt.items() if place == KITTY)
        hands[shown.farmer] = without(hands[shown.farmer], *kitty) + swapped
        kitty += tuple(lying[OUT_OF_REACH])

    named = [cards[0] for cards in shown.played if len(cards) == 1]
    named += [card for card in (shown.discard, shown.gift, shown.loner_discard) if card]
    unseen = without(shown.options.pack, shown.upcard, *shown.dealt, *named)
    # When everything unseen went to one place, it could have gone nowhere else.
    homes = sum(any(card in unseen for card in cards) for cards in (*hands, kitty))
    guessed = set(unseen if homes > 1 else ())
    guessed.update(
        play.card for play, cards in zip(plays, shown.played, strict=True) if len(cards) > 1
    )
    if discard and not shown.discard and 0 < len(plays) < 5 * len(shown.order):
        guessed.add(discard)
    if shown.given_to is not None and gift and loner_discard:
        if not shown.loner_discard and 0 < len(plays) < 5 * len(shown.order):
            guessed.add(loner_discard)
        if not shown.gift:
            # Any of the loner's that the file does not place might have been the gift.
            guessed.update(without((*hands[shown.given_to], gift), shown.upcard, *shown.dealt))
            guessed.update([gift] if gift == loner_discard else [])
    return Rebuilt(
        Deal(tuple(hands), (shown.upcard, *kitty)),
        discard,
        gift,
        loner_discard,
        swapped,
        tuple(play.card for play in plays),
        tuple(sorted(guessed)),
    )
