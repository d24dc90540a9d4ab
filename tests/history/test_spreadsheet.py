"""People's text stays text in a CSV file."""

import csv
import io
from itertools import product

import pytest

from games.history.spreadsheet import csv_text


def cells(text, separator):
    rows = csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline=""), delimiter=separator)
    return [cell for row in rows for cell in row]


@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_whatever_splits_the_line(separator):
    for name in ["Al;=1+1;", *map("".join, product(';,\t\n" =-a', repeat=4))]:
        found = cells(csv_text(["hand", name], [[1, name, name]]), separator)
        assert not [cell for cell in found if cell.lstrip().startswith(("=", "-"))], name


def test_numbers_and_ordinary_names_are_unchanged():
    text = csv_text(["Mary-Ann; Jo", 'Al, "Jr"'], [[-2, None]])
    assert cells(text, ",") == ["Mary-Ann; Jo", 'Al, "Jr"', "-2", ""]
    assert "\n-2," in text
