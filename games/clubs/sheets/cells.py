"""Pasted text, CSV or xlsx, as rows of text. Empty rows stay, so that rows keep their numbers."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from itertools import islice

import openpyxl

from games.clubs import limits, names
from games.records.files import decode
from games.web.refused import Refused

Rows = list[list[str]]

SEPARATORS = "\t;,|"
NOT_A_SHEET = "That is not a CSV or xlsx file. Save it as one of those, or paste its cells."


def from_file(data: bytes) -> tuple[Rows, str]:
    """With the name of the sheet that was read, if the workbook has others."""
    if len(data) > limits.SHEET_BYTES:
        raise Refused(f"A spreadsheet may be at most {limits.SHEET_BYTES // 10**6} MB.", "invalid")
    if data.startswith(b"PK\3\4"):
        return _from_workbook(data)
    text = None if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")) else decode(data)
    if text is None or "\0" in text:
        raise Refused(NOT_A_SHEET, "invalid")
    return from_text(text), ""


def from_text(text: str) -> Rows:
    if len(text) > limits.SHEET_BYTES:
        raise Refused(f"A spreadsheet may be at most {limits.SHEET_BYTES // 10**6} MB.", "invalid")
    # Excel's own note of the separator.
    text = re.sub(r"\A\W?sep=.\W?$", "", text.lstrip("\ufeff"), flags=re.MULTILINE)

    def split(separator: str) -> Iterable[list[str]]:
        lines = io.StringIO(text, newline=None)
        return csv.reader(lines, delimiter=separator, skipinitialspace=True)

    def rows_alike(separator: str) -> int:
        """`csv.Sniffer` is misled by a title above the headings, and by decimal commas."""
        widths = Counter(len(row) for row in islice(split(separator), 200) if len(row) > 1)
        # Pasted cells come with tabs, and may well have commas in them.
        return (widths.total() + max(widths.values(), default=0)) * (2 if separator == "\t" else 1)

    try:
        return _tidied(split(max(SEPARATORS, key=rows_alike)))
    except csv.Error:
        raise Refused("A quotation mark is opened and never closed.", "invalid") from None


def _from_workbook(data: bytes) -> tuple[Rows, str]:
    fullest: tuple[Rows, str] = [], ""
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > limits.UNPACKED_BYTES:
            raise Refused("That workbook is too large. Paste the cells that matter.", "invalid")
        # With defusedxml installed, openpyxl refuses XML that expands without end.
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = [one for one in book.worksheets if one.sheet_state == "visible"]
        for sheet in sorted(sheets, key=lambda one: one is not book.active):
            # Some programs write the wrong size, and a formatted sheet can claim a million rows.
            sheet.reset_dimensions()
            rows = _tidied(map(_text, row) for row in sheet.iter_rows(values_only=True))
            if sum(map(len, rows)) > sum(map(len, fullest[0])):
                fullest = rows, sheet.title if len(sheets) > 1 else ""
            # The sheet in front, unless it is only a few lines of notes.
            if sum(len(row) > 1 for row in rows) > 1:
                break
    except Refused:
        raise
    except Exception:  # A damaged workbook can raise anything, from zlib's errors to XML's.
        raise Refused(NOT_A_SHEET, "invalid") from None
    return fullest


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value)


def _tidied(rows: Iterable[Iterable[str]]) -> Rows:
    kept: Rows = []
    for number, row in enumerate(islice(rows, 2 * limits.SHEET_ROWS), 1):
        # An apostrophe in front is how a spreadsheet is told that a formula is only text.
        cells = [re.sub(r"^'(?=[-=+@])", "", names.one_line(cell)) if cell else "" for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells and (number > limits.SHEET_ROWS or len(cells) > limits.SHEET_COLUMNS):
            most = f"{limits.SHEET_ROWS:,} rows and {limits.SHEET_COLUMNS} columns"
            raise Refused(f"Row {number:,} goes past the limit of {most}.", "invalid")
        kept.append(cells)
    return kept
