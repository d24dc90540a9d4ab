"""A final's bracket: who meets whom, and who goes on. Sides are known by their seeds, from 1.

A stage is numbered by its matches: 1 is the last, and 2 the semi-finals.
"""

from collections.abc import Mapping
from dataclasses import dataclass

# A stage, and a table's number in it.
Spot = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Played:
    """A table that has been drawn."""

    seeds: tuple[int, ...]
    # One a side, once they are in.
    scores: tuple[int, ...] | None = None

    @property
    def order(self) -> list[int]:
        """The winner first. Between level scores, the higher seed."""
        made = dict(zip(self.seeds, self.scores or (), strict=False))
        return sorted(self.seeds, key=lambda seed: (-made.get(seed, 0), seed))


@dataclass(frozen=True, slots=True)
class Match:
    # None for a bye.
    spot: Spot | None
    # Who have earned it. None where that is not decided yet.
    due: tuple[int | None, ...]
    played: Played | None = None

    @property
    def seeds(self) -> tuple[int | None, ...]:
        return self.played.seeds if self.played else self.due

    @property
    def winner(self) -> int | None:
        if self.spot is None:
            return self.due[0]
        return self.played.order[0] if self.played and self.played.scores else None


Bracket = dict[int, list[Match]]


def first_stage(sides: int) -> int:
    """Of a knock-out. The best seeds have byes in it, if that leaves too few to fill it."""
    return 1 << ((sides - 1).bit_length() - 1)


def lay_out(
    sides: int, played: Mapping[Spot, Played], *, knock_out: bool, earned_only: bool = False
) -> Bracket:
    """From the first stage to the last. `earned_only` forgets tables that seat anyone else."""
    stage = first_stage(sides) if knock_out else 1
    groups: list[tuple[int | None, ...]] = (
        [tuple(seed for seed in two if seed <= sides) for two in _first_meetings(stage)]
        if knock_out
        else [tuple(range(1, sides + 1))]
    )
    bracket: Bracket = {}
    while stage:
        matches, tables = bracket.setdefault(stage, []), 0
        for due in groups:
            tables += len(due) > 1
            spot = (stage, tables) if len(due) > 1 else None
            table = played.get(spot) if spot else None
            unearned = earned_only and table is not None and {*table.seeds} != {*due}
            matches.append(Match(spot, due, None if unearned else table))
        winners = [match.winner for match in matches]
        groups, stage = [*zip(winners[::2], winners[1::2], strict=False)], stage // 2
    return bracket


def _first_meetings(matches: int) -> list[tuple[int, int]]:
    """The best meets the worst, and the best two can meet only in the last match."""
    seeds = [1] if matches == 1 else [seed for two in _first_meetings(matches // 2) for seed in two]
    return [(seed, 2 * matches + 1 - seed) for seed in seeds]


def placing(bracket: Bracket) -> dict[int, int]:
    """Each seed's last stage, the winner first. Those who got equally far go by their seeds."""
    reached: dict[int, int] = {}
    for stage in sorted(bracket):
        last = bracket[1][0].played if stage == 1 else None
        there = sorted(seed for match in bracket[stage] for seed in match.seeds if seed)
        for seed in last.order if last else there:
            reached.setdefault(seed, stage)
    return reached
