"""A seat's view in the terms of `sense`, and its answers back as actions."""

from dataclasses import dataclass
from typing import Self

from games.bots.sheepshead.sense.bidding import House
from games.bots.sheepshead.sense.cards import UNDER_CARDS, Bit, CardSet, as_called, suit_of
from games.bots.sheepshead.sense.table import NOBODY, Table, after, opening
from games.engine.actions import Action, action_with
from games.engine.cards import Card, Cards
from games.engine.sheepshead.options import SheepsheadOptions
from games.engine.sheepshead.trump import FAIL_SUITS, TRUMPS
from games.engine.sheepshead.view import SheepsheadView
from games.engine.view import FACE_DOWN

BIT = {card: 1 << 37 - place for place, card in enumerate(TRUMPS)} | {
    rank + suit: 2 << 8 * number + place
    for number, suit in enumerate(FAIL_SUITS)
    for place, rank in enumerate("789KTA")
}
CARD = {bit: card for card, bit in BIT.items()} | {
    BIT["T" + suit] << 2: "T" + suit for suit in FAIL_SUITS
}


def card_set(cards: Cards) -> CardSet:
    return sum(BIT[card] for card in cards)


def cards_in(cards: CardSet) -> Cards:
    return tuple(card for bit, card in CARD.items() if cards & bit)


def called_bit(card: Card | None) -> Bit:
    if card is None:
        return 0
    return BIT[card] << 2 if card[0] == "T" else BIT[card]


def house_of(options: SheepsheadOptions) -> House:
    return House(
        jack=options.partner == "jack",
        call_up=options.call_up,
        strict=options.strict_call,
        stuck=options.all_pass == "stuck",
        leasters=options.all_pass == "leaster",
        cracking=options.cracking,
        bump=options.double_on_the_bump,
        schneider_at=options.schneider_at,
    )


def bury_action(bury: CardSet) -> Action:
    return action_with("bury", cards_in(bury))


def call_action(called: Bit, under: Bit) -> Action:
    if not called:
        return "alone"
    return f"call {CARD[called]}" + (f" under {CARD[under]}" if under else "")


@dataclass(frozen=True, slots=True)
class Position:
    view: SheepsheadView
    seat: int
    house: House
    called: Bit

    @classmethod
    def of(cls, view: SheepsheadView) -> Self:
        assert view.seat is not None
        return cls(view, view.seat, house_of(view.options), called_bit(view.called))

    def bit(self, card: Card) -> Bit:
        """What the card plays as: an under card is the lowest of the called suit."""
        if card in (FACE_DOWN, self.view.under):
            return suit_of(self.called) & UNDER_CARDS
        return as_called(BIT[card], self.called)

    def play_action(self, card: Bit) -> Action:
        return f"play {self.view.under if card & UNDER_CARDS else CARD[card]}"

    @property
    def hand(self) -> CardSet:
        return sum(map(self.bit, self.view.holding))

    @property
    def bury(self) -> CardSet:
        """Empty for all but the picker."""
        return card_set(self.view.bury)

    @property
    def under(self) -> Bit:
        """The under card's face, if this seat has seen it."""
        return BIT.get(self.view.under or FACE_DOWN, 0)

    @property
    def passes(self) -> int:
        """How many seats speak before this one."""
        return (self.seat - self.view.dealer - 1) % 5

    @property
    def plays(self) -> list[Bit]:
        tricks = (*(trick.plays for trick in self.view.tricks), self.view.trick)
        return [self.bit(play.card) for plays in tricks for play in plays]

    @property
    def table(self) -> Table:
        view = self.view
        picker = NOBODY if view.picker is None else view.picker
        cracker = NOBODY if view.cracker is None else view.cracker
        table = opening(picker, self.called, self.house.strict, (view.dealer + 1) % 5, cracker)
        for card in self.plays:
            table = after(table, card)
        return table
