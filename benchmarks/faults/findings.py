"""What a run found."""

from dataclasses import dataclass, field

LATEST_MOVE = 2.0
SLOWEST_HEALING = 1.0


@dataclass
class Findings:
    matches: int = 0
    moves: int = 0
    states: int = 0
    wrongs: list[str] = field(default_factory=list)
    # Seconds, leaving out those in which the database or every server was down.
    lateness: list[float] = field(default_factory=list)
    healing: list[float] = field(default_factory=list)

    @property
    def in_time(self) -> bool:
        return max(self.lateness) <= LATEST_MOVE and max(self.healing) <= SLOWEST_HEALING

    def __str__(self) -> str:
        return "\n".join(
            [
                f"  {self.matches} matches, {self.moves} log entries, {self.states} states shown",
                _timing("A bot, clock or deal was late by", self.lateness, LATEST_MOVE),
                _timing("A view was behind for", self.healing, SLOWEST_HEALING),
                *(f"  WRONG: {wrong}" for wrong in self.wrongs[:20]),
                f"  {len(self.wrongs)} lost, repeated or unfinished",
            ]
        )


def _timing(what: str, seconds: list[float], limit: float) -> str:
    over = sum(one > limit for one in seconds)
    return f"  {what} {max(seconds):.2f} s at most; {over} of {len(seconds)} over {limit} s"
