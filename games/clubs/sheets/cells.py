"""Pasted text, CSV or a workbook, as rows of text. Empty rows stay, so that numbers hold."""

import csv
import io
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from games.clubs import limits, names
from games.clubs.sheets import workbook
from games.records.files import decode
from games.web.refused import Refused

Rows = list[list[str]]

SEPARATORS = "\t;,|"
NOT_A_SHEET = "That is not a CSV, Excel or ods file. Save it as one of those, or paste its cells."
TOO_LARGE = (
    f"That spreadsheet is too large: the limit is {limits.SHEET_ROWS:,} rows, "
    f"{limits.SHEET_COLUMNS:,} columns and {limits.SHEET_CELLS:,} cells, up to the last that holds "
    "anything. Paste the cells that matter."
)
UNCLOSED = "Row {}: a quotation mark is opened and never closed."
_WORKBOOK_FAULTS = {
    workbook.DAMAGED: NOT_A_SHEET,
    workbook.LOCKED: "That workbook has a password. Save a copy without one, or paste its cells.",
}
_SURNAME_FIRST = re.compile(r"[^,;|\t\d@\"]+(, [^,;|\t\d@\"]+)?")
_TWO_HEADINGS = re.compile(r"\b(name|first|last|surname|player|member)s?,", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Grid:
    rows: Rows
    # In a workbook, the name of this sheet and of all that hold anything.
    name: str = ""
    sheets: tuple[str, ...] = ()
    # Those of the others that have rows of numbers, unless this one was asked for by name.
    passed_over: tuple[str, ...] = ()


def read(data: bytes, sheet: str = "") -> Grid:
    is_workbook = data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))
    most = limits.WORKBOOK_BYTES if is_workbook else limits.SHEET_BYTES
    if len(data) > most:
        kind = "workbook" if is_workbook else "CSV file"
        raise Refused(f"A {kind} may be at most {most / 10**6:g} MB.", "invalid")
    if is_workbook:
        return _from_workbook(data, sheet)
    text = None if data.startswith(b"%PDF") else decode(data)
    if text is None or "\0" in text:
        raise Refused(NOT_A_SHEET, "invalid")
    # Excel's own note of the separator.
    text = re.sub(r"\A\W?sep=.\W?$", "", text.lstrip("\ufeff"), flags=re.MULTILINE)
    return Grid(_tidied(_records(text)))


def _records(text: str) -> Iterator[list[str]]:
    # The last line lets a quotation mark that is left open run on, wherever it is.
    lines = [*islice(io.StringIO(text.rstrip() + "\n"), limits.SHEET_LINES + 1), "\n"]
    if len(lines) > limits.SHEET_LINES + 1:
        raise Refused(TOO_LARGE, "invalid")
    style = {"delimiter": _separator(lines), "skipinitialspace": True}
    reader, done, number = csv.reader(lines, **style), 0, 1  # type: ignore[arg-type]
    try:
        for row in reader:
            # Strict reading is only for these, since it also refuses `"Doc" Smith`.
            if reader.line_num > done + 1:
                next(csv.reader(lines[done : reader.line_num], strict=True, **style))  # type: ignore[arg-type]
            yield row
            done, number = reader.line_num, number + 1
    except csv.Error:
        raise Refused(UNCLOSED.format(number), "invalid") from None


def _separator(lines: list[str]) -> str:
    """`csv.Sniffer` is misled by a title above the headings, and by decimal commas."""
    sample = [line[:5000].rstrip() for line in islice(filter(str.strip, lines), 200)]
    if all(map(_SURNAME_FIRST.fullmatch, sample[1:] or sample)) and not any(
        _TWO_HEADINGS.search(line) or line.count(",") > 1 for line in sample[:2]
    ):
        return "\t" if sample and ";" not in sample[0] else ";"

    def rows_alike(separator: str) -> int:
        rows = (next(csv.reader([line], delimiter=separator)) for line in sample)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        # Pasted cells come with tabs, and may well have commas in them.
        return (widths.total() + max(widths.values(), default=0)) * (2 if separator == "\t" else 1)

    return max(SEPARATORS, key=rows_alike)


def _from_workbook(data: bytes, wanted: str) -> Grid:
    command = [sys.executable, "-P", workbook.__file__, str(limits.SHEET_CELLS)]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=limits.WORKBOOK_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise Refused(TOO_LARGE, "invalid") from None
    if done.returncode:
        raise Refused(_WORKBOOK_FAULTS.get(done.returncode, TOO_LARGE), "invalid")
    sheets = {name: rows for name, rows in json.loads(done.stdout).items() if any(map(any, rows))}
    if wanted and wanted not in sheets:
        raise Refused(f"That workbook has no sheet called “{wanted[:40]}”.", "invalid")
    if not sheets:
        return Grid([])
    scored = [name for name, rows in sheets.items() if _has_numbers(rows)]
    name = wanted or max(scored or sheets, key=lambda one: sum(map(_filled, sheets[one])))
    passed_over = () if wanted else tuple(one for one in scored if one != name)
    return Grid(_tidied(sheets[name]), name, tuple(sheets), passed_over)


def _filled(row: list[str]) -> int:
    return len(row) - row.count("")


def _has_numbers(rows: Rows) -> bool:
    return any(_filled(row) > 1 and any(one.lstrip("-").isdecimal() for one in row) for row in rows)


def _tidied(rows: Iterable[list[str]]) -> Rows:
    @cache
    def tidy(cell: str) -> str:
        # An apostrophe in front is how a spreadsheet is told that a formula is only text.
        return re.sub(r"(?:^|(?<=;))'(?=[ \"]*[-=+@＝＋－＠])", "", names.one_line(cell))

    kept: Rows = []
    room = limits.SHEET_CELLS
    for number, row in enumerate(rows, 1):
        cells = [cell and tidy(cell) for cell in row] if any(row) else []
        while cells and not cells[-1]:
            cells.pop()
        room -= len(cells)
        if cells and (room < 0 or number > limits.SHEET_ROWS or len(cells) > limits.SHEET_COLUMNS):
            raise Refused(f"Row {number:,}: {TOO_LARGE}", "invalid")
        kept.append([] if cells and cells[0].startswith("# ") and len(cells[0]) > 6 else cells)
    return kept
