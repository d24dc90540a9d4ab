"""What a spreadsheet says: who is in the club, and their total for each night. Pure.

A person may have a row and each night a column, or the other way about; or each total a row.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cache, partial
from itertools import zip_longest

from games.clubs import limits, names
from games.clubs.sheets import values
from games.clubs.sheets.cells import Rows
from games.clubs.sheets.values import Heading, Unclear
from games.web.refused import Refused

HEADINGS = {
    "name": r"(full |players? |members? )?names?|players?|members?|person|who|roster",
    "first": r"(first|given|fore) ?(name)?",
    "last": r"(last|family|sur) ?(name)?",
    "night": r"date|night|week|wk|evening|session|(night|game) date",
    "total": r"(total |night )?(totals?|scores?|points|pts|chips)",
    "loners": r"loners?( made)?",
}
SUMS = re.compile(r"(grand |sub ?|weekly |night )?(totals?|sum|average|avg|count|check)")
TITLE = re.compile(r"\b(club|league|roster|members|players|list|season|20\d\d)\b", re.IGNORECASE)
LOOK_FOR_HEADINGS_IN = 15
EARLIER = Heading("Earlier nights")

ReadHeading = Callable[[str], Heading | None]


@dataclass(slots=True)
class Sheet:
    # Names, by their keys.
    people: dict[str, str] = field(default_factory=dict)
    # For each night, each person's total and loners, by their key.
    nights: dict[Heading, dict[str, tuple[float, int]]] = field(default_factory=dict)
    # Rows that were left out, each with its number and the reason.
    problems: list[str] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)
    # A date that could be read either way. Nothing else is read until that is settled.
    unclear_date: str = ""


@dataclass(slots=True)
class SheetLayout:
    headings: list[str]
    first_row: int
    name: list[int]
    # Where a row is one total, the column that says of which night.
    night: int | None = None
    totals: list[int] = field(default_factory=list)
    loners: int | None = None


def read(rows: Rows, today: date, day_first: bool | None = None) -> Sheet:
    rows = [[] if row and row[0].startswith("# ") else row for row in rows]
    if not any(rows):
        raise Refused("There is nothing in it. Paste some cells, or choose a file.", "invalid")
    heading = cache(partial(values.heading, today=today))
    line = "Row"
    if (top := _names_across_at(rows, heading)) is not None:
        rows, line = [[*column] for column in zip_longest(*rows[top:], fillvalue="")], "Column"
        rows[0][0] = "Name"
    layout = _layout(rows, heading)
    if layout.night is None:
        dates = [layout.headings[column] for column in layout.totals]
    else:
        dates = [_cell(row, layout.night) for row in rows[layout.first_row :]]
    try:
        order = values.day_comes_first(dict.fromkeys(filter(heading, dates)))
    except Unclear as unclear:
        raise Refused(str(unclear), "invalid") from None
    if isinstance(order, str) and day_first is None:
        return Sheet(unclear_date=order)
    first = bool(day_first) if isinstance(order, str) else order
    sheet = _filled(
        rows, layout, cache(partial(values.heading, today=today, day_first=first)), line
    )
    if len(sheet.people) > limits.ROSTER or sum(map(len, sheet.nights.values())) > limits.TOTALS:
        most = f"{limits.ROSTER:,} people and {limits.TOTALS:,} totals"
        raise Refused(f"A spreadsheet may hold at most {most}.", "invalid")
    return sheet


def _filled(rows: Rows, layout: SheetLayout, heading: ReadHeading, line: str) -> Sheet:
    used = {*layout.name, *layout.totals, layout.night, layout.loners}
    sheet = Sheet(ignored_columns=[t for n, t in enumerate(layout.headings) if t and n not in used])
    if layout.night is None:
        columns = [heading(layout.headings[column]) or EARLIER for column in layout.totals]
        if twice := next((one for one in columns if columns.count(one) > 1), None):
            raise Refused(f"Two columns are headed {twice.title}. Tell them apart.", "invalid")
        sheet.nights = {one: {} for one in columns}
    for number, row in enumerate(rows[layout.first_row :], layout.first_row + 1):
        name = " ".join(filter(None, (_cell(row, column) for column in layout.name)))
        if not any(row) or row == layout.headings or SUMS.fullmatch(names.key(name)):
            continue
        try:
            _take(sheet, name, row, layout, heading)
        except (Unclear, Refused) as why:
            sheet.problems.append(f"{line} {number}{f', {name[:40]}' if name else ''}: {why}")
    sheet.nights = {night: totals for night, totals in sheet.nights.items() if totals}
    return sheet


def _take(
    sheet: Sheet, name: str, row: list[str], layout: SheetLayout, heading: ReadHeading
) -> None:
    """The whole row, or none of it."""
    if not name and any(SUMS.fullmatch(names.key(cell)) for cell in row):
        return
    if not name:
        raise Unclear("It has no name.")
    # As when “Lee, Ann” has lost its quotes, and every cell after it has moved along.
    if (layout.totals or len(layout.headings) == 1) and any(row[len(layout.headings) :]):
        raise Unclear("It has more cells than there are headings.")
    key, found = names.key(names.name(name)), {}
    loners = values.total(_cell(row, layout.loners)) or 0
    if loners < 0 or loners % 1:
        raise Unclear(f"“{_cell(row, layout.loners)}” is not a count of loners.")
    for column in layout.totals:
        if (total := values.total(_cell(row, column))) is None:
            continue
        if layout.night is None:
            night = heading(layout.headings[column]) or EARLIER
        elif (night := heading(_cell(row, layout.night))) is None:  # type: ignore[assignment]
            raise Unclear(f"“{_cell(row, layout.night)[:20]}” is not a date, or a week’s number.")
        if key in sheet.nights.get(night, ()):
            raise Unclear(f"That name already has a total for {night.title}.")
        found[night] = total, int(loners)
    sheet.people.setdefault(key, name)
    for night, result in found.items():
        sheet.nights.setdefault(night, {})[key] = result


def _layout(rows: Rows, heading: ReadHeading) -> SheetLayout:
    top = [number for number, row in enumerate(rows) if any(row)][:LOOK_FOR_HEADINGS_IN]

    def likeness(number: int) -> tuple[int, int, int]:
        """A row of small totals is not taken for weeks, nor one with an address for headings."""
        kinds = _kinds(rows[number])
        named = bool(kinds.keys() & {"name", "first", "last"})
        nights = sum(bool(heading(cell)) for cell in rows[number] if not _is_total(cell))
        counted = named or (nights > 0 and (not rows[number][0] or nights > 1))
        return (len(kinds) + nights + 2 * named if counted else 0), len(rows[number]), -number

    number = max(top, key=likeness)
    if not likeness(number)[0]:
        return _without_headings(rows, top)
    headings, kinds = rows[number], _kinds(rows[number])
    if "first" in kinds and "last" in kinds:
        name = [kinds["first"], kinds["last"]]
    elif named := [kinds[kind] for kind in ("name", "first", "last") if kind in kinds]:
        name = named[:2] if "first" not in kinds else named[:1]
    else:
        name = _text_columns(rows[number + 1 :])[:1]
    layout = SheetLayout(headings, number + 1, name)
    layout.totals = [column for column, text in enumerate(headings) if heading(text)]
    if not layout.totals and "total" in kinds:
        layout.totals, layout.night = [kinds["total"]], kinds.get("night")
        layout.loners = kinds.get("loners")
    return layout


def _without_headings(rows: Rows, top: list[int]) -> SheetLayout:
    above, *below = (rows[number] for number in top)
    wider = len(above) == 1 and min(map(len, below), default=0) > 1
    titled = bool(below) and (wider or bool(TITLE.search(above[0])))
    first = top[titled]
    name = _text_columns(rows[first:])[:2]
    for number, row in enumerate(rows[first:], first + 1):
        if name and (total := next(filter(_is_total, row[name[0] :]), None)):
            raise Refused(
                f"Row {number} has a number, {total}, and no heading says of which night. "
                "Put a row above with “Name”, and each night’s date.",
                "invalid",
            )
    return SheetLayout([], first, name)


def _names_across_at(rows: Rows, heading: ReadHeading) -> int | None:
    """The row of names, if they run across the top and the nights down the side."""
    wide = [number for number, row in enumerate(rows) if len(row) > 2][:LOOK_FOR_HEADINGS_IN]
    if len(wide) < 2:
        return None
    across, below = rows[wide[0]], [rows[number] for number in wide[1:]]
    if _kinds(across).keys() & {"name", "first", "last"} or any(map(heading, across)):
        return None
    nights = sum(bool(heading(row[0])) for row in below)
    return wide[0] if 2 * nights >= len(below) and _text_columns(below) in ([], [0]) else None


def _kinds(row: list[str]) -> dict[str, int]:
    """The first column under each heading that we know."""
    keys = [names.key(re.sub(r"\(.*\)", "", cell)) for cell in row]
    return {
        kind: column
        for column, key in reversed(list(enumerate(keys)))
        for kind, pattern in HEADINGS.items()
        if re.fullmatch(pattern, key)
    }


def _text_columns(rows: Rows) -> list[int]:
    """Those that mostly hold words, and not e-mail addresses or numbers."""
    sample = [row for row in rows if any(row)][:50]
    return [
        column
        for column, cells in enumerate(zip_longest(*sample, fillvalue=""))
        if 2 * sum(map(_could_be_a_name, cells)) > len(sample)
    ]


def _could_be_a_name(text: str) -> bool:
    return "@" not in text and text.casefold() not in values.ABSENT and any(map(str.isalpha, text))


def _is_total(text: str) -> bool:
    try:
        return values.total(text) is not None
    except Unclear:
        return False


def _cell(row: list[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""
