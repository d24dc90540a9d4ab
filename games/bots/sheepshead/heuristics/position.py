"""A seat's view as sets of bits, and its answers back as actions."""

from dataclasses import dataclass
from typing import Self

from games.bots.sheepshead import cards as sets
from games.bots.sheepshead.cards import UNDER_CARDS, Bit, CardSet, as_called, suit_of
from games.bots.sheepshead.heuristics.table import NOBODY, PublicPlay, after, opening
from games.engine.actions import Action, action_with
from games.engine.cards import Card, Cards, rank_of
from games.engine.sheepshead.options import SheepsheadOptions
from games.engine.sheepshead.trump import RANKING
from games.engine.sheepshead.view import SheepsheadView
from games.engine.view import FACE_DOWN

BIT = {card: 1 << 37 - place for place, card in enumerate(RANKING.trumps)} | {
    rank + suit: 2 << 8 * number + place
    for number, suit in enumerate(RANKING.plain_suits)
    for place, rank in enumerate("789KTA")
}
CARD = {bit: card for card, bit in BIT.items()} | {
    BIT["T" + suit] << 2: "T" + suit for suit in RANKING.plain_suits
}


def card_set(cards: Cards) -> CardSet:
    return sum(BIT[card] for card in cards)


def cards_in(cards: CardSet) -> Cards:
    return tuple(card for bit, card in CARD.items() if cards & bit)


def called_bit(card: Card | None) -> Bit:
    if card is None:
        return 0
    return BIT[card] << 2 if rank_of(card) == "T" else BIT[card]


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
    }
    return sum(bit for bit, on in in_force.items() if on)


def bury_action(bury: CardSet) -> Action:
    return action_with("bury", cards_in(bury))


def call_action(called: Bit, under: Bit) -> Action:
    if not called:
        return "alone"
    return f"call {CARD[called]}" + (f" under {CARD[under]}" if under else "")


@dataclass(frozen=True, slots=True)
class SeatPosition:
    view: SheepsheadView
    # Counted from the dealer's left, so it is also how many seats speak before this one.
    seat: int
    rules: int
    called: Bit

    @classmethod
    def of(cls, view: SheepsheadView) -> Self:
        assert view.seat is not None
        seat = view.dealt_in.index(view.seat)
        return cls(view, seat, rules_of(view.options), called_bit(view.called))

    def place(self, seat: int | None) -> int:
        """One of the view's seats, counted from the dealer's left."""
        return NOBODY if seat is None else self.view.dealt_in.index(seat)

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
    def shown(self) -> tuple[CardSet, ...]:
        """The queens that each seat has shown in a blitz, from the dealer's left."""
        blitzes = self.view.blitzes
        return tuple(
            sum(card_set(blitz.cards) for blitz in blitzes if blitz.seat == seat)
            for seat in self.view.dealt_in
        )

    @property
    def seats(self) -> int:
        return len(self.view.dealt_in)

    @property
    def plays(self) -> list[Bit]:
        tricks = (*(trick.plays for trick in self.view.tricks), self.view.trick)
        return [self.bit(play.card) for plays in tricks for play in plays]

    @property
    def table(self) -> PublicPlay:
        picker, cracker = self.place(self.view.picker), self.place(self.view.cracker)
        table = opening(self.seats, self.rules, picker, self.called, cracker)
        for card in self.plays:
            table = after(table, card)
        return table
