"""CSV in which people's text stays text, whichever separator a spreadsheet splits on."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Wherever a cell could begin, and then read as a formula. To a spreadsheet that splits on
# semicolons or tabs our quotes are in mid-cell, where they protect nothing.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@＝＋－＠])""")


def csv_text(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """Numbers are written bare, and None as an empty cell."""
    out = io.StringIO()
    # Without the byte-order mark, Excel takes UTF-8 for its own code page.
    out.write("\ufeff")
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text, row) for row in (header, *rows))
    return out.getvalue()


def _as_text(cell: object) -> object:
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell
