"""Who a sheet lists, and their total for each night, once each column's role is settled. Pure."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, partial

from games.clubs import limits, names
from games.clubs.sheets import dates, values
from games.clubs.sheets.cells import Grid
from games.clubs.sheets.columns import SCORES, Layout, Role, cell, letter
from games.clubs.sheets.contents import Result, Sheet
from games.clubs.sheets.dates import EARLIER, When
from games.clubs.sheets.values import Unclear
from games.clubs.sheets.workbook import NO_VALUE
from games.web.refused import Refused

TOTAL_ROW = re.compile(r"(grand |season )?(totals?|sum)( points| chips| score)?")
OTHER_SUMS = re.compile(
    r"(sub ?|weekly |night(ly)? |running )totals?|(average|avg|mean)( score| points)?|count|check"
    r"|attendance|(number of |no of )?players|nights( played)?|rank|place"
    r"|(high|low|top|best|worst|winning|max|min) (score|points|total|game)s?"
    r"|(highest|lowest|maximum|minimum|median)( score| points| total)?"
)
NOTE = re.compile(r": |^\*|^\W+$|^(\S+ ){4}|^(last )?updated|^(subs|substitutes|guests)$", re.I)
# After so many there is no use in reading on.
MOST_PROBLEMS = 50


@dataclass(frozen=True, slots=True)
class Answers:
    """What a sheet may leave open."""

    today: date
    day_first: bool | None = None
    zero_is_absence: bool | None = None
    # Of a sheet that is one night, and does not say which.
    day: date | None = None
    # The dates that the season has already.
    known: Collection[date] = ()


def read(grid: Grid, layout: Layout, answers: Answers) -> Sheet:
    reader = _Reader(grid, layout, answers)
    sheet = reader.sheet
    try:
        reader.read()
    except Unclear as why:
        sheet.problems.append(str(why))
    _settle_zeros(sheet, layout, answers)
    if grid.passed_over:
        others = ", ".join(f"“{one}”" for one in grid.passed_over[:10])
        sheet.doubts.append(f"Only the sheet “{grid.name}” is read, and not {others}.")
    if differing := not sheet.problems and sheet.differing():
        key, more = differing[0], len(differing) - 1
        sheet.doubts.append(
            f"{sheet.people[key]}’s nights come to {sheet.totals().get(key, 0):g}, and the sheet’s "
            f"own total is {sheet.stated[key]:g}." + f" It differs for {more} more." * bool(more)
        )
    return sheet


def _settle_zeros(sheet: Sheet, layout: Layout, answers: Answers) -> None:
    """A club that leaves a missed night empty means its zeros."""
    played = [results for results in sheet.nights.values() if results]
    zeros = [sum(not one.total for one in results.values()) for results in played]
    filled = sum(map(len, played))
    empty = len(played) * len(sheet.people) - filled
    unplayed = any(count == len(one) > 2 for count, one in zip(zeros, played, strict=True))
    if not layout.ours and (unplayed or sum(zeros) >= max(2, filled / 5, empty + 1)):
        sheet.zeros = sum(zeros)
    if answers.zero_is_absence:
        for night, results in sheet.nights.items():
            sheet.nights[night] = {key: one for key, one in results.items() if any(one)}


class _Reader:
    def __init__(self, grid: Grid, layout: Layout, answers: Answers) -> None:
        self.grid, self.layout, self.answers, self.sheet = grid, layout, answers, Sheet()
        self.columns, self.having = layout.columns, cache(layout.having)
        headings = grid.rows[layout.first_row - 1] if layout.first_row else None
        numbered = enumerate(grid.rows[layout.first_row :], layout.first_row + 1)
        self.rows = [(number, row) for number, row in numbered if row and row != headings]
        most = limits.HIGHEST_SCORE * (limits.ROUNDS if layout.ours else 1)
        self.number = cache(partial(values.total, most=most))
        self.key = cache(lambda name: names.key(names.name(name)))
        self.undated = When(answers.day) if answers.day else EARLIER
        self.when: dict[str, When] = {}
        # The night of each column whose heading, or neighbour, gives it one.
        self.night_of: dict[int, tuple[When, int]] = {}
        self.row_night = ""
        # Each session's place within its date, and how often each round has come up in it.
        self.places = defaultdict[When, dict[tuple[str, int], int]](dict)
        self.seen = Counter[tuple[object, ...]]()
        self.column_sums = defaultdict[int, float](float)
        self.count = 0

    def read(self) -> None:
        if not self.having(Role.NAME, Role.SURNAME, Role.PERSON):
            raise Unclear("No column holds names. Say which does, or head it “Name”.")
        if not self.read_dates():
            return
        self.read_headings()
        for number, row in self.rows:
            try:
                self.read_row(row)
            except Unclear as why:
                name = self.name_in(row)[:40]
                self.sheet.problems.append(f"Row {number}{f', {name}' if name else ''}: {why}")
                if len(self.sheet.problems) >= MOST_PROBLEMS:
                    break
            self.check_size()
        self.sheet.doubts += self.left_out()

    def check_size(self) -> None:
        sheet = self.sheet
        for size, most, what in (
            (len(sheet.people), limits.ROSTER, "people"),
            (len(sheet.nights), limits.NIGHTS_A_SEASON, "nights"),
            (self.count, limits.TOTALS, "totals"),
        ):
            if size > most:
                raise Refused(f"A spreadsheet may hold at most {most:,} {what}.", "invalid")

    def read_dates(self) -> bool:
        """False until it is known whether the day comes first."""
        headed = {n: self.night_text(n) for n in self.having(Role.NIGHT, Role.POINTS, Role.LONERS)}
        filled = {n for _, row in self.rows for n, text in enumerate(row) if text and text != "0"}
        down = [cell(row, n) for n in self.having(Role.DATE) for _, row in self.rows]
        texts = [*dict.fromkeys(filter(None, [*headed.values(), *down]))]
        if len({*down}) > 4 * limits.NIGHTS_A_SEASON:
            most = f"{limits.NIGHTS_A_SEASON} nights"
            raise Refused(f"A spreadsheet may hold at most {most}.", "invalid")
        if self.grid.sheets and (odd := [one for one in texts if re.fullmatch(r"\d\d?\.1", one)]):
            raise Unclear(f"“{odd[0]}” is kept as a number, and may be {odd[0]}0. Make it a date.")
        order = dates.day_comes_first(texts)
        if isinstance(order, str):
            self.sheet.unclear_date = order
            if self.answers.day_first is None:
                return False
            order = self.answers.day_first
        played = {*down, *(text for n, text in headed.items() if n in filled)}
        self.when = dates.nights(texts, played, self.answers.today, order, self.answers.known)
        return True

    def night_text(self, column: int) -> str:
        one = self.columns[column]
        text = one.night or (one.heading if one.role is Role.NIGHT else "")
        return re.sub(r" \(\d+\)$", "", text)

    def read_headings(self) -> None:
        places, headed, latest = Counter[When](), dict[str, tuple[When, int]](), None
        for number in self.having(Role.NIGHT, Role.POINTS, Role.LONERS):
            column, text = self.columns[number], self.night_text(number)
            if column.role is Role.NIGHT:
                title = text[: limits.LONGEST_TITLE - 6] or f"Column {letter(number)}"
                when = self.when.get(text) or When(name=title)
                places[when] += 1
                latest = headed[column.night] = when, places[when]
                self.sheet.nights[latest] = {}
            if night := headed.get(column.night, latest) if column.night else latest:
                self.night_of[number] = night
        for number in self.having(Role.PERSON):
            try:
                name = self.columns[number].heading
                if self.key(name) in self.sheet.people:
                    raise Unclear(f"Two columns are headed {name}. Tell them apart.")
                self.sheet.people[self.key(name)] = name
            except Refused as why:
                raise Unclear(f"Column {letter(number)}: {why}") from None

    def name_in(self, row: list[str]) -> str:
        order = self.having(Role.NAME) + self.having(Role.SURNAME)
        return " ".join(filter(None, (cell(row, column) for column in order)))

    def read_row(self, row: list[str]) -> None:
        name = self.name_in(row)
        if not self.layout.ours and (self.is_a_note(row) or self.is_a_sum(name, row)):
            return
        # As when “Lee, Ann” has lost its quotes, and every cell after it has moved along.
        if any(map(values.is_number, row[len(self.columns) :])) and self.having(*SCORES):
            raise Unclear("It has more numbers than there are headings.")
        found = {
            column: number
            for column, text in enumerate(row[: len(self.columns)])
            if text
            and self.columns[column].role in (*SCORES, Role.LONERS)
            and (number := self.number_in(column, text)) is not None
        }
        self.row_night = self.joined(row, Role.DATE) or self.date_above()
        if self.having(Role.PERSON):
            night = self.night_of_row("", row) if found else None
            for column, total in found.items():
                if night and self.columns[column].role is Role.PERSON:
                    self.add(night, self.key(self.columns[column].heading), Result(total))
        elif name or found:
            self.read_person(name, row, found)
        for column, number in found.items():
            self.column_sums[column] += number

    def read_person(self, name: str, row: list[str], found: dict[int, float]) -> None:
        if name == NO_VALUE or not name:
            raise Unclear(values.FORMULA if name else "It has no name.")
        try:
            key = self.key(name)
        except Refused as why:
            raise Unclear(str(why)) from None
        totals, loners = defaultdict[tuple[When, int], float](float), Counter[tuple[When, int]]()
        of_row = self.night_of_row(key, row) if found.keys() - self.night_of.keys() else None
        for column, number in found.items():
            night = self.night_of.get(column) or of_row
            assert night
            if self.columns[column].role is not Role.LONERS:
                totals[night] += number
            elif number < 0 or number % 1:
                raise Unclear(f"“{row[column]}” is not a count of loners.")
            else:
                loners[night] += int(number)
        for night in {*totals, *+loners} if loners else totals:
            if night not in totals:
                raise Unclear(f"It has loners for {night[0]}, and no total.")
            if night != of_row and not self.having(Role.ROUND) and key in self.sheet.nights[night]:
                raise Unclear(f"That name already has a total for {night[0]}.")
        self.sheet.people.setdefault(key, name)
        counted = bool(self.having(Role.LONERS))
        for night, total in totals.items():
            self.add(night, key, Result(total, loners[night] if counted else None))
        for column in self.having(Role.TOTAL)[:1]:
            self.state(key, cell(row, column))

    def add(self, night: tuple[When, int], key: str, result: Result) -> None:
        results = self.sheet.nights.setdefault(night, {})
        self.count += key not in results
        total, loners = results.get(key, (0, 0))
        made = None if result.loners is None else result.loners + (loners or 0)
        results[key] = Result(round(total + result.total, 2), made)

    def state(self, key: str, text: str) -> None:
        if values.is_number(text):
            total = values.total(text, 10**6) or 0
            self.sheet.stated[key] = round(self.sheet.stated.get(key, 0) + total, 2)

    def number_in(self, column: int, text: str) -> float | None:
        try:
            return self.number(text)
        except Unclear as why:
            raise Unclear(f"{why} See column {letter(column)}.") from None

    def joined(self, row: list[str], role: Role) -> str:
        return " ".join(filter(None, (cell(row, column) for column in self.having(role))))

    def date_above(self) -> str:
        """Where a night has several rows, its date may be written only on the first."""
        several = self.having(Role.NAME, Role.SURNAME, Role.ROUND, Role.SESSION)
        return self.row_night if several else ""

    def night_of_row(self, key: str, row: list[str]) -> tuple[When, int]:
        """The same person and round, a second time on one date, are a second session."""
        if not self.having(Role.DATE):
            if self.having(Role.PERSON):
                return self.undated, 1
            when = self.undated
        elif found := self.when.get(self.row_night):
            when = found
        elif self.row_night in ("", NO_VALUE):
            raise Unclear(values.FORMULA if self.row_night else "It has no date.")
        else:
            raise Unclear(f"“{self.row_night[:20]}” is not a date, or a week’s number.")
        session = self.joined(row, Role.SESSION).casefold()
        this = key, when, session, self.joined(row, Role.ROUND)
        self.seen[this] += 1
        if self.seen[this] > 1 and not self.having(Role.DATE, Role.ROUND):
            raise Unclear("That name already has a total. Add a column for the date or the round.")
        places = self.places[when]
        return when, places.setdefault((session, self.seen[this]), len(places) + 1)

    def is_a_note(self, row: list[str]) -> bool:
        """A line such as “Updated by Bob on 14 October”, with nothing beside it."""
        if len(row) - row.count("") > 1 or not self.having(*SCORES) or values.is_number(row[-1]):
            return False
        return bool(NOTE.search(row[-1]))

    def is_a_sum(self, name: str, row: list[str]) -> bool:
        label = name or self.joined(row, Role.DATE) or next(filter(None, row))
        key = names.key(label[:40])
        if TOTAL_ROW.fullmatch(key):
            for text, column in zip(row, self.columns, strict=False):
                if text and column.role is Role.PERSON:
                    self.state(self.key(column.heading), text)
            return True
        if name or self.joined(row, Role.DATE) or self.joined(row, Role.ROUND):
            return bool(OTHER_SUMS.fullmatch(key))
        # With no label, it has to be the sum of the rows above.
        sums = self.column_sums
        texts = {
            n: text
            for n, (text, column) in enumerate(zip(row, self.columns, strict=False))
            if text and column.role in SCORES and values.is_number(text)
        }
        return bool(OTHER_SUMS.fullmatch(key)) or (
            len(texts) > 1
            and all(
                abs((values.total(one, 10**6) or 0) - sums[n]) < 0.5 for n, one in texts.items()
            )
        )

    def left_out(self) -> Iterator[str]:
        unknown = {n for n, one in enumerate(self.columns) if one.unknown}
        if not self.having(*SCORES):
            unknown |= {*range(len(self.columns), max(map(len, self.grid.rows)))}
        is_number = cache(lambda text: text == NO_VALUE or values.is_number(text))
        numbers = {
            column
            for _, row in (self.rows if unknown else ())
            for column, text in enumerate(row)
            if text and column in unknown and is_number(text)
        }
        for column in sorted(numbers)[:MOST_PROBLEMS]:
            heading = self.columns[column].heading[:40] if column < len(self.columns) else ""
            why = f"“{heading}” is not a date or a week" if heading else "it has no heading"
            yield f"Column {letter(column)} has numbers, and is left out: {why}."
        for (when, place), results in self.sheet.nights.items():
            if place > 1 and len(results) == 1 < len(self.sheet.people) and not self.layout.ours:
                [key] = results
                yield f"{self.sheet.people[key]} alone has a second total for {when}."
