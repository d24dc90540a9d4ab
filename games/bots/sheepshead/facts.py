"""What a seat knows for certain during the play, as against what `club` reckons likely."""

from dataclasses import dataclass
from typing import Self

from games.bots.sheepshead.card_bits import CardBits
from games.bots.sheepshead.cards import (
    CALLED_TENS,
    CLUBS,
    FAIL,
    HEARTS,
    SPADES,
    TRUMP,
    Bit,
    CardSet,
    beating,
    count,
    points,
    suit_of,
)
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.bots.sheepshead.heuristics.table import (
    PublicPlay,
    Seats,
    suit_awaited,
    unseen_by,
    void_in,
)


@dataclass(frozen=True, slots=True)
class SheepsheadFacts:
    table: PublicPlay
    hand: CardSet
    # Cards that another seat may hold.
    unseen: CardSet
    with_picker: bool
    friends: Seats
    foes: Seats
    # For each seat, the queens that it has shown in a blitz.
    shown: tuple[CardSet, ...]
    bits: CardBits

    @classmethod
    def of(cls, position: SeatPosition) -> Self:
        table, hand, view = position.table, position.hand, position.view
        unseen = unseen_by(table, hand | position.bury | position.under)
        others = table.terms.everyone & ~(1 << position.seat)
        if view.picker is None:
            return cls(table, hand, unseen, False, 0, others, position.shown, position.bits)
        picker = 1 << table.terms.picker
        suspects = 0 if view.alone else table.suspects & others
        if view.partner is not None:
            suspects = 1 << position.place(view.partner)
        # A called jack that has not fallen may be the picker's own, for all a defender knows.
        is_in_doubt = view.seat != view.picker and view.partner is None
        may_be_alone = is_in_doubt and unseen & position.called & TRUMP
        partner = suspects if count(suspects) == 1 and not may_be_alone else 0
        side, defenders = picker | partner, table.terms.everyone & ~picker & ~suspects
        with_picker = view.seat in (view.picker, view.partner)
        friends, foes = (side, defenders) if with_picker else (defenders, side)
        friends, foes = friends & others, foes & others
        return cls(table, hand, unseen, with_picker, friends, foes, position.shown, position.bits)

    @property
    def later(self) -> Seats:
        return self.table.waiting & ~(1 << self.table.seat)

    @property
    def friend_is_winning(self) -> bool:
        return bool(self.table.led and self.friends >> self.table.winner & 1)

    @property
    def foe_is_winning(self) -> bool:
        return bool(self.table.led and self.foes >> self.table.winner & 1)

    @property
    def friend_is_sure(self) -> bool:
        return self.friend_is_winning and self.stands(self.table.best, against=~self.friends)

    @property
    def called_suit_is_led(self) -> bool:
        """For the first time, with the called card on the trick or still to come."""
        table = self.table
        due = table.best == table.terms.called or self.unseen & table.terms.called
        return bool(table.led and table.led == suit_awaited(table) and table.best & FAIL and due)

    @property
    def has_had_every_trick(self) -> bool:
        """In the second half of a hand, when taking them all is worth thinking of."""
        return self._is_late and self.table.takers == 1 << self.table.seat

    @property
    def rival_has_had_every_trick(self) -> bool:
        return self._is_late and count(self.table.takers) == 1 and not self.has_had_every_trick

    @property
    def _is_late(self) -> bool:
        return count(self.hand) <= 3

    @property
    def called_name(self) -> str:
        return "the called ten" if self.table.terms.called & CALLED_TENS else "the called ace"

    def calls_out(self, card: Bit) -> bool:
        """Whether leading this card makes another seat play the called one."""
        return bool(card & suit_awaited(self.table) and self.unseen & self.table.terms.called)

    def may_hold(self, suit: CardSet) -> Seats:
        """The other seats that may still hold a card of the suit."""
        others = self.table.terms.everyone & ~(1 << self.table.seat)
        return others & ~void_in(self.table, suit) if self.unseen & suit else 0

    def takes(self, card: Bit) -> bool:
        return not self.table.led or bool(card & beating(self.table.best))

    def stands(self, card: Bit, against: Seats = -1) -> bool:
        """Whether none of these seats, playing after this one, can beat the card."""
        return not self._may_be_with(self.later & against) & beating(card)

    def is_top(self, card: Bit) -> bool:
        return not self.above(card)

    def above(self, card: Bit) -> CardSet:
        """The unseen cards that outrank this one in its own suit."""
        return self.unseen & suit_of(card) & beating(card)

    def may_win(self, card: Bit) -> bool:
        """Whether it is then winning, and not just until the called card falls."""
        called = self.table.terms.called
        doomed = self.called_suit_is_led and self.unseen & called and not card & beating(called)
        return self.takes(card) and not doomed

    def threats(self, card: Bit) -> CardSet:
        """What could beat this card, from a later seat that is not known for a friend."""
        return self._may_be_with(self.later & ~self.friends) & beating(card)

    def _may_be_with(self, seats: Seats) -> CardSet:
        suits = (CLUBS, HEARTS, SPADES, TRUMP)
        held = sum(suit for suit in suits if seats & ~void_in(self.table, suit))
        elsewhere = sum(queens for seat, queens in enumerate(self.shown) if not seats >> seat & 1)
        return self.unseen & held & ~elsewhere

    def is_safer(self, card: Bit, other: Bit) -> bool:
        ours, theirs = self.threats(card), self.threats(other)
        return ours != theirs and not ours & ~theirs

    def are_equals(self, card: Bit, other: Bit) -> bool:
        """Whether they count the same, and no card that still matters lies between them."""
        between = (beating(card) ^ beating(other)) & (self.unseen | self.table.best)
        return suit_of(card) == suit_of(other) and points(card) == points(other) and not between

    def outranks(self, card: Bit, other: Bit) -> bool:
        """Whether it is plainly the better card to have in a later trick."""
        if suit_of(card) == suit_of(other):
            return count(self.above(card)) < count(self.above(other))
        if (card | other) & TRUMP:
            return bool(card & TRUMP)
        return points(card) > points(other) and count(self.above(card)) < count(self.above(other))

    def makes_a_void(self, card: Bit) -> bool:
        """One worth having: the suit may come again, with a trump left for it and a choice."""
        suit, rest = suit_of(card), self.hand & ~card
        return bool(not rest & suit and rest & TRUMP and count(rest) > 1 and self.may_hold(suit))
