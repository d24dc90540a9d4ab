"""Which night a heading or a cell names: a date, or a week's number."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import pairwise

from dateutil import parser

from games.clubs.sheets.values import Unclear

_WEEK = re.compile(
    r"(?:(?:week|wk|w|night|evening|session|meeting)\W*)(\d{1,3})\b(?![./-]\d).*|#?(\d{1,3})(?:\.0+)?",
    re.I,
)
_WEEK_BEFORE = re.compile(r"^(?:week|wk|w|night|evening|session)\W*\d{1,3}\b(?![./-]\d)", re.I)
_WEEKDAY = re.compile(
    r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?", re.I
)
_SESSION_AFTER = re.compile(r"(?:\(\d\)|session ?\d|(?:\d\d?:\d\d ?| \d|\b)[ap]m)$", re.I)
_MONTH = re.compile(
    r"(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?![a-z])",
    re.I,
)
_FIGURES = re.compile(r"(?<![\d./-])(\d{1,4})([./-]) ?(\d{1,2})(?:\2 ?(\d{4}|\d\d?))?(?![\d:])")
# A date that has lost its format is the number of days since this one.
_SPREADSHEET_EPOCH = date(1899, 12, 30)
# The year of a date that gives none. It is a leap year, and before any that is accepted.
_NO_YEAR = 1896
_LONGEST_BREAK = 170


@dataclass(frozen=True, slots=True)
class When:
    """A date, or else what a night without one is called."""

    day: date | None = None
    name: str = ""

    def __str__(self) -> str:
        return f"{self.day.day} {self.day:%B %Y}" if self.day else self.name

    @property
    def key(self) -> str:
        """The same however it was spelled, and in order when sorted."""
        if self.day:
            return self.day.isoformat()
        return re.sub(r"\d+", lambda number: number[0].zfill(3), self.name.casefold(), count=1)


EARLIER = When(name="Earlier nights")


def name_in_key(sheet_key: str) -> str:
    """What a sheet called a night that has no date."""
    name = sheet_key.rpartition("/")[0]
    return re.sub(r"\d+", lambda number: str(int(number[0])), name, count=1).capitalize()


def names_a_night(text: str) -> bool:
    return is_date(text) or bool(_WEEK.fullmatch(text))


def is_date(text: str) -> bool:
    return bool(_date(text, day_first=True) or _date(text, day_first=False))


def day_comes_first(texts: Iterable[str]) -> bool | str:
    """Or, if no date settles it, one that could be read either way."""
    read = [(one, _date(one, day_first=True), _date(one, day_first=False)) for one in texts]
    day_first = next((text for text, day, month in read if day and not month), None)
    month_first = next((text for text, day, month in read if month and not day), None)
    if day_first and month_first:
        raise Unclear(f"“{day_first}” has the day first and “{month_first}” the month. Use one.")
    if day_first or month_first:
        return bool(day_first)
    return next((text for text, day, month in read if day != month), False)


def nights(
    texts: Sequence[str],
    played: Collection[str],
    today: date,
    day_first: bool,
    known: Collection[date] = (),
) -> dict[str, When]:
    """What each of a sheet's texts names, if anything. `played` are those that have totals."""
    days = {text: day for text in texts if (day := _date(text, day_first=day_first))}
    days |= _with_years(days, played, today, known)
    weeks = {text: match for text in texts if (match := _WEEK.fullmatch(text))}
    found = {text: When(name=f"Week {int(one[1] or one[2])}") for text, one in weeks.items()}
    return found | {text: When(day) for text, day in days.items()}


def _with_years(
    days: dict[str, date], played: Collection[str], today: date, known: Collection[date]
) -> dict[str, date]:
    """Dates with no year keep their order, and end as lately as they can.

    Unless the season or the sheet has some of them in another year: a sheet may come in again.
    """
    bare = {text: day for text, day in days.items() if day.year == _NO_YEAR}
    if not bare:
        return {}
    run = [day.replace(year=_NO_YEAR) for day in days.values()]
    last = today.replace(year=_NO_YEAR)
    for order in (run[::-1], run):
        steps = [(later - day).days % 366 for day, later in pairwise(order)]
        if sum(steps) < 366 and max(steps, default=0) <= _LONGEST_BREAK:
            last = order[-1]

    def ending_in(year: int) -> dict[str, date]:
        def placed(day: date) -> date:
            in_year = year - (day.replace(year=_NO_YEAR) > last)
            return date(in_year, day.month, 1) + timedelta(days=day.day - 1)

        return {text: placed(day) for text, day in days.items()}

    tries = [ending_in(year) for year in range(today.year + 1, today.year - 30, -1)]
    past = [one for one in tries if all(one[text] <= today for text in bare if text in played)]
    sure = {*known, *days.values()}
    best = max(past, key=lambda one: len(sure.intersection(one.values())))
    return {text: best[text] for text in bare}


@lru_cache(4096)
def _date(text: str, *, day_first: bool) -> date | None:
    if len(text) > 60:
        return None
    if re.fullmatch(r"[345]\d{4}(\.\d*)?", text):
        return _SPREADSHEET_EPOCH + timedelta(days=int(text[:5]))
    text = _WEEK_BEFORE.sub("", _WEEKDAY.sub("", text))
    text = _SESSION_AFTER.sub("", text)
    try:
        if re.fullmatch(r"20\d{6}", text):
            day = date.fromisoformat(text)
        elif _MONTH.search(text) and re.search(r"\d", text):
            # dateutil takes a default's year as it is, so this also tells whether there was one.
            default = datetime(_NO_YEAR, 1, 1)
            day = parser.parse(text, default=default, fuzzy=True, ignoretz=True).date()
        elif figures := _FIGURES.search(text):
            day = _from_figures(figures[1], figures[3], figures[4], day_first)
        else:
            return None
    except (ValueError, OverflowError):
        return None
    return day if day.year == _NO_YEAR or 1900 <= day.year <= 2100 else None


def _from_figures(first: str, second: str, third: str | None, day_first: bool) -> date:
    """Not by dateutil, to which `13.10` is one number, and which swaps what does not fit."""
    if len(first) == 4:
        return date(int(first), int(second), int(third or 1))
    day, month = (first, second) if day_first else (second, first)
    year = datetime.strptime(third, "%y").year if third and len(third) < 4 else third or _NO_YEAR
    return date(int(year), int(month), int(day))
