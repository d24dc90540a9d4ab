import io
import zipfile
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest

from games.clubs.sheets import cells, columns, reading
from games.web.refused import Refused

TODAY = date(2026, 3, 1)
CLEAN = "Name,2026-01-06,2026-01-13\nAnn Lee,52,47.5\nJosé Díaz,-4,\n"
SAYS = {
    "6 January 2026": {"Ann Lee": 52, "José Díaz": -4},
    "13 January 2026": {"Ann Lee": 47.5},
}


def read(data, day_first=None, **answers):
    data = data.encode() if isinstance(data, str) else data
    grid = cells.read(data)
    return reading.read(
        grid, columns.guess(grid.rows), reading.Answers(TODAY, day_first, **answers)
    )


def said(sheet):
    return {
        str(when) + f" ({place})" * (place > 1): {
            sheet.people[key]: total for key, (total, _) in totals.items()
        }
        for (when, place), totals in sheet.nights.items()
        if totals
    }


def workbook(rows, merged=()):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes, in front of the sheet that matters"])
    sheet = book.create_sheet("Scores")
    for row in rows:
        sheet.append(row)
    for span in merged:
        sheet.merge_cells(span)
    book.save(saved)
    return saved.getvalue()


def edited(book, old, new):
    """With its second sheet's XML changed."""
    before, saved = zipfile.ZipFile(io.BytesIO(book)), io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as after:
        for name in before.namelist():
            part = before.read(name)
            after.writestr(name, part.replace(old, new) if "sheet2" in name else part)
    return saved.getvalue()


def ods(*rows):
    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string" office:string-value="{value}"/>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="Scores">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()


