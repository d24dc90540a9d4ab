"""A program that turns a workbook on its standard input into JSON: each visible sheet's cells.

It is a process of its own because calamine builds a dense range before it can be asked the size,
and aborts when there is no room: two cells far apart can ask for 3 GB.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

import xlrd
from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MEMORY = 400 * 2**20
UNPACKED_BYTES = 60_000_000
NO_VALUE = "#FORMULA"
# Exit statuses. A process that runs out of memory has none of its own choosing.
DAMAGED, LOCKED, TOO_LARGE = 10, 11, 12

# Calamine gives an error, and a formula that was saved without its value, as an empty cell.
_AS_TEXT = {
    rb"<((?:\w+:)?)c\b(?![^>]*\bt=.str\b)[^>]*?( r=.\w+.)[^>]*>\s*<\1f\b[^>]*(?:/>|>[^<]*</\1f>)"
    rb"\s*(?:<\1v\s*/>|<\1v></\1v>)?\s*</\1c>": rb'<\1c\2 t="str"><\1v>%b</\1v></\1c>',
    rb"(<(?:\w+:)?c\b[^>]* t=.)e\b": rb"\1str",
    rb"<table:table-cell(?![^>]*value-type)[^>]* table:formula=[^>]*(?:/>|></table:table-cell>)": (
        rb'<table:table-cell office:value-type="string" office:string-value="%b"/>'
    ),
    rb' office:string-value=""(?=[^>]*value-type="error")': b"",
}


def _with_faults_as_text(data: bytes) -> bytes:
    packed, repacked = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    if sum(part.file_size for part in packed.infolist()) > UNPACKED_BYTES:
        sys.exit(TOO_LARGE)
    with zipfile.ZipFile(repacked, "w") as out:
        for name in packed.namelist():
            part = packed.read(name)
            if re.search(r"(worksheets/.*|^content)\.xml$", name):
                for fault, text in _AS_TEXT.items():
                    part = re.sub(fault, text.replace(b"%b", NO_VALUE.encode()), part)
            out.writestr(name, part)
    return repacked.getvalue()


def _old_errors(data: bytes, names: list[str]) -> Iterator[tuple[str, int, int, str]]:
    """An `.xls` cannot be rewritten so, and xlrd is asked where its errors are."""
    book = xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
    )
    for name in names:
        for row, cells in enumerate(book.sheet_by_name(name).get_rows()):
            for column, one in enumerate(cells):
                if one.ctype == xlrd.XL_CELL_ERROR:
                    yield name, row, column, xlrd.error_text_from_code[one.value]


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    """A name or a date that is merged down beside rows of scores belongs to each of them."""
    rows = sheet.to_python(skip_empty_area=False)
    scored = {n for n, row in enumerate(rows) if any(isinstance(one, int | float) for one in row)}
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        if top in scored and column < len(rows[top]) and isinstance(rows[top][column], str | date):
            for row in rows[top + 1 : bottom + 1]:
                row[column] = rows[top][column]
    return [[*map(_text, row)] for row in rows]


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


def _sheets(data: bytes, most_cells: int) -> dict[str, list[list[str]]]:
    zipped = data.startswith(b"PK")
    data = _with_faults_as_text(data) if zipped else data
    book, found = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}
    for one in book.sheets_metadata:
        if (one.typ, one.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(one.name)
            last_row, last_column = sheet.end or (0, 0)
            most_cells -= (last_row + 1) * (last_column + 1)
            if most_cells < 0:
                sys.exit(TOO_LARGE)
            found[one.name] = _rows(sheet)
    for name, row, column, error in () if zipped else _old_errors(data, [*found]):
        found[name][row][column] = error
    return found


def main() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS has no such limit.
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    try:
        sys.stdout.write(json.dumps(_sheets(sys.stdin.buffer.read(), int(sys.argv[1]))))
    except PasswordError:
        sys.exit(LOCKED)
    except MemoryError:
        sys.exit(TOO_LARGE)
    except Exception as error:  # A damaged workbook can raise anything, from zlib or from XML.
        sys.exit(TOO_LARGE if "limit exceeded" in str(error) else DAMAGED)


if __name__ == "__main__":
    main()
