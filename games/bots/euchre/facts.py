"""What a player who counts cards can work out from their own seat."""

from functools import cached_property

from games.engine.actions import cards_of
from games.engine.cards import LOW, TRUMP, Card, Cards, rank_of, without
from games.engine.euchre.hand import partner_of
from games.engine.euchre.view import EuchreView
from games.engine.tricks import Play


def points_needed(view: EuchreView, seat: int) -> int | None:
    """What a seat's team still needs to win; None when the match is a number of hands."""
    return None if view.options.hands else max(view.options.target - view.scores[seat], 1)


def march_would_do(view: EuchreView, seat: int) -> bool:
    """Whether going alone could add nothing."""
    return points_needed(view, seat) in (1, 2)


def rank_height(card: Card, trump: str | None) -> int:
    """For a card that is not trump: the higher, the better."""
    return ("AKQJT987" if trump == LOW else "789TJQKA").index(rank_of(card))


def _partner(view: EuchreView, seat: int) -> int | None:
    """In cutthroat the two defenders are partners for the hand."""
    if not view.options.cutthroat:
        return partner_of(seat)
    return None if view.maker in (None, seat) else sum(range(3)) - seat - (view.maker or 0)


class EuchreFacts:
    """For the seat to act, once trump is made."""

    def __init__(self, view: EuchreView) -> None:
        assert view.seat is not None
        self.view, self.seat, self.partner = view, view.seat, _partner(view, view.seat)
        self.ranking = view.options.ranking(view.trump)
        self.holding = view.holding
        self.playable = tuple(card for action in view.legal for card in cards_of(action))
        self.trumps = self.ranking.of_suit(self.holding, TRUMP)
        self.makers = view.maker is not None and view.maker in (self.seat, self.partner)
        self.lone_maker = view.alone or view.options.cutthroat
        self.others = [seat for seat in view.dealt_in if seat not in (self.seat, *view.sitting_out)]
        self.opponents = [seat for seat in self.others if seat != self.partner]
        self.ours = sum(view.taken[seat] for seat in (self.seat, self.partner) if seat is not None)
        self.theirs = sum(view.taken) - self.ours

    @cached_property
    def aces(self) -> Cards:
        """Those held outside trump. When low cards win, none is worth the name."""
        aces = tuple(card for card in self.holding if rank_of(card) == "A")
        return () if self.view.trump == LOW else without(aces, *self.trumps)

    @cached_property
    def dealer_gives(self) -> bool:
        """Whether the dealer took the upcard only to give a lone partner the best of six."""
        view = self.view
        return view.upcard_is == "taken" and view.alone and view.maker == partner_of(view.dealer)

    @cached_property
    def rounds(self) -> list[tuple[Play, ...]]:
        """The cards played to each trick, the one on the table too."""
        finished = [trick.plays for trick in self.view.tricks]
        return [*finished, self.view.trick] if self.view.trick else finished

    @cached_property
    def unseen(self) -> Cards:
        """The cards that another seat may still hold."""
        view = self.view
        seen = {*self.holding, *view.swapped, view.discard, view.loner_discard}
        seen |= {play.card for plays in self.rounds for play in plays}
        if view.upcard_is != "taken":
            seen.add(view.upcard)
        return tuple(card for card in view.options.pack if card not in seen)

    @cached_property
    def voids(self) -> set[tuple[int, str]]:
        """Each seat with each suit it has failed to follow."""
        suit = self.ranking.suit
        return {
            (play.seat, suit[plays[0].card])
            for plays in self.rounds
            for play in plays
            if suit[play.card] != suit[plays[0].card]
        }

    @cached_property
    def winning(self) -> Play:
        return self.ranking.winning(self.view.trick)

    @cached_property
    def opponents_to_play(self) -> list[int]:
        played = {play.seat for play in self.view.trick}
        return [seat for seat in self.opponents if seat not in played]

    def could_hold(self, seat: int | None, suit: str) -> Cards:
        if seat is None or (seat, suit) in self.voids:
            return ()
        cards = self.ranking.of_suit(self.unseen, suit)
        view = self.view
        if seat == view.dealer or (self.dealer_gives and seat == view.maker):
            return cards
        return without(cards, view.upcard)

    def opponents_may_hold_trump(self) -> bool:
        return any(self.could_hold(seat, TRUMP) for seat in self.opponents)

    def above(self, card: Card) -> Cards:
        """The unseen cards that outrank this one in its own suit."""
        rivals = self.ranking.of_suit(self.unseen, self.ranking.suit[card])
        return tuple(rival for rival in rivals if self.ranking.beats(rival, card))

    def is_boss(self, card: Card) -> bool:
        return not self.above(card)

    def threats(self, card: Card) -> set[Card]:
        """What an opponent still to play could beat this card with, were it winning the trick."""
        return {
            rival
            for seat in self.opponents_to_play
            for suit in {TRUMP, self.ranking.suit[card]}
            for rival in self.could_hold(seat, suit)
            if self.ranking.beats(rival, card)
        }

    def is_sure(self, card: Card) -> bool:
        return not self.threats(card)

    def is_safer(self, card: Card, other: Card) -> bool:
        return self.threats(card) < self.threats(other)

    def are_equals(self, card: Card, other: Card) -> bool:
        """Whether they are of one suit, and no card that still matters lies between them."""
        live = [*self.unseen, *([self.winning.card] if self.view.trick else [])]
        suit, beats = self.ranking.suit, self.ranking.beats
        return suit[card] == suit[other] and all(
            beats(rival, card) == beats(rival, other) for rival in live
        )

    def outranks(self, card: Card, other: Card) -> bool:
        """Whether it is plainly the better card to have in a later trick."""
        if self.ranking.suit[card] == self.ranking.suit[other]:
            return len(self.above(card)) < len(self.above(other))
        if card in self.trumps or other in self.trumps:
            return card in self.trumps
        higher = self.height(card) > self.height(other)
        return higher and len(self.above(card)) < len(self.above(other))

    def guards_a_stopper(self, card: Card) -> bool:
        """Whether this trump is needed to keep a trick sure against a loner who is still to play.

        The left bower needs one guard, to throw under the right.
        """
        behind = self.view.alone and self.view.maker in self.opponents_to_play
        if not behind or self.ours or card not in self.trumps:
            return False
        return len(self.trumps) == 2 and len(self.above(self.trumps[0])) == 1

    def is_the_only_stopper(self, card: Card) -> bool:
        """Whether this is the one side ace of a defender who has the first lead against a loner."""
        return self.view.alone and not self.makers and not self.rounds and self.aces == (card,)

    def length(self, card: Card) -> int:
        return len(self.ranking.of_suit(self.holding, self.ranking.suit[card]))

    def height(self, card: Card) -> tuple[bool, int]:
        """A sort key: trump above the rest, and then by rank."""
        trump = self.ranking.is_trump(card)
        return trump, self.ranking.power[card] if trump else rank_height(card, self.view.trump)
