from datetime import UTC, datetime, timedelta

import pytest
from dateutil.rrule import rrulestr
from django.utils import timezone
from icalendar import Calendar

from cardsite import pruning
from games.accounts import player_data
from games.accounts.models import Player
from games.gathering import planning
from games.gathering.models import Offer
from games.tables import store
from games.tables.flow import people, seating
from games.tables.models import Move, Table
from tests.gathering.friends import Friend
from tests.notifications.asking import account, player_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


@pytest.fixture
def ann():
    return Friend("Ann")


@pytest.fixture
def table(ann, clock):
    return ann.hosts()


def test_each_reads_the_same_evening_in_their_own_zone(ann, table):
    ann.can_play(table)
    bo = Friend("Bo", "Europe/Berlin").can_play(table, day="2027-03-10", time="2:30")
    assert ann.reads(table) == ["Tonight from 7 pm 2 more needed Ann (you) Bo from 7:30 pm"]
    assert bo.reads(table) == ["Tomorrow from 2 am 2 more needed Ann Bo (you) from 2:30 am"]


def test_there_are_enough_from_when_the_fourth_can_come(ann, table):
    for name, time in {"Bo": "8 pm", "Cy": "18:00", "Di": "9:15 PM", "Ed": "7pm"}.items():
        Friend(name).can_play(table, day="2027-03-12", time=time)
    assert ann.reads(table)[0].startswith("Friday 12 March from 9:15 pm Enough to play Cy from 6")
    ann.can_play(table, at="2027-03-12T20:00-06:00")
    assert ann.reads(table)[0].startswith("Friday 12 March from 8 pm Enough to play")


def test_saying_it_again_changes_the_time_and_it_can_be_taken_back(ann, table):
    ann.can_play(table).can_play(table, time="00:30").can_play(table, day="2027-03-11")
    assert ann.reads(table) == [
        "Tomorrow from 12:30 am 3 more needed Ann (you)",
        "Thursday 11 March from 7 pm 3 more needed Ann (you)",
    ]
    for _ in range(2):
        assert ann.does(table, "when/out", day="2027-03-09") is None
    assert len(ann.reads(table)) == 1


def test_an_evening_runs_past_midnight(ann, table, clock):
    ann.can_play(table)
    clock("2027-03-10 01:00")
    Friend("Bo").can_play(table, at="2027-03-09T19:00-06:00")
    assert ann.reads(table) == ["Tonight from 7 pm 2 more needed Ann (you) Bo"]
    clock("2027-03-10 06:00")
    assert ann.reads(table) == []


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"day": "2027-03-08"}, "That evening is over"),
        ({"day": "2027-03-25"}, "14 days ahead"),
        ({"day": "9999-12-31"}, "more than a year"),
        ({"at": "0001-01-01T00:00+12:00"}, "That evening is over"),
        ({"at": "9999-12-31T23:00-12:00"}, "14 days ahead"),
        ({"day": "Tuesday"}, '"day" must be a date'),
        ({"time": "25:00"}, '"time" must be a time'),
    ],
)
def test_a_bad_time_is_named_and_makes_no_guest(table, fields, cause):
    assert cause in Friend("Bo").does(table, "when/in", **fields)
    assert Player.objects.count() == 1


def test_an_evening_lists_only_so_many(ann, table, monkeypatch):
    monkeypatch.setattr(planning, "MOST_AN_EVENING", 1)
    ann.can_play(table).can_play(table, time="20:00")
    assert "in already" in Friend("Bo").does(table, "when/in")


def test_only_a_regular_takes_another_name_off_or_sets_the_usual_evening(ann, table):
    ann.can_play(table)
    bo = Friend("Bo").can_play(table)
    assert "have sat" in bo.does(table, "when/out", day="2027-03-09", player=ann.player.pk)
    assert "have sat" in bo.does(table, "when/usual", weekday=1)
    assert ann.does(table, "when/out", day="2027-03-09", player=bo.player.pk) is None
    assert ann.reads(table) == ["Tonight from 7 pm 3 more needed Ann (you)"]


def connect(table, *friends):
    seats = table.seats.filter(player__in=[one.player for one in friends])
    seats.update(present_until=timezone.now() + timedelta(seconds=10))


def test_those_at_the_table_are_counted_once_the_evening_is_near(ann, table, clock):
    bo = Friend("Bo").sits(table).can_play(table)
    connect(table, ann, bo)
    assert bo.reads(table) == ["Tonight from 7 pm 3 more needed Bo (you)"]
    clock("2027-03-09 18:30")
    connect(table, ann, bo)
    assert bo.reads(table) == ["Tonight from 7 pm 2 more needed Bo (you) Ann at the table"]
    assert "Take a name off" not in bo.get(f"/t/{table.code}/when/").text
    clock("2027-03-09 18:31")
    assert bo.reads(table) == ["Tonight from 7 pm 3 more needed Bo (you)"]


