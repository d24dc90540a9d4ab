"""What a draw is asked, and what it answers. People are known by their ids."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

# A person, or None for a bot. At a table of partners, they sit opposite each other.
Seat = int | None
Seats = tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Seating:
    tables: tuple[Seats, ...]
    byes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Turnout:
    """Who is there for a round, and all else that its draw depends on."""

    people: tuple[int, ...]
    past: tuple[Seating, ...] = ()
    # The smallest table and the largest. The smallest is the usual one, unless `large_first`.
    size: int
    largest: int
    large_first: bool = False
    partners: bool = False
    bots: bool = False
    # Partnerships that last the night. None if partners change.
    pairs: tuple[tuple[int, int], ...] | None = None
    # The table, counted from 0, that someone stays at.
    kept: Mapping[int, int] = field(default_factory=dict)
    # Where each stands, the less the better, if the draw goes by that.
    places: Mapping[int, int] = field(default_factory=dict)

    def turns_out(self) -> dict[int, float]:
        """Byes, for choosing who has the next: whoever has had fewest.

        Someone who comes late is not owed those that they missed. They start just behind whoever
        is next, and play their first round.
        """
        had: dict[int, float] = {}
        before: set[int] = set()
        arrived: set[int] = set()
        rounds: list[Seats] = [(*one.byes, *chain(*one.tables)) for one in self.past]
        rounds.append(self.people)
        for number, seats in enumerate(rounds):
            here = {one for one in seats if one is not None}
            least = min((had[one] for one in here & before), default=0)
            arrived = here - before if here & before else set()
            for one in here - before:
                if one not in had or had[one] < least:
                    had[one] = least // 1 + 0.5 if arrived else 0
            for one in self.past[number].byes if number < len(self.past) else ():
                had[one] += 1
            before = here
        return {one: had[one] + (one in arrived) for one in self.people}

    def people_at_tables(self) -> list[int]:
        """How many at each table. Bots make a short one up to size; anyone left has a bye."""
        count = len(self.people)
        tables = count // self.size
        if self.large_first:
            tables = min(tables, math.ceil(count / self.largest))
        if count > tables * self.largest:
            if not self.bots:
                return [self.largest] * tables
            tables += 1
        return [count // tables + (table < count % tables) for table in range(tables)]
