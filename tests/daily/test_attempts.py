"""One attempt a day, its result, the streak, and what becomes of them with the player."""

import json
import re
from datetime import date, timedelta

import pytest
from django.core.serializers.json import DjangoJSONEncoder
from django.test import Client
from django.utils import timezone

from cardsite import pruning
from games.accounts import player_data
from games.accounts.models import Player
from games.clubs.models import Club
from games.daily import attempts, background, streaks
from games.daily.models import Attempt, DailySet
from games.history.models import Review
from games.history.reviews import queue
from games.practice.models import Practice
from games.tables import store
from games.tables.flow import seating
from games.tables.models import Table
from tests.daily.days import TODAY, account, begin, finish, into_second_hand, table_at

pytestmark = pytest.mark.usefixtures("clock")


def test_everyone_gets_the_same_cards_in_the_same_seat_and_no_hints(client):
    one, other = begin(client, name="Ann", pace="fast"), begin(Client(), hints="on", level="club")
    assert one.id != other.id
    assert (one.match, one.present) == (other.match, other.present)
    assert (one.seats[0].name, one.setup.pace) == ("Ann", "fast")
    assert (other.setup.level, other.setup.hints) == ("expert", False)


def test_a_bad_field_is_refused_and_starts_nothing(client):
    assert b"pace" in (response := client.post("/daily/euchre/", {"pace": "warp"})).content
    assert response.status_code == 400
    assert client.post("/daily/whist/").status_code == 404
    assert not Table.objects.exists()


def test_posting_again_resumes_and_never_starts_again(client):
    table = into_second_hand(begin(client))
    assert begin(client, pace="slow").match == table.match
    assert store.load(table.id).setup.pace == "slow"
    finish(table)
    assert begin(client).id == table.id
    assert Table.objects.count() == 1


def test_a_second_tap_that_did_not_see_the_first_gets_the_same_table(client):
    table = begin(client)
    second = attempts.start(Player.objects.get(), DailySet.objects.get(), "normal")
    assert (second.table_id, Table.objects.count()) == (table.id, 1)


def test_leaving_keeps_the_seat_and_nobody_stands_in(client):
    table = into_second_hand(begin(client))
    client.post(f"/t/{table.code}/leave/")
    after = store.change(table.id, lambda now: seating.stand_in(now, 0))
    assert after.playing
    assert not after.seats[0].played_by_bot


def test_the_day_turns_at_the_sites_midnight_and_an_attempt_outlasts_it(client, clock):
    clock(hours=11, minutes=59)
    late = into_second_hand(begin(client))
    assert DailySet.objects.get().day == date(2027, 3, 10)
    clock(minutes=2)
    assert f"/t/{late.code}/" in client.get("/daily/").text
    assert table_at(client.post(f"{TODAY}practice/")).id == late.id
    assert begin(client).played.secret != late.played.secret
    attempt = finish(late)
    assert (attempt.deals.day, attempt.late) == (date(2027, 3, 10), True)


def test_the_result_stands_beside_par_and_the_others_and_names_only_accounts(client):
    ann, bo = account("Ann"), account("Bo")
    for each, gains in ((ann, [2, -1, 1, 1, -2]), (bo, [1] * 5), (client, [-2, 1, 1, 1, -2])):
        attempt = finish(begin(each, name="Secretive"))
        Attempt.objects.filter(pk=attempt.pk).update(gains=gains, total=sum(gains))
    DailySet.objects.update(par=[1, 1, 1, -2, -2])
    page = ann.get(TODAY)
    comparison = page.context["comparison"]
    assert (comparison.hands[0].own, comparison.hands[0].others) == (2, -0.5)
    assert (comparison.total.over_par, comparison.others, comparison.place) == (2, 2, 2)
    assert [row[:2] for row in page.context["listed"]] == [(1, "Bo"), (2, "Ann")]
    assert "Secretive" not in page.text
    assert page.context["to_share"].splitlines() == [
        "Bower & Blind · Euchre · 10 Mar",
        "▲ ▼ ● ▲ ●  2 ahead of par",
        "http://testserver/daily/",
    ]


