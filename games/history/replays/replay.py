"""A match as one visitor may see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from games.engine.game import Game, Match, Scores


@dataclass(frozen=True, slots=True)
class SeatHolder:
    """Who played a seat in one hand."""

    name: str
    player: int | None = None
    bot: bool = False
    stood_in: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ShownHands:
    """Which hands of a match a visitor may see. `excerpts.read` gives any one of them."""

    game: Game
    # The fields of a `Review` or a `KeptHand` that name this match.
    source: dict[str, Any]
    hands: range
    # Until then its cards are for its players alone.
    private_until: datetime | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay(ShownHands):
    """With the whole match played through."""

    match: Match
    # Who sat where, for each hand; and as the match stands.
    holders: Sequence[tuple[SeatHolder, ...]]
    latest: tuple[SeatHolder, ...]
    # The visitor's own, if they had one.
    seat: int = 0
    seal: str = ""
    # Empty until the match is over.
    secret: str = ""
    # Hands that were dealt as a plan gave them, and so not from the secret.
    given_deals: int = 0
    # Other tables are still playing these deals, so the page must name no card.
    cards_held: bool = False

    @property
    def names(self) -> list[str]:
        return [holder.name for holder in self.latest]

    @property
    def sides(self) -> list[list[str]]:
        return [[self.latest[seat].name for seat in team] for team in self.game.teams]

    @property
    def thrown_in(self) -> int:
        return sum(not hand.result.scored for hand in self.match.hands if hand.result)

    def totals(self) -> list[Scores]:
        """The scores before the first hand, and after each."""
        totals = [self.match.start]
        for hand in self.match.hands:
            changes = hand.result.changes if hand.result else (0,) * self.game.seats
            totals.append(tuple(a + b for a, b in zip(totals[-1], changes, strict=True)))
        return totals
