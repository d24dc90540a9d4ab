"""Who is told, before anything is sent: these tests never commit, so no worker starts."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from cardsite import pruning
from cardsite import settings as real
from games.accounts import player_data
from games.accounts.models import Player
from games.notifications import push, wishes
from games.notifications.models import Destination, Event, Notice, Wish
from games.notifications.topics import Topic
from tests.notifications.asking import SUPPER, account, player_of, ring, subscriber, turn_on

pytestmark = pytest.mark.django_db


def told():
    return sorted(Notice.objects.values_list("destination__player", flat=True))


def test_nobody_is_told_until_they_ask_and_one_tap_stops_it(service, django_assert_num_queries):
    with django_assert_num_queries(1):
        ring("sunday")
    client, _ = subscriber(service)
    ring("monday")
    assert told() == [player_of(client).pk]
    client.post("/notifications/off/", {"topic": SUPPER.key})
    ring("tuesday")
    assert told() == []


def test_an_event_is_told_once_and_a_pause_holds_back_the_next(service):
    ann, bo, cy = (player_of(subscriber(service)[0]).pk for _ in range(3))
    ring("monday", only=[ann, bo], but=[bo])
    ring("monday")
    assert told() == [ann]
    ring("tuesday", pause=timedelta(hours=1))
    assert told() == [ann, bo, cy]


def test_a_banned_player_is_told_nothing(service):
    subscriber(service)
    Player.objects.update(is_active=False)
    ring()
    assert told() == []


def test_each_reader_gets_the_words_in_their_own_zone(service):
    for zone in ("America/Chicago", "Europe/Berlin"):
        turn_on(Client(), zone=zone, **service.phone().subscription)
    ring(body=timezone.get_current_timezone_name)
    assert {notice.body for notice in Notice.objects.all()} == {"America/Chicago", "Europe/Berlin"}


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example/a", False),
        ("https://fcm.googleapis.com@push.example/a", False),
        ("https://push.example/.push.apple.com/a", False),
        ("https://push.example\\.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
    ],
)
def test_the_usual_services_are_the_browsers_own(settings, endpoint, known):
    """Only text is compared here."""
    settings.PUSH_SERVICES = real.BROWSERS_PUSH_SERVICES
    assert bool(push.service_of(endpoint)) == known


@pytest.mark.parametrize("wrong", [{"p256dh": "AAAA"}, {"auth": "é"}, {"auth": ""}, {"topic": "x"}])
def test_a_bad_request_stores_nothing(service, wrong):
    fields = {"topic": wishes.signed(SUPPER), **service.phone().subscription, **wrong}
    assert Client().post("/notifications/on/", fields).status_code == 400
    assert not Player.objects.exists()


def test_a_browser_is_one_destination_and_its_latest_users(service):
    ann, phone = subscriber(service)
    turn_on(ann, **phone.subscription)
    ring()
    bo = Client()
    turn_on(bo, **phone.subscription)
    assert [one.player for one in Destination.objects.all()] == [player_of(bo)]
    assert told() == []


def test_the_limits(service, monkeypatch):
    monkeypatch.setattr(wishes, "MOST_WISHES", 1)
    client = account()
    phones = [service.phone() for _ in range(wishes.MOST_BROWSERS + 1)]
    for phone in phones:
        client.cookies.pop(wishes.COOKIE, None)
        turn_on(client, **phone.subscription)
    kept = set(Destination.objects.values_list("endpoint", flat=True))
    assert kept == {phone.subscription["endpoint"] for phone in phones[1:]}
    assert "Stop some first" in turn_on(client, Topic("tea", "Tea")).json()["message"]


def test_mail_needs_a_confirmed_address_and_a_site_that_sends_it(settings):
    ann = account("Ann")
    assert turn_on(ann, mail="true").status_code == 400
    settings.MAIL_IS_SET_UP = True
    assert turn_on(account("Bo", confirmed=False), mail="true").status_code == 400
    assert turn_on(ann, mail="true").json()["mailed"]
    ring("monday", by_mail=False)
    assert told() == []
    ring("tuesday")
    assert told() == [player_of(ann).pk]


def test_the_link_in_a_notice_stops_it_with_no_login_but_not_by_being_opened(service):
    subscriber(service)
    link, stranger = Wish.objects.get().stop_url, Client(enforce_csrf_checks=True)
    assert "The farm: Supper is ready" in stranger.get(link).text
    assert Wish.objects.exists()
    for _ in range(2):
        assert "Stopped" in stranger.post(link, {"List-Unsubscribe": "One-Click"}).text
    assert not Wish.objects.exists()


def test_logging_in_keeps_it_and_logging_out_stops_that_browser(service):
    laptop, _ = subscriber(service, client=account())
    phone, _ = subscriber(service)
    turn_on(phone, Topic("tea", "Tea is ready"))
    phone.post("/accounts/login/", {"login": "Ann", "password": "a long password"})
    ann = player_of(laptop)
    assert sorted(ann.wishes.values_list("topic", flat=True)) == ["supper", "tea"]
    assert ann.destinations.count() == 2
    assert "Tea is ready" in phone.get("/notifications/").text
    phone.post("/accounts/logout/")
    assert ann.destinations.get().token == laptop.cookies[wishes.COOKIE].value


def test_the_download_lists_it_and_deletion_removes_it(service):
    client, phone = subscriber(service, client=account())
    ring()
    data = player_data.gather(player_of(client))["notifications"]
    assert [one["when"] for one in data["asked_for"]] == ["The farm: Supper is ready"]
    assert [one["service"] for one in data["sent_through"]] == ["127.0.0.1"]
    assert phone.path not in str(data)
    player_data.erase(player_of(client))
    assert not any(model.objects.exists() for model in (Wish, Destination, Notice))


def test_prune_keeps_a_guest_who_can_still_be_told(service):
    kept, gone = (player_of(subscriber(service)[0]) for _ in range(2))
    ring()
    long_ago = timezone.now() - timedelta(days=400)
    Player.objects.update(date_joined=long_ago)
    Wish.objects.update(asked_at=long_ago)
    Event.objects.update(at=long_ago)
    gone.destinations.update(used_at=long_ago)
    before = timezone.now() - timedelta(days=30)
    assert pruning.dry_run(before).guests == pruning.prune(before).guests == 1
    assert list(Player.objects.all()) == [kept]
    assert (kept.wishes.count(), Event.objects.count()) == (1, 0)
