"""Files sent to the replay viewer."""

import json
import random
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from games.accounts import player_data
from games.accounts.models import Player
from games.engine import record
from games.engine.sheepshead import SHEEPSHEAD
from games.history.models import Upload
from tests.engine.test_egn import one_deal
from tests.playing import finished_match

pytestmark = pytest.mark.django_db
MATCH = finished_match(SHEEPSHEAD, random.Random(1), {"hands": 2})
RECORD = json.dumps(record.write(MATCH, ["<b>", "a\0b", "\ud800", "=1+1", "Zoë"]))


@pytest.fixture(autouse=True)
def no_rate_limits(settings):
    settings.RATE_LIMITS = False


def send(client, text, encoding="utf-8"):
    return client.post("/history/upload/", {"file": SimpleUploadedFile("x", text.encode(encoding))})


def test_a_record_opens_in_the_viewer_for_anyone_with_its_link(client):
    link = send(client, f"{RECORD}\r\n", "utf-16").url
    steps = Client().get(f"{link}steps.json?hand=1&seat=0").json()
    assert steps["states"][-1]["scores"] == list(MATCH.scores)
    assert steps["room"]["seats"][4]["name"] == "Zoë"
    listing = client.get("/history/upload/").text
    assert link in listing
    assert "<b>" not in listing
    assert link not in Client().get("/history/upload/").text


def test_the_cards_an_egn_file_does_not_place_are_marked(client):
    link = send(client, json.dumps(one_deal(tricks="As Ks Qs Ts"))).url
    guessed = client.get(f"{link}steps.json?hand=0&seat=0").json()["guessed"]
    assert len(guessed) == 19
    assert not {"AS", "KS", "QS", "TS", "9H"} & set(guessed)


def test_a_file_of_several_records_lists_them(client):
    assert send(client, f"{RECORD}\n{RECORD}").url == "/history/upload/"
    assert Upload.objects.count() == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RECORD + " " * 2**20, "the limit is 1 MB"),
        ("", "empty"),
        ('{\n"format": oops}', "line 2, column 11"),
        (f"{RECORD}\n{RECORD[:-1]}", "Record 2: The JSON is broken at line 2"),
        (f"{RECORD}\n" * 21, "more than 20 records"),
        (json.dumps(one_deal(tricks="As Ks 9c Qs, Ad Kd Qd Td, Js Th Ts")), "Hand 1, action 5"),
        (json.dumps(one_deal(ruleset={"<joker>": True})), "&lt;joker&gt;"),
        (json.dumps(one_deal() | {"deals": []}), "no hands"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause_and_place(client, text, cause):
    response = send(client, text)
    assert (response.status_code, Upload.objects.count()) == (400, 0)
    assert cause in response.text


def test_files_go_with_age_and_with_their_owner(client):
    old = send(client, RECORD).url
    Upload.objects.update(at=timezone.now() - timedelta(days=31))
    assert client.get(old).status_code == 404
    new = send(client, RECORD).url
    assert Upload.objects.count() == 1
    assert [client.get(link).status_code for link in (old, new)] == [404, 200]
    player_data.erase(Player.objects.get())
    assert Client().get(new).status_code == 404
