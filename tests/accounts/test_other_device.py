import copy
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.db.models import F
from django.test import Client

from games.accounts.models import DeviceLink, Player
from games.tables.models import Seat
from tests.accounts.visitors import ban, guest, member, sign_up, who

pytestmark = pytest.mark.django_db
OFFER = "/accounts/other-device/"


def link_from(client, destination="/history/"):
    return urlsplit(client.get(OFFER, {"next": destination}).context["url"]).path


def confirm(client, link):
    client.get(link)
    return client.post(link)


def seated():
    return [seat.player for seat in Seat.objects.exclude(player=None).order_by("pk")]


def test_a_preview_uses_nothing_up_and_the_link_is_good_once(client):
    phone, table = guest()
    link = link_from(phone, table)
    assert link_from(phone, table) == link
    assert "Ann" in Client().get(link).text
    assert confirm(phone, link).url == table
    assert confirm(client, link).url == table
    assert who(client) == who(phone) == Player.objects.get()
    assert confirm(late := Client(), link).status_code == 410
    client.post("/accounts/logout/")
    assert confirm(client, link).status_code == 410
    assert (who(late), who(client), who(phone).name) == (None, None, "Ann")


def test_a_second_tap_works_though_the_first_answer_never_arrived():
    phone, _ = guest()
    link, tablet = link_from(phone), Client(enforce_csrf_checks=True)
    form = {"csrfmiddlewaretoken": str(tablet.get(link).context["csrf_token"])}
    before = copy.deepcopy(tablet.cookies)
    tablet.post(link, form)
    tablet.cookies = before
    assert [tablet.post(link, form).url for _ in range(2)] == ["/history/"] * 2
    assert who(tablet) == who(phone)


@pytest.mark.parametrize("since", ["ten minutes", "signing up", "a ban"])
def test_a_link_stops_working(client, since):
    phone, _ = guest()
    link = link_from(phone)
    if since == "ten minutes":
        DeviceLink.objects.update(made_at=F("made_at") - timedelta(minutes=10))
    elif since == "signing up":
        sign_up(phone, "Ann")
    else:
        ban(who(phone))
    assert (client.get(link).status_code, client.post(link).status_code) == (410, 410)
    assert who(client) is None


def test_another_guest_is_asked_and_loses_nothing():
    (phone, _), (tablet, _) = guest("Ann"), guest("Annie")
    link = link_from(phone)
    assert "Annie" in tablet.get(link).text
    tablet.post(link)
    assert seated() == [who(phone), who(tablet)] == [Player.objects.get(name="Ann")] * 2


def test_an_account_takes_the_guest_in_and_the_guests_device_gains_no_way_into_it():
    (phone, _), (tablet, bo) = guest(), member("Bo")
    confirm(tablet, link_from(phone))
    assert (who(tablet), who(phone), seated()) == (bo, None, [bo])


def test_a_banned_browser_cannot_become_another_guest():
    (phone, _), (tablet, _) = guest("Ann"), guest("Rude")
    ban(who(tablet))
    assert confirm(tablet, link_from(phone)).status_code == 403


def test_only_a_guest_is_given_a_key(client):
    assert link_from(member("Bo")[0]) == "/accounts/login/"
    assert link_from(client) == "/history/"
    assert (DeviceLink.objects.count(), Player.objects.count()) == (0, 1)


def test_a_link_never_leads_off_the_site():
    phone, _ = guest()
    for place in ("//cards.example", "https://cards.example", "/\\cards.example", "/\0", "x" * 300):
        assert phone.get(OFFER, {"next": place}).context["destination"] == "/"
