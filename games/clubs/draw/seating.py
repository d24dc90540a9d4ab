"""What a draw is asked, and what it answers. People are known by their ids."""

from collections.abc import Mapping
from dataclasses import dataclass, field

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
    # The usual table, and the largest that may be made to save a bye or a bot.
    size: int
    largest: int
    partners: bool = False
    bots: bool = False
    # Partnerships that last the night. None if partners change.
    pairs: tuple[tuple[int, int], ...] | None = None
    # The table, counted from 0, that someone stays at.
    kept: Mapping[int, int] = field(default_factory=dict)

    def people_at_tables(self) -> list[int]:
        """How many at each table. Bots make a short one up to size; anyone left has a bye."""
        count = len(self.people)
        tables = count // self.size
        if count > tables * self.largest:
            if not self.bots:
                return [self.largest] * tables
            tables += 1
        return [count // tables + (table < count % tables) for table in range(tables)]