SHEETS = Path(__file__).parent / "sheets"
SPELLINGS = {
    "ods": ods(["Name", "6 Jan 26", "13 Jan 26"], ["Ann Lee", 52, 47.5], ["José Díaz", -4]),
    "xls": (SHEETS / "old-excel.xls").read_bytes(),
    "high scores below": CLEAN + "\nHigh score,52,47.5\nLowest,-4,47.5",
    "for money": CLEAN.replace("52,47.5", "$52.00,47.50 €").replace("-4", "-$4.00"),
    "names merged down": workbook(
        [
            ["Date", "Your name", "Round", "Score"],
            [date(2026, 1, 6), "Ann Lee", 1, 50],
            [None, None, 2, 2],
            [None, "José Díaz", 1, -4],
            [date(2026, 1, 13), "Ann Lee", 1, 47.5],
        ],
        merged=["A2:A4", "B2:B3", "F2:F900"],
    ),
    "a note below": CLEAN + "\nUpdated by Bob on 14 January",
    "dates under weekdays": CLEAN.replace("Name,", "Name,Tue,Tue\n\n,"),
    "sessions named": CLEAN.replace("2026-01-06,2026-01-13", "Jan 6 pm,Jan 13 (2)"),
    "in German": "Datum;Ann Lee;José Díaz\n6.1.26;52;-4\n13.1.26;47,5;",
    "from a form": (
        "Timestamp,Name,Points\n1/6/2026 19:00:01,Ann Lee,52\n1/6/2026 19:03:44,José Díaz,-4\n"
        "1/13/2026 21:00:00,Ann Lee,47.5"
    ),
    "names across, so headed": "Name,Ann Lee,José Díaz\n6 Jan,52,-4\n13 Jan,47.5",
    "weekdays": CLEAN.replace("2026-01-06,2026-01-13", "Tues 6th Jan,Thurs. 13.1."),
    "weeks over dates": ",Week 1,Week 2\n" + CLEAN,
    "weeks with dates": CLEAN.replace("2026-01-06,2026-01-13", "Week 1 (1/6),Wk 2 - 1/13"),
    "sums with no label": CLEAN + ",48,47.5",
    "nights to come": CLEAN.replace("2026-01-06,2026-01-13", "1/6,1/13,3/10,4/14"),
    "dates over rounds": (
        ",6 Jan,,,13 Jan,,\nName,R1,R2,Total,R1,R2,Total\n"
        "Ann Lee,50,2,52,40,7.5,47.5\nJosé Díaz,-4,,-4,,,"
    ),
    "rounds in headings": "Name,Jan 6 G1,Jan 6 game 2,Jan 13\nAnn Lee,50,2,47.5\nJosé Díaz,1,-5",
    "a row a round, dated once": (
        "Date,Round,Name,Score\n1/6/26,1,Ann Lee,50\n,1,José Díaz,-4\n,2,Ann Lee,2\n"
        "1/13/26,1,Ann Lee,47.5"
    ),
    "rounds across a row": (
        "Week,Date,Player,Game 1,Game 2,Total\n1,1/6/26,Ann Lee,50,2,52\n"
        "1,1/6/26,José Díaz,-4,0,-4\n2,1/13/26,Ann Lee,47.5,,47.5"
    ),
    "names across, by hand": (
        "Date,Hand,Ann Lee,José Díaz,Notes\n6.1.26,1,50,-4,fun\n6.1.26,2,2,\n13.1.26,1,47.5,\n"
        "Total,,99.5,-4"
    ),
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
    assert (said(sheet), sheet.problems, sheet.doubts) == (SAYS, [], [])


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


def test_a_heading_over_the_substitutes_is_nobody():
    assert list(read("Name,Jan 6\nAnn,1\n\nSubs\nCy,5").people) == ["ann", "cy"]


def test_weeks_and_a_lone_total_are_nights_too():
    assert list(said(read("Name,Week 1,wk 2,3\nAnn,1,2,3"))) == ["Week 1", "Week 2", "Week 3"]
    assert said(read("Name,Total\nAnn,310")) == {"Earlier nights": {"Ann": 310}}


def test_a_date_that_reads_two_ways_is_asked_about():
    text = "Name,01/02/2026\nAnn,5"
    assert read(text).unclear_date == "01/02/2026"
    assert list(said(read(text, True))) == ["1 February 2026"]
    assert list(said(read(text, False))) == ["2 January 2026"]


@pytest.mark.parametrize(
    "text", ["Lee, Ann\nWu, May", "Name\nLee, Ann\nWu, May\n", "Our club\n\nLee, Ann\nWu, May"]
)
def test_one_column_of_surnames_first_is_a_list_of_names(text):
    assert read(text).people == {"ann lee": "Lee, Ann", "may wu": "Wu, May"}


@pytest.mark.parametrize(
    ("headings", "known", "days"),
    [
        ("Dec 30,Jan 6", [], ["30 December 2025", "6 January 2026"]),
        ("6.10,13.10", [], ["6 October 2025", "13 October 2025"]),
        ("Jan 20,Jan 6", [], ["20 January 2026", "6 January 2026"]),
        ("Feb 24,Mar 3", [], ["24 February 2025", "3 March 2025"]),
        ("Jan 6,Dec 30", [], ["6 January 2026", "30 December 2025"]),
        ("Dec 30,Jan 6", [date(2023, 12, 30)], ["30 December 2023", "6 January 2024"]),
    ],
)
def test_dates_with_no_year_are_one_run_in_the_past(headings, known, days):
    assert list(said(read(f"Name,{headings}\nAnn,1,2", known=known))) == days


@pytest.mark.parametrize(
    "text",
    [
        "Name,2026-01-06,2026-01-06\nAnn,1,3\nBo,2,4",
        "Name,2026-01-06,\n,Afternoon,Evening\nAnn,1,3\nBo,2,4",
        "Date,Ann,Bo\n2026-01-06,1,2\n6 Jan 2026,3,4",
        "Date,Name,Chips\n"
        + "".join(f"2026-01-06,{one}\n" for one in ("Ann,1", "Bo,2", "Ann,3", "Bo,4")),
        "Date,Session,Name,Chips\n2026-01-06,1,Ann,1\n,2,Ann,3\n,2,Bo,4\n,1,Bo,2",
    ],
)
def test_two_sessions_on_a_date_are_two_nights(text):
    assert said(read(text)) == {
        "6 January 2026": {"Ann": 1, "Bo": 2},
        "6 January 2026 (2)": {"Ann": 3, "Bo": 4},
    }


def test_loners_go_with_their_night():
    sheet = read("Name,6 Jan,Loners,13 Jan,Loners\nAnn,50,2,40,")
    assert [one["ann"] for one in sheet.nights.values()] == [(50, 2), (40, 0)]


def test_many_zeros_are_asked_about():
    text = "Name,Jan 6,Jan 13\nAnn,5,0\nBo,0,7"
    assert (read(text).zeros, read(CLEAN.replace("-4", "0")).zeros) == (2, 0)
    absent = said(read(text, zero_is_absence=True))
    assert absent == {"6 January 2026": {"Ann": 5}, "13 January 2026": {"Bo": 7}}


def test_every_row_that_is_not_understood_is_named():
    sheet = read(CLEAN + "\nBo,3,five\n,1,2\nann lee,1,\nCy,1.234,\nDi,1,2,3\n")
    assert sheet.problems == [
        "Row 5, Bo: “five” is not a number. See column C.",
        "Row 6: It has no name.",
        "Row 7, ann lee: That name already has a total for 6 January 2026.",
        "Row 8, Cy: “1.234” could be 1234 or about 1. Give two decimals. See column B.",
        "Row 9, Di: It has more numbers than there are headings.",
    ]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ("Name,13/1/26,1/20/26\nAnn,1,2", "has the day first"),
        ("Ann,52,47\nBo,44,41", "Column B has numbers, and is left out: it has no heading"),
        ("Name,Jan 6,Finals\nAnn,1,2", "Column C has numbers, and is left out: “Finals”"),
        ("Name,Jan 6,Total\nAnn,1,3", "Ann’s nights come to 1, and the sheet’s own total is 3"),
        (workbook([["Name", "Jan 6"], ["Ann", "=1+2"]]), "Row 2, Ann: It is a formula"),
        (workbook([["Name", "Jan 6"], ["Ann", "#REF!"]]), "“#REF!” is not a number"),
        ((SHEETS / "old-excel-error.xls").read_bytes(), "Row 3, Ann: “#REF!” is not a number"),
        (workbook([["Name", 6.10, 13.10], ["Ann", 1, 2]]), "“6.1” is kept as a number"),
        (ods(["Name", "Jan 6"], ["Ann", b'<table:table-cell table:formula="of:=1"/>']), "formula"),
    ],
    ids=range(9),
)
def test_nothing_is_left_out_in_silence(data, why):
    sheet = read(data)
    assert why in " ".join(sheet.problems + sheet.doubts)


