"""A night that is planned ahead, from its sign-up to its first draw."""

import csv
import io
from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone
from icalendar import Calendar

from cardsite import daily_jobs
from games.accounts import player_data
from games.clubs.models import Contact, Night
from games.clubs.nights import waiting_list
from games.notifications.models import Notice, Wish
from tests.clubs.nights import NAMES, Visitor, club_night, open_night, said, start_club
from tests.notifications.asking import subscriber

pytestmark = pytest.mark.django_db
PHONE = "555 0142"


def day(days):
    return timezone.localdate() + timedelta(days=days)


def planned(**fields):
    return open_night(**{"date": day(9), "sign_up": "if_planned", **fields})


def sign_up(organiser, name, **fields):
    (one := Visitor(organiser.url)).do("join/", name=name, **fields)
    return one


def the_list(organiser, column="Status"):
    rows = csv.DictReader(io.StringIO(organiser.get("list.csv").text.lstrip("\ufeff")))
    return {row["Name"]: row[column] for row in rows}


def those(organiser, status):
    return [name for name, theirs in the_list(organiser).items() if status in theirs]


def withdraw(one, **fields):
    one.do("cannot-come/", person=one.night["you"], **fields)


def the_day_comes():
    Night.objects.update(date=day(0))


@pytest.mark.parametrize(
    ("fields", "takes_sign_ups"),
    [
        ({"sign_up": "if_planned", "date": 0}, False),
        ({"sign_up": "if_planned", "date": 1}, True),
        ({"sign_up": "if_planned", "date": 0, "time": "19:00"}, True),
        ({"date": 1}, False),
        ({"date": 1, "most": 8}, True),
    ],
)
def test_a_night_takes_sign_ups_only_if_it_is_planned(fields, takes_sign_ups):
    open_night(**fields | {"date": day(fields["date"])})
    assert Night.objects.get().sign_up is takes_sign_ups


@pytest.mark.parametrize(
    "fields", [{"time": "25:00"}, {"most": 0}, {"most": 401}, {"venue": "x" * 201}, {"minutes": 0}]
)
def test_a_bad_plan_is_refused(fields):
    assert Visitor().post("/night/euchre/", **fields).status_code == 400


def test_the_waiting_list_moves_up_and_a_pair_stays_together():
    organiser = planned(most=3)
    ann, bea = sign_up(organiser, "Ann"), sign_up(organiser, "Bea")
    cal = sign_up(organiser, "Cal", partner="Dot")
    assert "1st on the waiting list" in cal.get().text
    eli, _ = sign_up(organiser, "Eli"), sign_up(organiser, "Flo")
    assert those(organiser, "waiting") == ["Cal", "Dot", "Flo"]

    for _ in range(2):
        withdraw(ann)
    assert those(organiser, "Signed up") == ["Bea", "Eli", "Flo"]
    ann.do("join/")
    assert those(organiser, "waiting") == ["Cal", "Dot", "Ann"]
    organiser.do("settings/", most=5)
    assert those(organiser, "waiting") == ["Ann"]
    assert "A place came free" in cal.get().text

    assert eli.post("cannot-come/", person=bea.night["you"]).status_code == 403
    withdraw(cal, both=1)
    assert those(organiser, "Withdrawn") == ["Cal", "Dot"]
    assert those(organiser, "Signed up") == ["Ann", "Bea", "Eli", "Flo"]


@pytest.mark.parametrize("end", ["finish/", "delete/"])
def test_whoever_moves_up_is_told_once_if_they_asked(service, end):
    organiser = planned(most=1, title="Elks Open")
    ann, *waiting = (sign_up(organiser, name) for name in ("Ann", "Bea", "Cal", "Dot"))
    assert "Tell me when" not in ann.get().text
    for one in waiting:
        assert "A place comes free for me" in one.get().text
        browser = Client()
        browser.cookies = one.cookies
        subscriber(service, waiting_list.topic(Night.objects.get()), browser)

    for _ in range(2):
        withdraw(ann)
        organiser.do("list/", place=organiser.ids["Dot"])
    organiser.do("list/", here=organiser.ids["Cal"])
    told = Notice.objects.order_by("pk").values_list("wish__player", "title", "url")
    news = ("You have a place at Elks Open", organiser.url)
    assert [*told] == [(one.player.pk, *news) for one in waiting[::2]]
    organiser.do(end)
    assert not Wish.objects.exists()


def test_nobody_takes_anothers_partner_or_answers_for_one_with_a_phone():
    organiser = planned()
    ann = sign_up(organiser, "Ann", partner="Bea")
    for partner, why in (("bea", "Bea is already with Ann"), ("CAL", "the same name")):
        assert why in said(Visitor(organiser.url).post("join/", name="Cal", partner=partner))
    sign_up(organiser, "Bea")
    withdraw(ann, both=1)
    assert the_list(organiser) == {"Bea": "Signed up", "Ann": "Withdrawn"}


def test_only_those_who_check_in_on_the_day_are_drawn():
    organiser = planned(most=6)
    ann, cal = sign_up(organiser, "Ann", partner="Bea"), sign_up(organiser, "Cal")
    organiser.do("add/", names="Dot\nEli\nFlo")
    gus = sign_up(organiser, "Gus")
    ann.do("join/")
    assert "on the day" in said(ann.post("presence/", here=ann.night["you"]))
    assert organiser.post("draw/").status_code == 400

    early = Night.objects.get().edition
    assert ann.get(since=early).status_code == 204
    assert ann.url not in ann.get("/").text
    the_day_comes()
    assert ann.url in ann.get("/").text
    assert "I’m here: check in" in ann.get(since=early).text
    ann.do("join/", partner="Bea")
    cal.do("join/", later=1)
    gus.do("join/")
    assert gus.post("presence/", here=gus.night["you"]).status_code == 409
    sign_up(organiser, "dot")
    assert those(organiser, "Here") == ["Ann", "Bea", "Dot"]

    organiser.do("list/", here=organiser.ids["Gus"])
    organiser.do("draw/")
    (first,) = organiser.night["rounds"]
    drawn = {organiser.ids[name] for name in ("Ann", "Bea", "Dot", "Gus")}
    assert ({*first["tables"][0]["seats"]}, first["byes"]) == (drawn, [])
    assert "has been drawn" in said(ann.post("cannot-come/", person=ann.night["you"]))