def test_a_clubs_page_shows_its_members_results_under_their_club_names(client):
    ann = account("Ann")
    member, _ = finish(begin(client)), finish(begin(account("Stranger")))
    club = Club.objects.create(owner=ann.player, name="Elks", game="euchre")
    club.seasons.create(name="Winter")
    club.members.create(name="Old Bo", key="old bo", player=member.player)
    DailySet.objects.update(par=[member.total - 3, 0, 0, 0, 0])
    panel = ann.get(club.get_absolute_url()).text.partition("daily-list")[2].partition("</table")[0]
    assert re.findall("<bdi>(.*)</bdi>", panel) == ["Old Bo"]
    assert ">+3<" in panel


def test_the_others_points_count_against_in_euchre(client):
    table = begin(client)
    attempt, scores = finish(table), store.load(table.id).match.scores
    assert attempt.total == scores[0] - scores[1]


def test_mistakes_cost_what_the_review_says(client, monkeypatch):
    monkeypatch.setattr(queue, "wake", queue.work)
    attempt = finish(begin(client))
    background.grade(attempt)
    attempt.refresh_from_db()
    grades = [grade for review in Review.objects.all() for grade in review.grades]
    assert len(attempt.losses) == 5
    assert attempt.loss > 0.5
    assert attempt.loss == pytest.approx(sum(g["loss"] for g in grades if g["clear"]), abs=0.03)


def test_a_streak_takes_either_game_and_ends_with_a_day_missed(clock):
    ann = account("Ann")
    for game in ("euchre", "sheepshead", "euchre"):
        finish(begin(ann, game))
        clock(days=1)
    begin(ann)
    assert streaks.streak(ann.player.pk) == (3, 3)
    clock(days=1)
    assert streaks.streak(ann.player.pk) == (0, 3)
    finish(begin(ann))
    assert streaks.streak(ann.player.pk) == (1, 3)
    assert ann.get("/daily/euchre/calendar/").text.count('class="played"') == 3


@pytest.mark.parametrize("month", ["2027-04", "soon", "0001-01", "2027-13"])
def test_the_calendar_has_no_such_month(client, month):
    assert client.get("/daily/euchre/calendar/", {"month": month}).status_code == 404


def log_in(client, name):
    response = client.post("/accounts/login/", {"login": name, "password": "correct horse"})
    assert response.status_code == 302


def test_a_guest_who_logs_in_keeps_the_attempt(client):
    ann, table = account("Ann"), into_second_hand(begin(client))
    log_in(client, "Ann")
    assert begin(ann).id == table.id
    assert finish(table).player == ann.player


def test_an_account_that_has_begun_cannot_bring_in_a_better_attempt_as_a_guest(client):
    opened, _ = begin(account("Ann")), finish(begin(client))
    log_in(client, "Ann")
    assert Attempt.objects.get().table_id == opened.id
    assert store.load(opened.id).playing


def test_an_account_that_has_played_gets_no_second_attempt_from_a_guest(client):
    first = finish(begin(account("Ann")))
    second, other_game = into_second_hand(begin(client)), begin(client, "sheepshead")
    log_in(client, "Ann")
    assert store.load(second.id).closed
    assert (begin(client).id, begin(client, "sheepshead").id) == (first.table_id, other_game.id)
    assert Attempt.objects.filter(deals=first.deals).count() == 1


def test_the_download_holds_the_attempts_and_deleting_the_account_removes_them():
    ann = account("Ann")
    attempt, unfinished = finish(begin(ann)), begin(ann, "sheepshead")
    ann.post("/daily/euchre/2027-03-01/practice/")
    data = player_data.gather(ann.player)
    assert [one["gains"] for one in data["daily_deals"]] == [attempt.gains, None]
    assert len(data["practice_tables"]) == 1
    assert attempt.deals.secret not in json.dumps(data, cls=DjangoJSONEncoder)
    player_data.erase(ann.player)
    assert not Attempt.objects.exists()
    assert not Practice.objects.exists()
    assert store.load(unfinished.id).closed


def test_prune_takes_what_was_never_played_and_keeps_results(client, clock):
    kept = finish(begin(account("Ann")))
    begin(client)
    client.post("/daily/euchre/2027-03-01/practice/")
    Player.objects.update(date_joined=timezone.now())
    clock(days=3)
    assert pruning.prune(timezone.now() - timedelta(days=30)).closed == 3
    clock(days=31)
    before = timezone.now() - timedelta(days=30)
    foreseen = pruning.dry_run(before)
    assert (foreseen.tables, foreseen.guests) == (2, 1)
    assert pruning.prune(before) == foreseen
    assert (list(Attempt.objects.all()), Practice.objects.count()) == ([kept], 0)