def test_empty_cells_far_to_the_right_are_nothing():
    book = workbook([["Name", "Jan 6"], *([f"P{n}", 1] for n in range(300))])
    assert len(read(edited(book, b"</row>", b'<c r="XFD1" s="0"/></row>')).people) == 300


FAR_CORNER = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ("", "nothing in it"),
        ('Name,Jan 6\n"Ann,1\nBo,2', "Row 2: a quotation mark"),
        ('Name,Jan 6\n"Ann,1\n"Bo",2', "Row 2: a quotation mark"),
        ('Name,Jan 6\nAnn,"1', "Row 2: a quotation mark"),
        ("Name\n" + "".join(f"P{n}\n" for n in range(2001)), "at most 2,000 people"),
        ("Date,Ann\n" + "".join(f"{40000 + n},1\n" for n in range(4000)), "at most 400 nights"),
        (b"x" * 7_000_001, "at most 7 MB"),
        (b"\xd0\xcf\x11\xe0 a damaged workbook", "not a CSV, Excel"),
        (SPELLINGS["xlsx"][:900], "not a CSV, Excel"),
        (edited(SPELLINGS["xlsx"], b"</sheetData>", FAR_CORNER), "too large"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_says_why(data, why):
    with pytest.raises(Refused, match=why):
        read(data)
