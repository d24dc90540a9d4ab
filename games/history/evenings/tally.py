"""All of a table's evenings since it last started again, or those of an earlier stretch."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from django.utils import dateformat

from games.history.charts import Chart, line_chart
from games.history.evening_count import A_BOT, Line, add_to
from games.history.evenings.sheet import Books, NamedLine, Sheet
from games.history.spreadsheet import csv_text
from games.tables.frames import person

# The chart has this many styles of line.
MOST_CHARTED = 7
CSV_COLUMNS = ("date", "name", "total", "hands", "score", "matches", "won", "tied")


class OwnEvening(NamedTuple):
    total: int
    date: date


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    name: str
    line: Line
    total: int
    evenings: list[OwnEvening]

    @property
    def best(self) -> OwnEvening:
        return max(self.evenings)

    @property
    def worst(self) -> OwnEvening:
        return min(self.evenings)


@dataclass(frozen=True)
class TableTally:
    books: Books
    # The days on which the table started again, and which of its tallies this is, from 1.
    starts: list[date]
    number: int

    @property
    def is_current(self) -> bool:
        return self.number == len(self.starts) + 1

    @cached_property
    def sheets(self) -> list[Sheet]:
        """Oldest first."""
        if not self.books.lasts:
            return [only] if (only := self.books.latest()) else []
        first, after = [date.min, *self.starts, date.max][self.number - 1 : self.number + 1]
        evenings = self.books.table.evenings.filter(date__gte=first, date__lt=after)
        return [Sheet(self.books, evening) for evening in evenings.order_by("date")]

    @cached_property
    def standings(self) -> list[Standing]:
        lines: dict[int, Line] = {}
        evenings: dict[int, list[OwnEvening]] = {}
        books = self.books
        for sheet in self.sheets:
            for player, line in sheet.count.people.items():
                add_to(lines, player, line)
                own = OwnEvening(books.total(line), sheet.evening.date)
                evenings.setdefault(player, []).append(own)
        standings = [
            Standing(player, books.names.get(player, ""), line, books.total(line), evenings[player])
            for player, line in lines.items()
        ]
        return sorted(standings, key=lambda one: (-one.total, -one.line.score, one.player))

    @cached_property
    def partnerships(self) -> list[NamedLine]:
        lines: dict[tuple[int, int], Line] = {}
        for sheet in self.sheets:
            for player, partners in sheet.count.pairs.items():
                for partner, line in partners.items():
                    add_to(lines, (player, partner), line)
        named = [NamedLine(self._pair_name(*pair), line) for pair, line in lines.items()]
        return sorted(named, key=lambda one: (-one.line.wins, one.line.matches, one.name))

    @cached_property
    def chart(self) -> Chart | None:
        """Of those who have come most often."""
        if len(self.sheets) < 2 or not self.standings:
            return None
        regulars = sorted(self.standings, key=lambda one: -len(one.evenings))[:MOST_CHARTED]
        days, series = [sheet.evening.date for sheet in self.sheets], []
        for one in (one for one in self.standings if one in regulars):
            own = {day: total for total, day in one.evenings}
            totals = accumulate((own.get(day, 0) for day in days), initial=0)
            series.append((one.name, list(enumerate(totals))))
        what = "Chips" if self.books.for_chips else "Matches won"
        ends = ("Start", dateformat.format(days[-1], "j M Y"))
        return line_chart(f"{what}, evening by evening", series, ends)

    @property
    def next_start(self) -> date:
        """For a tally that is to begin with the next evening."""
        return self.sheets[-1].evening.date + timedelta(days=1)

    def as_json(self) -> dict[str, Any]:
        return {
            "people": [
                {
                    "person": person(one.player),
                    "name": one.name,
                    "total": one.total,
                    "evenings": len(one.evenings),
                }
                for one in self.standings
            ],
            "evenings": [
                {"date": sheet.evening.date.isoformat(), "totals": sheet.by_person()}
                for sheet in self.sheets
            ],
        }

    def as_csv(self) -> str:
        rows = (
            (
                *(sheet.evening.date.isoformat(), one.name, self.books.total(one.line)),
                *(one.line.hands, one.line.score, one.line.matches, one.line.wins, one.line.ties),
            )
            for sheet in self.sheets
            for one in sheet.people
        )
        return csv_text(CSV_COLUMNS, rows)

    def _pair_name(self, player: int, partner: int) -> str:
        names = self.books.names
        if partner == A_BOT:
            return f"{names.get(player, '')} and a bot"
        return " and ".join(sorted(names.get(one, "") for one in (player, partner)))
