"""Each player has their own day. The clock starts at 18:00 UTC on Wednesday 10 March."""

from datetime import date

import pytest
from django.test import Client

from games.clubs.models import Night
from games.daily import background
from games.daily.models import Attempt, DailySet
from games.tables import frames
from tests.daily.days import TODAY, account, begin, finish, table_at

CHICAGO, TOKYO, HONOLULU = "America/Chicago", "Asia/Tokyo", "Pacific/Honolulu"


@pytest.fixture(autouse=True)
def site_in_utc(clock, settings):
    settings.TIME_ZONE = "UTC"


def day_of(table):
    return Attempt.objects.get(table=table.id).deals.day.day


def streak(client):
    return client.get("/daily/").context["today"]["streak"]


def test_an_afternoon_and_the_next_evening_in_chicago_are_two_days_running(client, clock):
    finish(begin(client, zone=CHICAGO))
    clock(days=1, hours=7)
    evening = finish(begin(client))
    assert (evening.deals.day.day, evening.late, streak(client)) == (11, False, (2, 2))
    assert day_of(begin(Client())) == 12


def test_a_browser_that_only_reads_is_shown_its_own_day(client):
    client.cookies["zone"] = TOKYO
    assert client.get("/daily/").context["day"] == date(2027, 3, 11)
    assert Client().get("/daily/").context["day"] == date(2027, 3, 10)


def test_a_night_is_dated_by_the_day_of_whoever_opens_it(client, clock):
    clock(hours=7)
    client.post("/night/euchre/", {"zone": CHICAGO})
    assert Night.objects.get().date == date(2027, 3, 10)


def test_going_west_finds_the_same_attempt_and_keeps_the_streak(client):
    here = finish(begin(client, zone=CHICAGO))
    ahead = finish(begin(client, zone=TOKYO))
    assert begin(client, zone=CHICAGO).id == here.table_id
    assert streak(client) == (2, 2)
    assert client.get(ahead.deals.get_absolute_url()).context["own"] == ahead
    assert Client().get(ahead.deals.get_absolute_url()).status_code == 404


def test_a_date_that_is_skipped_by_going_east_breaks_no_streak_but_a_day_missed_does(client, clock):
    finish(begin(client))
    clock(days=1)
    client.cookies["zone"] = TOKYO
    assert streak(client) == (1, 1)
    assert finish(begin(client)).deals.day.day == 12
    assert streak(client) == (2, 2)
    clock(days=2)
    assert streak(client) == (0, 2)


@pytest.mark.parametrize("way_west", ["zone", "TIME_ZONE", "login"])
def test_a_set_seen_as_practice_is_never_dealt_as_todays(client, settings, way_west):
    settings.TIME_ZONE = TOKYO
    practice = table_at(client.post(f"{TODAY}practice/"))
    assert frames.state(practice, None) is None
    if way_west == "login":
        account("Ann")
        client.post("/accounts/login/", {"login": "Ann", "password": "correct horse"})
    if way_west == "TIME_ZONE":
        settings.TIME_ZONE = HONOLULU
    else:
        client.cookies["zone"] = HONOLULU
    assert "as practice" in (refused := client.post("/daily/euchre/")).text
    assert (refused.status_code, Attempt.objects.count()) == (409, 0)
    assert day_of(begin(client, "sheepshead")) == 10


@pytest.mark.parametrize(("days", "left"), [(3, "22\xa0hours"), (241, "23\xa0hours")])
def test_the_countdown_is_right_on_the_days_that_the_clocks_change(client, clock, days, left):
    """At 1 in the morning in March, and at the second 1 o'clock in November."""
    clock(days=days, hours=13)
    client.cookies["zone"] = CHICAGO
    assert f"New deals in {left}." in client.get("/daily/").text


def test_the_countdown_counts_the_hour_that_comes_twice(client, clock):
    clock(days=241, hours=11, minutes=30)
    client.cookies["zone"] = CHICAGO
    assert "New deals in 1\xa0day." in client.get("/daily/").text


def test_carry_on_leads_to_the_attempt_itself(client):
    table = begin(client)
    for page in ("/", "/daily/"):
        assert f'href="/t/{table.code}/"><b>Euchre</b> <span>Carry on' in client.get(page).text


def test_the_next_set_is_prepared_for_whichever_day_is_being_played(client, monkeypatch):
    monkeypatch.setattr(background, "work_out_par", lambda deals: None)
    monkeypatch.setattr(background.choosing, "careful_choice", lambda game: bytes(32))
    begin(client, zone=TOKYO)
    background.work()
    assert sorted(one.day.day for one in DailySet.objects.all()) == [11, 12]
