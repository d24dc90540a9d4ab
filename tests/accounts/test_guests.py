import pytest
from django.test import Client

from games.accounts.models import Player
from games.tables.models import Seat
from tests.accounts.visitors import PASSWORD, ban, guest, log_in, member, sign_up, who

pytestmark = pytest.mark.django_db


def test_looking_makes_no_guest_and_sitting_makes_one(client):
    _, table = guest()
    client.get("/")
    client.get(table)
    assert Player.objects.count() == 1
    client.post(f"{table}sit/")
    client.post(f"{table}sit/", {"name": "Cy"})
    assert [str(player) for player in Player.objects.order_by("pk")] == ["Ann", "Cy"]


def test_a_form_drawn_before_becoming_a_guest_still_works():
    client = Client(enforce_csrf_checks=True)
    form = {"csrfmiddlewaretoken": str(client.get("/").context["csrf_token"])}
    assert [client.post("/invite/euchre/", form).status_code for _ in range(2)] == [302, 302]


@pytest.mark.parametrize(
    "page", ["", "data/", "delete/", "email/", "password/change/", "password/set/"]
)
def test_account_pages_send_a_guest_to_log_in(page):
    client, _ = guest()
    for response in (client.get(f"/accounts/{page}"), client.post(f"/accounts/{page}")):
        assert response.url.startswith("/accounts/login/")
    assert who(client).is_guest


def test_signing_up_keeps_the_row_and_the_seat():
    client, _ = guest()
    before = who(client)
    assert 'value="Ann"' in client.get("/accounts/signup/").text
    assert sign_up(client, "Ann Ø").status_code == 302
    after = who(client)
    assert (after.pk, str(after), after.is_guest) == (before.pk, "Ann Ø", False)
    assert Seat.objects.get(number=0).player == after


def test_a_failed_signup_or_login_leaves_the_guest_as_they_were():
    member("Bo")
    client, _ = guest()
    assert "belongs to an account" in sign_up(client, "BO").text
    assert "too common" in sign_up(client, "Ann", password="password").text
    assert "do not match" in log_in(client, "Bo", "wrong").text
    assert (str(who(client)), who(client).is_guest) == ("Ann", True)


@pytest.mark.parametrize("door", ["site", "admin"])
def test_logging_in_brings_the_guests_seat_and_settings(door):
    _, bo = member("Bo")
    Player.objects.filter(pk=bo.pk).update(is_staff=True, preferences={"sound": True})
    client, _ = guest()
    ann = who(client)
    Player.objects.filter(pk=ann.pk).update(preferences={"sound": False, "large_cards": True})
    if door == "site":
        log_in(client, "Bo")
    else:
        client.post("/admin/login/", {"username": "Bo", "password": PASSWORD})
    assert who(client) == bo == Seat.objects.get(number=0).player
    assert who(client).preferences == {"sound": True, "large_cards": True}
    assert "Ann" not in {str(player) for player in Player.objects.all()}


def test_an_account_never_gets_two_seats_at_one_table():
    client, table = guest()
    other_device, bo = member("Bo")
    other_device.post(f"{table}sit/")
    log_in(client, "Bo")
    assert [seat.player for seat in Seat.objects.exclude(player=None)] == [bo]


def test_a_banned_guest_is_told_and_gets_no_fresh_start():
    client, _ = guest()
    ban(who(client))
    client.post("/accounts/logout/")
    tries = [client.post(f"/{way}/euchre/") for way in ("play", "invite", "queue")]
    for response in (*tries, sign_up(client, "New")):
        assert response.status_code == 403
        assert "You have been banned" in response.text
    assert "Banned" in client.get("/").text
    assert Player.objects.count() == 1


def test_a_banned_account_is_told_at_login_and_takes_no_guest_with_it():
    ban(member("Bo")[1])
    client, _ = guest()
    assert "You have been banned" in client.get(log_in(client, "Bo").url).text
    assert str(who(client)) == "Ann"
