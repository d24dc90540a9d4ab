"""EGN's `calls`: who made trump, and how."""

from dataclasses import dataclass
from typing import Any

from games.engine.actions import Action
from games.engine.cards import HIGH, SUITS, Card, printed_suit
from games.engine.errors import Unreadable

UNKNOWN = "X"


@dataclass(frozen=True, slots=True)
class Auction:
    passes: int
    # The call that made trump: "O" for an order, a suit, HIGH, or UNKNOWN.
    last: str | None = None
    # The Benny was turned up, so the one call is the dealer's.
    blind: bool = False

    @property
    def in_first_round(self) -> bool:
        return self.passes < 4

    def maker(self, dealer: int) -> int | None:
        if not self.last:
            return None
        return dealer if self.blind else (dealer + 1 + self.passes) % 4

    def orders(self, upcard: Card, trump: str | None) -> bool:
        """Naming the upcard's suit in the first round is an order too."""
        if self.blind:
            return self.last is not None
        return self.last == "O" or (self.in_first_round and trump == printed_suit(upcard))

    def allows(self, upcard: Card, trump: str) -> bool:
        """Whether the calls can mean that suit, with that card turned up."""
        if self.blind:
            return trump != HIGH and self.last in ("O", UNKNOWN, trump)
        if self.last == "O" or (self.last == UNKNOWN and self.in_first_round):
            return trump == printed_suit(upcard)
        return trump != printed_suit(upcard) if self.last == UNKNOWN else self.last in (trump, None)

    def actions(self, upcard: Card, trump: str | None, alone: bool) -> list[Action]:
        if self.blind:
            return [f"call {trump}"] if self.last else []
        bid = "order" if self.orders(upcard, trump) else f"call {trump}"
        return ["pass"] * self.passes + ([bid + " alone" * alone] if self.last else [])

    def on_the_benny(self) -> "Auction":
        """A file may reach the dealer's turn by three passes."""
        if self.passes not in (0, 3):
            raise Unreadable("When the joker is turned up, only the dealer calls, and must.")
        return Auction(0, self.last, blind=True)


def read_calls(calls: list[Any], *, was_made: bool, is_last_deal: bool) -> Auction:
    """`was_made` if the rest of the deal shows that somebody made trump."""
    for index, call in enumerate(calls):
        word = call.strip().upper() if isinstance(call, str) else ""
        goes_on = bool(calls[index + 1 :])
        if word == UNKNOWN and not goes_on and not was_made and is_last_deal:
            # Nothing that follows says what it was, so the record stops before it.
            return Auction(index)
        if word in ("PASS", "P") or (word == UNKNOWN and (goes_on or not was_made)):
            continue
        if word not in ("ORDER", "O", "N", UNKNOWN, *SUITS):
            raise Unreadable(f'Call {index + 1} must be "Pass", "Order", s, h, d, c or n.')
        if goes_on:
            raise Unreadable(f"The calls go on after call {index + 1} made trump.")
        return Auction(index, HIGH if word == "N" else word[0])
    return Auction(len(calls))