@pytest.mark.parametrize(
    ("played", "then"), [("15:00", "Tonight"), ("19:30", "Tuesday 16 March")], ids=["day", "night"]
)
def test_once_the_usual_evening_is_played_the_next_is_asked_about(ann, table, clock, played, then):
    ann.does(table, "when/usual", weekday=1)
    clock(f"2027-03-09 {played}")
    Move.objects.create(table=table, seq=99, kind="act", at=timezone.now())
    clock("2027-03-09 22:00")
    assert ann.reads(table)[0].startswith("Tonight")
    assert ann.reads(table)[-1] == f"{then} from 7 pm 4 more needed"
    assert f"{then} from 7\xa0pm: 4 more needed" in ann.get("/").text


def change_people(table, change):
    store.change(table.pk, lambda now: now.changing(everyone=change(now.everyone)).noted("people"))


def test_a_new_phone_is_counted_once_when_it_is_known_and_the_removed_not_at_all(ann, table):
    old, new = Friend("Bo").sits(table).can_play(table), Friend("Bo").can_play(table)
    assert ann.reads(table) == ["Tonight from 7 pm 2 more needed Bo Bo (2)"]
    old.does(table, "leave")
    heir = people.Person(new.player.pk, "Bo")
    change_people(table, lambda everyone: people.succeeded(everyone, old.player.pk, heir))
    assert new.reads(table) == ["Tonight from 7 pm 3 more needed Bo (you)"]
    change_people(table, lambda everyone: people.changing(everyone, heir.player, removed="good"))
    assert ann.reads(table) == []
    assert "removed you" in old.does(table, "when/in")


def test_the_usual_evening_keeps_its_hour_when_the_clocks_change(ann, table, clock):
    assert ann.get(f"/t/{table.code}/when/usual.ics").status_code == 404
    ann.does(table, "settings", title="Tuesdays; Ann, Bo")
    ann.does(table, "when/usual", weekday=1, time="19:30", enough=3)
    bo = Friend("Bo", "Europe/London")
    assert ann.reads(table) == ["Tonight from 7:30 pm 3 more needed"]
    assert "Usually Wednesdays at 1:30\xa0am" in bo.get(f"/t/{table.code}/when/").text

    calendar = Calendar.from_ical(bo.get(f"/t/{table.code}/when/usual.ics").content)
    (event,) = calendar.walk("VEVENT")
    assert [zone["TZID"] for zone in calendar.walk("VTIMEZONE")] == ["America/Chicago"]
    assert event["SUMMARY"] == "Tuesdays; Ann, Bo"
    assert event["URL"] == f"http://testserver/t/{table.code}/"
    weeks = rrulestr(event["RRULE"].to_ical().decode(), dtstart=event["DTSTART"].dt)[:2]
    assert [week.astimezone(UTC) for week in weeks] == [
        datetime(2027, 3, 10, 1, 30, tzinfo=UTC),
        datetime(2027, 3, 17, 0, 30, tzinfo=UTC),
    ]

    clock("2027-03-10 09:00")
    assert ann.reads(table) == ["Tuesday 16 March from 7:30 pm 3 more needed"]
    assert bo.reads(table) == ["Wednesday 17 March from 12:30 am 3 more needed"]
    ann.does(table, "when/usual")
    assert ann.reads(table) == []


def test_the_message_for_the_chat_says_who_when_and_where(ann, table):
    ann.can_play(table)
    Friend("Bo").can_play(table)
    message = (
        "Euchre, Tuesday 9 March from 7\xa0pm CST. Ann and Bo are in. 2 more needed.\n"
        f"Say if you can: http://testserver/t/{table.code}/when/"
    )
    assert message in ann.get(f"/t/{table.code}/").text


def test_a_table_against_bots_has_none_of_it(ann):
    table = Table.objects.get(code=ann.post("/play/euchre/", {"level": "club"}).url.split("/")[2])
    assert "with friends" in ann.does(table, "when/in")
    assert "seated together" in ann.does(table, "hidden", hidden="true")


def test_login_the_download_and_deletion_cover_it(ann, table):
    bo = player_of(account("Bo"))
    phone = Friend("Robert").can_play(table)
    phone.post("/accounts/login/", {"login": "Bo", "password": "a long password"})
    assert ann.reads(table) == ["Tonight from 7 pm 3 more needed Bo"]
    tonight = datetime(2027, 3, 10, 1, tzinfo=UTC)
    assert player_data.gather(bo)["can_play"] == [{"table": "Euchre", "from": tonight}]
    player_data.erase(bo)
    assert not Offer.objects.exists()


def test_prune_spares_a_table_and_a_guest_until_their_evening_is_over(ann, table, clock):
    store.change(table.pk, seating.close)
    clock("2027-05-01 12:00")
    bo = Friend("Bo").can_play(table).player
    Player.objects.update(date_joined=table.created_at)
    pruning.prune(timezone.now() - timedelta(days=30))
    assert ann.reads(table) == ["Tonight from 7 pm 3 more needed Bo"]
    clock("2027-05-03 12:00")
    pruning.prune(timezone.now() - timedelta(days=30))
    assert not Player.objects.filter(pk=bo.pk).exists()


def test_a_table_opened_for_friday_is_still_on_the_home_page_once_it_has_closed(ann, table):
    ann.can_play(table, day="2027-03-12")
    store.change(table.pk, seating.close)
    assert "Friday 12 March from 7\xa0pm: 3 more needed" in ann.get("/").text
    assert "3 more needed" in Friend("Bo").get(f"/t/{table.code}/").text
