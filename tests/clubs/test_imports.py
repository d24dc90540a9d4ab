import html
import json
import re
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from games.accounts import player_data
from games.clubs import limits, roster
from games.clubs.models import Entrant, Import, Night
from games.clubs.sheets import storing
from tests.clubs.nights import NAMES, Visitor, club_night, start_club

pytestmark = pytest.mark.django_db
SAMPLES = Path(__file__).parent / "sheets"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
SHEET = "Name,2025-01-07,2025-01-14\nAnn,50,40\nBea,45,30\nCal,,60"
TOTALS = {"Ann": 90, "Bea": 75, "Cal": 60}


def path(owner, rest="import/"):
    return f"s/{owner.club.current_season().pk}/{rest}"


def store(owner, text, **fields):
    owner.do(path(owner), text=text, store=1, **fields)


def undo(owner, stored=None):
    owner.do(path(owner, "import/undo/"), **{"import": (stored or Import.objects.latest("pk")).pk})


def season_of(owner):
    names = dict(owner.club.members.values_list("pk", "name"))
    table = roster.season_table(owner.club.current_season())
    return {names[row.person]: row.total for row in table}


def form_in(page):
    """What a browser would send back."""
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text))
    for name, options in re.findall(r'<select id="[^"]*" name="(.*?)">(.*?)</select>', page.text):
        fields[name] = (re.findall(r'"([^"]*)" selected', options) or options.split('"')[1:])[0]
    return {name: html.unescape(value) for name, value in fields.items() if name != "once"}


@pytest.mark.parametrize("name", EXPECTED)
def test_the_kinds_of_sheet_that_clubs_keep(name):
    owner = start_club()
    for _ in range(2):
        with (SAMPLES / name).open("rb") as file:
            owner.do(path(owner), file=file, store=1)
        assert season_of(owner) == EXPECTED[name]
    store(owner, owner.get(path(owner, "season.csv")).text)
    assert (season_of(owner), Import.objects.count()) == (EXPECTED[name], 1)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (SHEET + "\nDot,4O", "Row 5, Dot: “4O” is not a number."),
        ("Name,1/2/25\nAnn,5", "could be read two ways"),
        ("Name,Jan 7,Finals\nAnn,5,6", "“Finals” is not a date"),
        ("Name,Jan 7,Jan 14\nAnn,5,0\nBea,0,5", "a night that was missed?"),
        ("Name,Jan 7,Total\nAnn,5,6", "own total is 6"),
    ],
)
def test_what_is_unclear_or_would_be_left_out_is_not_stored(text, why):
    owner = start_club()
    answer = owner.post(path(owner), text=text, store=1)
    assert (answer.status_code, why in answer.text) == (400, True)
    assert not owner.club.members.exists()


def test_the_organiser_says_what_a_column_is_and_sees_it_before_it_is_stored():
    owner = start_club()
    page = owner.post(path(owner), text="Name,1/7,Finals,Fee,Total\nAnn,5,6,2,11")
    page = owner.post(path(owner), **form_in(page), first="month")
    assert "Differs" in page.text
    page = owner.post(path(owner), **form_in(page) | {"column-3": "night"}, store=1)
    assert (page.status_code, "Differs" in page.text, season_of(owner)) == (200, False, {})
    owner.do(path(owner), **form_in(page), store=1)
    store(owner, owner.get(path(owner, "season.csv")).text)
    assert (season_of(owner), Night.objects.count()) == ({"Ann": 11}, 2)


@pytest.mark.parametrize(
    ("corrected", "totals"),
    [
        (SHEET.replace("45", ""), TOTALS | {"Bea": 30}),
        (SHEET.replace("Cal", "Carl"), {"Ann": 90, "Bea": 75, "Carl": 60}),
        (SHEET.replace("01-07", "01-08"), TOTALS),
        (SHEET.replace("50", "").replace("45", ""), {"Ann": 40, "Bea": 30, "Cal": 60}),
        ("Name,2025-01-14,2025-01-21\nAnn,1,2", {"Ann": 53, "Bea": 45}),
    ],
)
def test_a_corrected_sheet_replaces_its_nights_and_can_be_undone(corrected, totals):
    owner = start_club()
    store(owner, SHEET)
    first = Night.objects.get(date="2025-01-14")
    owner.do(first.get_absolute_url() + "settings/", title="Renamed", date="2025-01-15")
    store(owner, corrected)
    assert season_of(owner) == totals
    assert {one.name for one in owner.club.members.all()} == totals.keys()
    assert "Renamed" in owner.get(first.get_absolute_url()).text
    assert "Undo this import" in owner.get(path(owner)).text
    undo(owner)
    assert (season_of(owner), owner.club.members.count()) == (TOTALS, 3)
    undo(owner)
    assert season_of(owner) == {}
    assert not Night.objects.exists()


def test_an_import_that_was_replaced_whole_comes_back():
    owner = start_club(["Ann"])
    for total in (1, 2):
        store(owner, f"Name,2025-01-07\nAnn,{total}")
    undo(owner)
    assert (season_of(owner), Night.objects.get().source) == ({"Ann": 1}, Import.objects.get())


