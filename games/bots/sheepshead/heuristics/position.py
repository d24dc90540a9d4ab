"""A seat's view as sets of bits, and its answers back as actions."""

from dataclasses import dataclass
from typing import Self

from games.bots.sheepshead import cards as sets
from games.bots.sheepshead.card_bits import CardBits, bits_for
from games.bots.sheepshead.cards import UNDER_CARDS, Bit, CardSet, as_called, suit_of
from games.bots.sheepshead.heuristics.table import NOBODY, PublicPlay, after, opening
from games.engine.actions import Action, action_with
from games.engine.cards import Card
from games.engine.sheepshead.options import SheepsheadOptions
from games.engine.sheepshead.view import SheepsheadView
from games.engine.view import FACE_DOWN


def rules_of(options: SheepsheadOptions) -> int:
    in_force = {
        sets.STRICT: options.strict_call,
        sets.BUMP: options.double_on_the_bump,
        sets.SCHNEIDER_AT_91: options.schneider_at == 91,
        sets.JACK: options.partner == "jack",
        sets.CALL_UP: options.call_up,
        sets.LEASTERS: options.all_pass == "leaster",
        sets.DOUBLERS: options.all_pass == "doubler",
        sets.CRACKING: options.cracking,
        sets.BLITZ: options.blitz,
        sets.PICKER_PAYS_ALL: options.picker_pays_all,
        sets.REDEALS: options.all_pass == "redeal",
        sets.SCHWANZERS: options.all_pass == "schwanzer",
        sets.MOSTERS: options.all_pass == "moster",
        sets.PARTNER_RECRACK: options.partner_recrack,
        sets.FOUR_WITH_PARTNERS: options.four_handed == "partners",
    }
    return sum(bit for bit, on in in_force.items() if on)


def played_as(view: SheepsheadView, bits: CardBits, called: Bit, card: Card) -> Bit:
    """An under card is the lowest of the called suit."""
    if card in (FACE_DOWN, view.under):
        return suit_of(called) & UNDER_CARDS
    return as_called(bits.bit[card], called)


def cards_played(view: SheepsheadView) -> list[Bit]:
    bits = bits_for(view.options.ranking)
    called, tricks = bits.called(view.called), (*(one.plays for one in view.tricks), view.trick)
    return [played_as(view, bits, called, play.card) for plays in tricks for play in plays]


@dataclass(frozen=True, slots=True)
class SeatPosition:
    view: SheepsheadView
    # Counted from the dealer's left, so it is also how many seats speak before this one.
    seat: int
    rules: int
    called: Bit
    bits: CardBits

    @classmethod
    def of(cls, view: SheepsheadView) -> Self:
        assert view.seat is not None
        seat, bits = view.dealt_in.index(view.seat), bits_for(view.options.ranking)
        return cls(view, seat, rules_of(view.options), bits.called(view.called), bits)

    def place(self, seat: int | None) -> int:
        """One of the view's seats, counted from the dealer's left."""
        return NOBODY if seat is None else self.view.dealt_in.index(seat)

    def bit(self, card: Card) -> Bit:
        return played_as(self.view, self.bits, self.called, card)

    def play_action(self, card: Bit) -> Action:
        return f"play {self.view.under if card & UNDER_CARDS else self.bits.card[card]}"

    def bury_action(self, bury: CardSet) -> Action:
        return action_with("bury", self.bits.cards_in(bury))

    def call_action(self, called: Bit, under: Bit) -> Action:
        if not called:
            return "alone"
        names = self.bits.card
        return f"call {names[called]}" + (f" under {names[under]}" if under else "")

    @property
    def hand(self) -> CardSet:
        return sum(map(self.bit, self.view.holding))

    @property
    def bury(self) -> CardSet:
        """Empty for all but the picker."""
        return self.bits.set_of(self.view.bury)

    @property
    def under(self) -> Bit:
        """The under card's face, if this seat has seen it."""
        return self.bits.bit.get(self.view.under or FACE_DOWN, 0)

    @property
    def shown(self) -> tuple[CardSet, ...]:
        """The queens that each seat has shown in a blitz, from the dealer's left."""
        blitzes = self.view.blitzes
        return tuple(
            sum(self.bits.set_of(blitz.cards) for blitz in blitzes if blitz.seat == seat)
            for seat in self.view.dealt_in
        )

    @property
    def seats(self) -> int:
        return len(self.view.dealt_in)

    @property
    def table(self) -> PublicPlay:
        view = self.view
        picker, cracker, recracker = map(self.place, (view.picker, view.cracker, view.recracker))
        table = opening(self.seats, self.rules, picker, self.called, cracker, recracker)
        for card in cards_played(view):
            table = after(table, card)
        return table
