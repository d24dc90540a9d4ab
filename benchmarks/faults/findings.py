"""What a run found."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

LATENESS = ("A bot, clock or deal was late by", 2.0)
HEALING = ("A view was behind for", 1.0)


@dataclass
class Findings:
    matches: int = 0
    moves: int = 0
    states: int = 0
    wrongs: list[str] = field(default_factory=list)
    # Seconds, by what was timed and the most that it may take.
    timings: dict[tuple[str, float], list[float]] = field(default_factory=lambda: defaultdict(list))
    # Views that were too long behind, by the fault that came before.
    behind_after: Counter[str] = field(default_factory=Counter)

    def expect(self, right: bool, wrong: str) -> None:
        if not right:
            self.wrongs.append(wrong)

    @contextmanager
    def timing(self, what: str, limit: float) -> Iterator[None]:
        began = time.monotonic()
        yield
        self.timings[what, limit].append(time.monotonic() - began)

    @property
    def in_time(self) -> bool:
        return all(max(seconds) <= limit for (_, limit), seconds in self.timings.items())

    def __str__(self) -> str:
        return "\n".join(
            [
                f"  {self.matches} matches, {self.moves} log entries, {self.states} states shown",
                *(_timing(*measure, seconds) for measure, seconds in self.timings.items()),
                *(f'    {views} after "{fault}"' for fault, views in self.behind_after.items()),
                *(f"  WRONG: {wrong}" for wrong in self.wrongs[:20]),
                f"  {len(self.wrongs)} lost, repeated, unfinished or wrongly answered",
            ]
        )


def _timing(what: str, limit: float, seconds: list[float]) -> str:
    over = sum(one > limit for one in seconds)
    return f"  {what} {max(seconds):.2f} s at most; {over} of {len(seconds)} over {limit:g} s"
