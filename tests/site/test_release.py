"""What the release stored opens whole, and play goes on.

The files in `release/` were written by commit ffff591 and never change: its data folder, its
backups of the same site on each database, and what it had shown to an account and a guest.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.db import connection

from tests.admin.staff import run

RELEASE = Path(__file__).with_name("release")
SHOWN = json.loads((RELEASE / "shown.json").read_text(encoding="utf-8"))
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


def plays_on(site):
    site.start()
    people = {who: site.client() for who in SHOWN["cookies"]}
    for who, person in people.items():
        person.cookies |= SHOWN["cookies"][who]
    # Sockets first: a page that was open through the upgrade reconnects without a reload.
    for match in SHOWN["unfinished"]:
        with people[match["who"]].table(match["code"]) as table:
            assert holds(table.until("state"), match["state"])
            assert table.play_to_the_end()["winners"]
    for match in SHOWN["finished"]:
        person, code = people[match["who"]], match["code"]
        assert holds(person.get(f"/t/{code}/record.json").json(), match["record"])
        assert code in person.get("/history/").text
        assert person.get(f"/t/{code}/match/1/").status == 200
    assert site.client().get(SHOWN["shared"]).status == 200
    assert "Lift first" in site.client().get("/help/undo/").text
    assert "/help/log-out/" in site.client().get("/help/?q=sign+out").text

    with people["guest"].table(SHOWN["waiting"]) as table:
        assert table.until("chat")["text"] == "Grüezi"
        seats = table.until("room")["seats"]
        assert {"Łucja Wiśniewska", "Zoë"} <= {seat["name"] for seat in seats}
        assert people["account"].post(f"/t/{SHOWN['waiting']}/start/").status == 302
        assert table.until("state", lambda state: state["view"])["view"]["cards"]

    again = site.client()
    again.post("/accounts/login/", login="łucja wisniewska", password="seven of trump")
    assert len(again.get("/accounts/data/").json()["matches"]) == 3
    assert "Traceback" not in site.log


@pytest.fixture
def unstarted(new_server, request):
    def make(**settings):
        site = new_server(**settings)
        request.addfinalizer(site.__exit__)
        return site

    return make


@pytest.mark.slow
def test_the_releases_data_folder_opens_even_with_a_new_secret_key(unstarted):
    with ZipFile(RELEASE / "data-folder.zip") as folder:
        old_key = folder.read("secret_key").decode()
        site = unstarted(DATABASE_URL="", SECRET_KEY="a new key", SECRET_KEY_FALLBACKS=old_key)
        folder.extractall(data := Path(site.environment["CARDSITE_DATA"]))
    with closing(sqlite3.connect(data / "cardsite.sqlite3")) as database, database:
        for statement in AS_IF_LEFT_TODAY:
            database.execute(statement)
    plays_on(site)


@pytest.mark.slow
@pytest.mark.parametrize("made_on", ["sqlite", "postgresql"])
def test_the_releases_backup_is_restored(made_on, unstarted, request):
    if made_on == "postgresql":
        site = unstarted(DATABASE_URL=request.getfixturevalue("postgres").new_database())
    else:
        site = unstarted()
    said = site.call(run, "restore", RELEASE / f"backup-{made_on}.zip")
    assert said.startswith("Restored 2 players and 4 matches")
    site.call(execute, AS_IF_LEFT_TODAY)
    plays_on(site)