def test_undoing_an_import_keeps_those_who_have_played_since():
    owner = start_club(["Eli", "Flo", "Gus"])
    store(owner, SHEET)
    club_night(owner, ["Ann", "Eli", "Flo", "Gus"]).play_round("5,5,5,5")
    undo(owner)
    assert {one.name for one in owner.club.members.all()} == {"Ann", "Eli", "Flo", "Gus"}
    assert set(season_of(owner).values()) == {5}


def test_a_failure_halfway_stores_nothing(monkeypatch):
    owner, written = start_club(), storing._written
    store(owner, SHEET)

    def failing(club, planned, found):
        if planned.day == date(2025, 1, 14):
            raise OSError
        return written(club, planned, found)

    monkeypatch.setattr(storing, "_written", failing)
    with pytest.raises(OSError):  # noqa: PT011
        store(owner, SHEET + "\nDot,1,2")
    assert (season_of(owner), Night.objects.count(), owner.club.members.count()) == (TOTALS, 2, 3)


def test_our_own_csv_comes_back_unchanged():
    odd = ["=Dot", "Total", "Lee; -Ann", "12"]
    owner, other = start_club(odd, loners="on"), start_club(owner="Another", loners="on")
    store(owner, "Date,Name,Points,Loners\n2025-01-07,Ann,9,2\n,Bo,0,0\n,Ann,8,1\n,Bo,3,")
    store(owner, "Name,Week 2,Week 10\nAnn,1,2")
    store(owner, "Name,Total\nAnn,100")
    for title in ("Afternoon", "Evening"):
        club_night(owner, odd, title=title).play_round()
    sheet, nights = (
        owner.get(path(owner, "season.csv")).text,
        {*Night.objects.values_list("pk", "version")},
    )
    store(owner, sheet)
    assert {*Night.objects.values_list("pk", "version")} == nights
    store(other, sheet)
    assert sorted(other.get(path(other, "season.csv")).text.split("\n")) == sorted(
        sheet.split("\n")
    )


def test_an_old_sheet_does_not_bring_back_a_deleted_accounts_name():
    owner = start_club(NAMES[:3])
    night = club_night(owner, NAMES[:3])
    phone = Visitor(night.url)
    account = phone.log_in("Billie")
    phone.do("join/", name="Wilhelmina")
    night.play_round("5,5,5,5")
    store(owner, "Name,2025-01-07\nWilhelmina,9")
    old = owner.get(path(owner, "season.csv")).text
    player_data.erase(account)
    for sheet in (old, owner.get(path(owner, "season.csv")).text):
        store(owner, sheet)
        assert season_of(owner) == {"Former player": 14, "Ann": 5, "Bea": 5, "Cal": 5}
        assert owner.club.members.count() == 4


def test_a_date_scored_on_the_site_is_not_counted_twice_unless_it_is_another_session():
    owner = start_club(NAMES[:4])
    club_night(owner, NAMES[:4]).play_round("5,5,5,5")
    text = f"Name,{timezone.localdate()}\nAnn,6"
    page = owner.post(path(owner), text=text, store=1)
    assert (page.status_code, "has its own scores" in page.text) == (400, True)
    owner.do(path(owner), **form_in(page), store=1)
    assert season_of(owner)["Ann"] == 5
    store(owner, text, extra="on")
    assert season_of(owner)["Ann"] == 11


def test_an_undated_night_is_not_the_latest():
    owner = start_club()
    store(owner, "Name,2025-01-07\nAnn,5")
    store(owner, "Name,Total\nBea,300")
    ticked = owner.get("night/").context["last_time"]
    assert ticked == {owner.club.members.get(name="Ann").pk}
    for page in ("", "settings/", "night.json", "standings.csv", "print/", "tv/"):
        assert owner.get(Night.objects.get(date=None).get_absolute_url() + page).status_code == 200


def test_nights_that_a_release_imported_can_be_replaced():
    owner = start_club()
    store(owner, "Name,2025-01-07,2025-01-14,Week 2\nAnn,50,40,1\nBea,45,30,2")
    Import.objects.all().delete()
    Night.objects.update(sheet_key="")
    Night.objects.filter(date=None).update(title="Wk 2", date=timezone.localdate())
    Night.objects.filter(date="2025-01-14").update(title="Renamed")
    import_module("games.clubs.migrations.0006_fill_imports").fill(apps, None)
    assert Night.objects.get(date=None).title == "Wk 2"
    store(owner, "Name,7 Jan 2025,14 Jan 2025,W2\nAnn,5,4,3")
    assert season_of(owner) == {"Ann": 12}


@pytest.mark.slow
def test_the_widest_season_comes_back_unchanged():
    owner = start_club(loners="on")
    days = [date(2020, 1, 1) + timedelta(n) for n in range(limits.NIGHTS_A_SEASON)]
    rows = [["Name", *(f"{day},Loners" for day in days)]]
    for n in range(limits.ROSTER):
        results = ("-1234.25,12" if (n + night) % 100 == 0 else "," for night in range(len(days)))
        rows.append([f"{n:ñ>40}", *results])
    with (sheet := SimpleUploadedFile("all.csv", "\n".join(map(",".join, rows)).encode())):
        owner.do(path(owner), file=sheet, store=1)
    assert Entrant.objects.count() == 8000
    exported = owner.get(path(owner, "season.csv")).content
    owner.do(path(owner), file=SimpleUploadedFile("season.csv", exported), store=1)
    assert Import.objects.count() == 1
