"""How a hand came out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.engine.cards import listed


@dataclass(frozen=True, slots=True)
class Factor:
    """One step of the stake's arithmetic: schneider ×2."""

    name: str
    times: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    headline: str
    # Sentences that explain the result. `{2}` stands for the name of seat 2, which may be "You".
    lines: tuple[str, ...]
    changes: tuple[int, ...]
    # False for a hand that was thrown in.
    scored: bool = True
    # Whoever made trump or picked, and whether their side won the hand.
    maker: int | None = None
    partner: int | None = None
    # Only where there was a partner to be had.
    alone: bool = False
    made: bool = False
    # What players would call it: "march", "euchred", "schneider", "no-tricker", "leaster".
    tags: tuple[str, ...] = ()
    factors: tuple[Factor, ...] = ()
    # Where cards have points: each seat's, with the bury or the blind given to whoever gets it.
    card_points: tuple[int, ...] = ()
    # Where a hand is settled unplayed: what the trump dealt to each seat counts.
    trump_counts: tuple[int, ...] = ()
    # The points at which the maker's side is out of schneider, wins, and wins double.
    marks: tuple[int, ...] = ()

    @classmethod
    def thrown_in(cls, headline: str, why: str, seats: int, tag: str) -> "Result":
        lines = (f"{why} The hand is thrown in.",)
        return cls(headline=headline, lines=lines, changes=(0,) * seats, scored=False, tags=(tag,))


def named(seats: Iterable[int]) -> str:
    """`{0} and {2}`, for a line of a result."""
    return listed([f"{{{seat}}}" for seat in seats])


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def is_tie(winners: Sequence[int], scores: Sequence[int]) -> bool:
    """A match that ends with everyone level names every seat a winner."""
    return len(winners) == len(scores)