def test_a_night_that_is_put_off_needs_a_new_check_in():
    organiser = planned(date=day(0), time="19:00", venue="The Elks")
    sign_up(organiser, "Ann")
    assert the_list(organiser) == {"Ann": "Here"}
    organiser.do("settings/", date=day(7))
    assert (the_list(organiser), Night.objects.get().venue) == ({"Ann": "Signed up"}, "The Elks")


def test_check_in_opens_by_the_halls_clock(monkeypatch):
    organiser = planned(date="2031-03-08", time="19:00", zone="America/Chicago")
    for hour, early in ((5, True), (6, False)):
        monkeypatch.setattr(timezone, "now", lambda h=hour: datetime(2031, 3, 8, h, tzinfo=UTC))
        assert Night.objects.get().is_to_come is early
    monkeypatch.undo()
    assert "Saturday 8 March, 7:00 PM" in Visitor(organiser.url).get().text


def test_the_calendar_file():
    notes = "Bring $5;\nEND:VEVENT"
    organiser = planned(
        date="2031-07-12", time="19:00", zone="America/Chicago", venue="Elks, 1 Elm", notes=notes
    )
    (event,) = Calendar.from_ical(Visitor(organiser.url).get("night.ics").content).events
    assert (event.start, event["location"]) == (datetime(2031, 7, 13, tzinfo=UTC), "Elks, 1 Elm")
    assert event["description"].startswith(notes)
    organiser.do("settings/", time="")
    (later,) = Calendar.from_ical(organiser.get("night.ics").content).events
    assert (later.start, later["uid"]) == (date(2031, 7, 12), event["uid"])
    assert later["sequence"] > event["sequence"]


def test_only_organisers_see_a_contact_or_who_has_paid():
    organiser = planned(asks_contact="on")
    ann = sign_up(organiser, "Ann", contact=PHONE)
    organiser.do("add/", names="Bea")
    organiser.do("contact/", person=organiser.ids["Bea"], contact=f"={PHONE}")
    organiser.do("list/", paid=organiser.ids["Ann"])
    stranger = sign_up(organiser, "Bea", contact="mine now")
    assert the_list(organiser, "Contact") == {"Ann": PHONE, "Bea": f"'={PHONE}"}
    assert the_list(organiser, "Paid") == {"Ann": "yes", "Bea": "no"}
    assert PHONE in organiser.get("list/").text
    for path in (
        "",
        "tv/",
        "print/",
        "rounds/",
        "night.json",
        "standings.csv",
        "list/",
        "list.csv",
    ):
        for one in (ann, stranger):
            text = one.get(path).text
            assert (PHONE in text, "paid" in text.lower()) == (False, False), path


@pytest.mark.parametrize(("days", "kept"), [(29, True), (30, False)])
def test_a_contact_is_deleted_a_month_after_on_a_site_that_never_prunes(days, kept, settings):
    settings.AUTO_BACKUP = settings.AUTO_PRUNE = False
    organiser = planned(asks_contact="on")
    sign_up(organiser, "Ann", contact=PHONE)
    Night.objects.update(date=day(-days))
    assert (PHONE in organiser.get("list/").text) is kept
    daily_jobs.do_what_is_due()
    assert Contact.objects.exists() is kept


def test_a_deleted_account_takes_its_contact_and_frees_its_place():
    organiser = planned(asks_contact="on", most=1)
    guest = sign_up(organiser, "Ann", contact=PHONE).player
    sign_up(organiser, "Bea")
    player_data.merge(guest, account := Visitor().log_in("Annabel"))
    player_data.erase(account)
    assert not Contact.objects.exists()
    assert the_list(organiser) == {"Bea": "Signed up", "Former player": "Withdrawn"}


def test_two_entries_for_one_person_keep_the_better_place_the_contact_and_the_payment():
    organiser = planned(asks_contact="on", most=1)
    sign_up(organiser, "Annie", contact=PHONE)
    sign_up(organiser, "Bea")
    sign_up(organiser, "Ann")
    ids = organiser.ids
    organiser.do("list/", paid=ids["Annie"])
    organiser.do(f"people/{ids['Ann']}/", do="merge", other=ids["Annie"])
    columns = [the_list(organiser, one)["Ann"] for one in ("Status", "Paid", "Contact")]
    assert (columns, those(organiser, "waiting")) == (["Signed up", "yes", PHONE], ["Bea"])


def test_a_clubs_tournament_does_not_stand_in_the_way_of_its_weekly_night():
    owner = start_club(NAMES[:3])
    night = club_night(owner, NAMES[:3], date=day(30), most=2)
    assert those(night, "waiting") == ["Cal"]
    page = owner.get().text
    assert (night.url in page, "Open the next night" in page) == (True, True)


def test_someone_who_has_paid_keeps_their_place_after_a_wrong_tap():
    organiser = planned(most=1)
    ann, _ = sign_up(organiser, "Ann"), sign_up(organiser, "Bea")
    organiser.do("list/", paid=organiser.ids["Ann"])
    ann.do("not-me/")
    assert (those(organiser, "Signed up"), the_list(organiser, "Paid")["Ann"]) == (["Ann"], "yes")
