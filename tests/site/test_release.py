"""What each release stored opens whole, and play goes on.

The files in `releases/` never change. Commit ffff591 wrote `1/`, and 0c36ffe wrote `2/`: a data
folder, a backup on each database, and what the site had shown to an account and a guest.
"""

import csv
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.db import connection

from tests.admin.staff import run

RELEASES = Path(__file__).with_name("releases")
# Or else the files' sessions would expire, and their tables be closed as abandoned.
AS_IF_LEFT_TODAY = (
    "UPDATE django_session SET expire_date = '2999-01-01 00:00:00'",
    "UPDATE tables_table SET updated_at = CURRENT_TIMESTAMP",
)


def execute(statements):
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
    connection.close()


def holds(now, then):
    """Later versions may add fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def shown_by(release):
    return json.loads((RELEASES / release / "shown.json").read_text(encoding="utf-8"))


def come_back(site, shown):
    people = {who: site.client() for who in shown["cookies"]}
    for who, person in people.items():
        person.cookies |= shown["cookies"][who]
    return people


def matches_go_on(site, made_on):
    shown = shown_by("1")
    people = come_back(site, shown)
    # Sockets first: a page that was open through the upgrade reconnects without a reload.
    for match in shown["unfinished"]:
        with people[match["who"]].table(match["code"]) as table:
            assert holds(table.until("state"), match["state"])
            assert table.play_to_the_end()["winners"]
    for match in shown["finished"]:
        person, code = people[match["who"]], match["code"]
        assert holds(person.get(f"/t/{code}/record.json").json(), match["record"])
        assert code in person.get("/history/").text
        assert person.get(f"/t/{code}/match/1/").status == 200
    assert site.client().get(shown["shared"]).status == 200
    assert "Lift first" in site.client().get("/help/undo/").text
    assert "/help/log-out/" in site.client().get("/help/?q=sign+out").text

    with people["guest"].table(shown["waiting"]) as table:
        assert table.until("chat")["text"] == "Grüezi"
        seats = table.until("room")["seats"]
        assert {"Łucja Wiśniewska", "Zoë"} <= {seat["name"] for seat in seats}
        assert people["account"].post(f"/t/{shown['waiting']}/start/").status == 302
        assert table.until("state", lambda state: state["view"])["view"]["cards"]

    again = site.client()
    again.post("/accounts/login/", login="łucja wisniewska", password="seven of trump")
    assert len(again.get("/accounts/data/").json()["matches"]) == 3


def season_of(text):
    rows = csv.DictReader(text.removeprefix("\ufeff").splitlines())
    return [[row[name] for name in ("Place", "Name", "Season", "Nights played")] for row in rows]


def the_club_goes_on(owner, guest, shown):
    def season():
        return season_of(owner.get(f"{shown['season']}season.csv").text)

    assert season() == season_of(shown["season_csv"])
    for night, then in shown["nights"].items():
        assert holds(owner.get(f"{night}night.json").json(), then)
    assert guest.post(f"{shown['guests_night']}draw/").status == 302
    assert owner.post(f"{shown['guests_night']}add/", names="Flo").status == 403

    # The imported nights, corrected. Otto has been renamed since, and Zoë's 24 is now blank.
    sheet = "Name,2026-10-06,2026-10-13,2026-10-20\n"
    sheet += 'Łucja,32,28,\nZoë,,,35\n"Lee, Ann",19,30,22\nOtto,27,26,1\n'
    before = {name: float(total) for _, name, total, _ in season()}
    assert owner.post(f"{shown['season']}import/", text=sheet, store="1").status == 302
    gained = {name: float(total) - before[name] for _, name, total, _ in season()}
    assert gained == dict.fromkeys(before, 0) | {"Łucja": 1, "Zoë": -24, "Otto B.": 1}

    going = shown["going"]
    assert owner.post(f"{going}score/", round=2, table=1, scores="8,2,8,2").status == 302
    assert sum(float(total) for _, _, total, _ in season()) == sum(before.values()) - 22 + 20


def clubs_and_days_go_on(site, made_on):
    shown = shown_by("2")[made_on]
    owner, guest = come_back(site, shown).values()
    with guest.table(shown["attempt"]["code"]) as table:
        assert holds(table.until("state"), shown["attempt"]["state"])
        assert table.play_to_the_end()["winners"]
    for code, record in shown["records"].items():
        assert holds(owner.get(f"/t/{code}/record.json").json(), record)
    day = owner.get(f"/daily/euchre/{shown['day']}/").text
    assert len(set(re.findall(rf"/t/{code}/match/1/replay/[^\"]*hand=\d", day))) == 5
    assert owner.post("/history/progress/euchre/grading.json").json()["total"] == 5
    assert site.call(graded_hands) == 5

    private = shown["private"]
    tally = guest.get(f"/t/{private['code']}/tally.json").json()
    assert {one["name"]: one["total"] for one in tally["people"]} == private["chips"]
    the_club_goes_on(owner, guest, shown)


def graded_hands():
    from games.coaching.models import GradedHand

    return GradedHand.objects.count()


pytestmark = [pytest.mark.slow, pytest.mark.run_once]
CHECKS = {"1": matches_go_on, "2": clubs_and_days_go_on}


@pytest.fixture
def unstarted(new_server, request):
    def make(**settings):
        site = new_server(**settings)
        request.addfinalizer(site.__exit__)
        return site

    return make


@pytest.mark.parametrize("release", CHECKS)
def test_a_releases_data_folder_opens_even_with_a_new_secret_key(release, unstarted):
    with ZipFile(RELEASES / release / "data-folder.zip") as folder:
        old_key = folder.read("secret_key").decode()
        site = unstarted(DATABASE_URL="", SECRET_KEY="a new key", SECRET_KEY_FALLBACKS=old_key)
        folder.extractall(data := Path(site.environment["CARDSITE_DATA"]))
    with closing(sqlite3.connect(data / "cardsite.sqlite3")) as database, database:
        for statement in AS_IF_LEFT_TODAY:
            database.execute(statement)
    CHECKS[release](site.start(), "sqlite")
    assert "Traceback" not in site.log


@pytest.mark.parametrize("made_on", ["sqlite", "postgresql"])
@pytest.mark.parametrize("release", CHECKS)
def test_a_releases_backup_is_restored(release, made_on, unstarted, request):
    if made_on == "postgresql":
        site = unstarted(DATABASE_URL=request.getfixturevalue("postgres").new_database())
    else:
        site = unstarted(DATABASE_URL="")
    said = site.call(run, "restore", RELEASES / release / f"backup-{made_on}.zip")
    assert said.startswith(f"Restored 2 players and {4 if release == '1' else 3} matches")
    site.call(execute, AS_IF_LEFT_TODAY)
    CHECKS[release](site.start(), made_on)
    assert "Traceback" not in site.log
