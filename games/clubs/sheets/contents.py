"""What a sheet was found to say, and what is amiss with it."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from games.clubs.sheets.dates import When


class Result(NamedTuple):
    total: float
    # None where the sheet does not say.
    loners: int | None = None


@dataclass(slots=True)
class Sheet:
    # Names, by their keys.
    people: dict[str, str] = field(default_factory=dict)
    # By a night and its place within that date, each person's result.
    nights: dict[tuple[When, int], dict[str, Result]] = field(default_factory=dict)
    # The sheet's own Total for each person.
    stated: dict[str, float] = field(default_factory=dict)
    # What cannot be read. Nothing is stored while there is any.
    problems: list[str] = field(default_factory=list)
    # What would be left out, or does not add up. The organiser may store it even so.
    doubts: list[str] = field(default_factory=list)
    # Questions: a date that could be read either way, and how many totals are suspiciously 0.
    unclear_date: str = ""
    zeros: int = 0

    def totals(self) -> dict[str, float]:
        sums = defaultdict[str, float](float)
        for results in self.nights.values():
            for key, result in results.items():
                sums[key] += result.total
        return {key: round(total, 2) for key, total in sums.items()}

    def differing(self) -> list[str]:
        """Those whose nights do not come to the sheet's Total, allowing for its rounding."""
        sums = self.totals()
        return [key for key, total in self.stated.items() if abs(sums.get(key, 0) - total) > 0.5]
