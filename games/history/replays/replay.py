"""A match as one visitor may see it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from games.engine.cards import Cards
from games.engine.game import Game, Match, Scores


@dataclass(frozen=True, slots=True)
class SeatHolder:
    """Who played a seat in one hand."""

    name: str
    player: int | None = None
    bot: bool = False
    stood_in: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    match: Match
    # Who sat where, for each hand; and as the match stands.
    holders: Sequence[tuple[SeatHolder, ...]]
    latest: tuple[SeatHolder, ...]
    # The hands that this visitor may see, and the seat to show them from.
    hands: range
    seat: int = 0
    # The fields of a `Review` that name this match.
    source: dict[str, Any] = field(default_factory=dict)
    guessed: Sequence[Cards] = ()
    seal: str = ""
    # Empty until the match is over.
    secret: str = ""
    # Until then its cards are for its players alone.
    private_until: datetime | None = None
    # Each hand was played for its own points, whatever the score: see `play.for_points`.
    for_points: bool = False

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def names(self) -> list[str]:
        return [holder.name for holder in self.latest]

    def totals(self) -> list[Scores]:
        """The scores before the first hand, and after each."""
        totals = [self.match.start]
        for hand in self.match.hands:
            changes = hand.result.changes if hand.result else (0,) * self.game.seats
            totals.append(tuple(a + b for a, b in zip(totals[-1], changes, strict=True)))
        return totals
