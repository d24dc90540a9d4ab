"""A night's heading and a total, as people write them. What cannot be read raises `Unclear`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from dateutil import parser

from games.clubs import limits

ABSENT = {"", "-", "–", "—", "--", "x", "a", "abs", "absent", "away", "dnp", "na", "n/a", "#n/a"}

_COUNTED = re.compile(
    r"(?:(?:week|wk|w|night|evening|session|game|round)\W*)?\d{1,3}\b(?![./-])", re.I
)
_MONTH = re.compile(r"(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.I)
_FIGURES = re.compile(r"(?<![\d./-])(\d{1,4})[./-] ?(\d{1,2})(?!\d)")
_NUMBER = re.compile(r"([+-]?)(\d*)(?:[.,](\d+))?(e[+-]\d\d?)?", re.I)
_THOUSANDS = re.compile(r"(?<=^\d)[., '](?=\d{3}[.,]\d)")
# A date that has lost its format is the number of days since this one.
_SPREADSHEET_EPOCH = date(1899, 12, 30)


class Unclear(Exception):
    """The message says why."""


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    day: date | None = None


def day_comes_first(texts: Iterable[str]) -> bool | str:
    """Or, if no date settles it, one that could be read either way."""
    found = [(text, match) for text in texts if (match := _FIGURES.search(text))]
    dates = [(text, int(match[1]), int(match[2])) for text, match in found if len(match[1]) < 3]
    day_first = next((text for text, a, _ in dates if a > 12), None)
    month_first = next((text for text, _, b in dates if b > 12), None)
    if day_first and month_first:
        raise Unclear(f"“{day_first}” has the day first and “{month_first}” the month. Use one.")
    if day_first or month_first:
        return bool(day_first)
    return next((text for text, a, b in dates if a != b), False)


def heading(text: str, today: date, day_first: bool = False) -> Heading | None:
    """A date or “Week 3”. A date with no year is the last such day."""
    if day := _date(text, today, day_first):
        return Heading(f"{day.day} {day:%B %Y}", day)
    if match := _COUNTED.match(text):
        if text.isdecimal():
            return Heading(f"Night {int(text)}")
        if not match[0].isdecimal():
            return Heading(text[: limits.LONGEST_TITLE].capitalize())
    return None


def _date(text: str, today: date, day_first: bool) -> date | None:
    if re.fullmatch(r"[345]\d{4}(\.0*)?", text):
        return _SPREADSHEET_EPOCH + timedelta(days=int(text[:5]))
    figures = _FIGURES.search(text)
    spelled = _MONTH.search(text) and re.search(r"\d", text)
    if len(text) > 40 or not (figures or spelled or re.fullmatch(r"20\d{6}", text)):
        return None
    day_first = bool(day_first and figures and len(figures[1]) < 3)
    try:
        this_year, leap_year = (
            parser.parse(text, default=datetime(year, 1, 1), dayfirst=day_first, ignoretz=True)
            for year in (today.year, 2000)
        )
        day = this_year.date()
        if this_year != leap_year and day > today:
            day = day.replace(year=day.year - 1)
    except (ValueError, OverflowError):
        return None
    return day if 1900 <= day.year <= 2100 else None


def total(text: str) -> float | None:
    """None for a night that was missed."""
    if text.casefold() in ABSENT:
        return None
    plain = _THOUSANDS.sub("", text).replace("−", "-").replace("–", "-").replace(" ", "")
    plain = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", plain.lstrip("'"))
    match = _NUMBER.fullmatch(plain)
    if not match or not (match[2] or match[3]):
        raise Unclear(f"“{text[:20]}” is not a number.")
    sign, whole, fraction, power = match.groups("")
    if len(whole) == 1 and whole != "0" and len(fraction) == 3 and not power:
        raise Unclear(f"“{text}” could be {whole}{fraction} or about {whole}. Give two decimals.")
    number = float(f"{sign}0{whole}.{fraction}0{power}")
    if abs(number) > limits.HIGHEST_SCORE:
        raise Unclear(f"“{text[:20]}” is more than {limits.HIGHEST_SCORE:,}.")
    return round(number, 2)
