import io
from datetime import date, datetime

import openpyxl
import pytest

from games.clubs.sheets import cells, reading
from games.web.refused import Refused

TODAY = date(2026, 3, 1)
CLEAN = "Name,2026-01-06,2026-01-13\nAnn Lee,52,47.5\nJosé Díaz,-4,\n"
SAYS = {
    "6 January 2026": {"Ann Lee": 52, "José Díaz": -4},
    "13 January 2026": {"Ann Lee": 47.5},
}


def read(data, day_first=None):
    data = data.encode() if isinstance(data, str) else data
    return reading.read(cells.from_file(data)[0], TODAY, day_first)


def said(sheet):
    return {
        night.title: {sheet.people[key]: total for key, (total, _) in totals.items()}
        for night, totals in sheet.nights.items()
    }


def workbook(rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes, in front of the sheet that matters"])
    sheet = book.create_sheet("Scores")
    for row in rows:
        sheet.append(row)
    book.save(saved)
    return saved.getvalue()


SPELLINGS = {
    "clean": CLEAN,
    "a stray tab and a power of ten": CLEAN.replace("Ann Lee,52", "Ann\tLee,5.2E+01"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "european": "sep=;\nNAME;06.01.2026;13.01.2026\nAnn Lee;52;47,5\nJosé Díaz;−4;-\n",
    "title and sums": (
        "Tuesday league, 2026\n\n,Rank,Player,1/6/26,1/13/26,Total\n"
        ",1,Ann Lee,52,47.5,99.5\n,,,,,\n,2,José Díaz,(4),abs,-4\n,,Total,48,47.5,\n"
    ),
    "two name columns": "Last name,First name,Jan 6,Tue 13 Jan\nLee,Ann,52,47.5\nDíaz,José,-4,x\n",
    "no heading for names": ",6 Jan 2026,46035\nAnn Lee,52,47.5\nJosé Díaz,-4\n",
    "a row a total": (
        "Date,Name,Points\n2026-01-06,Ann Lee,52\n2026-01-06,José Díaz,-4\n2026-01-13,ann lee,47.5"
    ),
    "names across": "Scores\nDate,Ann Lee,José Díaz\n6-Jan-26,52,-4\n13-Jan-26,47.5,\n",
    "xlsx": workbook(
        [
            ["League"],
            [],
            ["Name", datetime(2026, 1, 6), date(2026, 1, 13)],
            ["Ann Lee", 52, 47.5],
            ["José Díaz", -4.0],
        ]
    ),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_way_of_saving_it_says_the_same(spelling):
    sheet = read(SPELLINGS[spelling])
    assert (said(sheet), sheet.problems) == (SAYS, [])


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\n\nJan Smith\nMay Wu",
        "Our club\n\nAnn Lee\nJan Smith\nMay Wu",
        "Members\nName\tPhone\tAge\nAnn Lee\t555-0101\t70\nJan Smith\t\t66\nMay Wu",
        "Ann,Lee,ann@example.org\nJan,Smith,jan@example.org\nMay,Wu,",
    ],
)
def test_a_roster_is_only_its_names(text):
    sheet = read(text)
    assert (list(sheet.people.values()), sheet.nights) == (["Ann Lee", "Jan Smith", "May Wu"], {})


def test_weeks_and_a_lone_total_are_nights_too():
    assert list(said(read("Name,Week 1,wk 2,3\nAnn,1,2,3"))) == ["Week 1", "Wk 2", "Night 3"]
    assert said(read("Name,Total\nAnn,310")) == {"Earlier nights": {"Ann": 310}}


def test_a_date_that_reads_two_ways_is_asked_about():
    text = "Name,01/02/2026\nAnn,5"
    assert read(text).unclear_date == "01/02/2026"
    assert list(said(read(text, True))) == ["1 February 2026"]
    assert list(said(read(text, False))) == ["2 January 2026"]


def test_a_date_with_no_year_is_in_the_past():
    assert list(said(read("Name,Dec 30,Jan 6\nAnn,1,2"))) == ["30 December 2025", "6 January 2026"]


def test_a_row_that_is_not_understood_is_named_and_left_out_whole():
    sheet = read(CLEAN + "\nBo,3,five\n,1,2\nann lee,1,\nCy,1.234,\nDi,1,2,3\n")
    assert said(sheet) == SAYS
    assert sheet.problems == [
        "Row 5, Bo: “five” is not a number.",
        "Row 6: It has no name.",
        "Row 7, ann lee: That name already has a total for 6 January 2026.",
        "Row 8, Cy: “1.234” could be 1234 or about 1. Give two decimals.",
        "Row 9, Di: It has more cells than there are headings.",
    ]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ("", "nothing in it"),
        ("Ann,52,47\nBo,44,41", "no heading says of which night"),
        ("Name,13/1/26,1/20/26\nAnn,1,2", "has the day first"),
        ("Name,Jan 6,6 Jan\nAnn,1,2", "Two columns are headed"),
        ("Name\n" + "".join(f"P{n}\n" for n in range(2001)), "at most 2,000 people"),
        (b"x" * 1_000_001, "at most 1 MB"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "not a CSV or xlsx"),
        (SPELLINGS["xlsx"][:900], "not a CSV or xlsx"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_says_why(data, why):
    with pytest.raises(Refused, match=why):
        read(data)
