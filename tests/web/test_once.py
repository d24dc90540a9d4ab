"""A form that is sent twice is accepted once."""

import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.db.models import F
from django.test import Client

from games.accounts.models import Player
from games.clubs.models import Night
from games.tables.models import Table
from games.web import once
from games.web.models import SentForm
from help.models import Message
from tests.accounts.visitors import PASSWORD, member
from tests.pages.reading import read
from tests.rig.processes import HOST, wait_until


def drawn(client, url="/"):
    """The hidden fields of the page's first form."""
    page = read(client, url)
    names = ("csrfmiddlewaretoken", "once")
    return {name: page.find("input", name=name)[0]["value"] for name in names}


def before_any_answer(client):
    """The same browser, as it is while its first tap is still on the way."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies["csrftoken"] = client.cookies["csrftoken"].value
    return twin


pytestmark = pytest.mark.usefixtures("db")


@pytest.mark.parametrize("url", ["/play/euchre/", "/invite/sheepshead/"])
def test_two_taps_by_a_newcomer_make_one_guest_and_one_table_which_is_theirs(client, url):
    form = drawn(client)
    twin = before_any_answer(client)
    first, second = client.post(url, form), twin.post(url, form)
    assert (second.status_code, second.url) == (302, first.url)
    assert Table.objects.count() == Player.objects.count() == 1
    name = settings.SESSION_COOKIE_NAME
    assert second.cookies[name].output() == first.cookies[name].output()
    assert first.url in read(twin, "/").values("href")


def test_two_taps_open_one_night(client):
    form = drawn(client, "/clubs/")
    twin = before_any_answer(client)
    assert client.post("/night/euchre/", form).url == twin.post("/night/euchre/", form).url
    assert Night.objects.count() == 1


def test_two_taps_on_send_make_one_message_and_are_thanked(client):
    form = drawn(client, "/help/contact/") | {"text": "Hello"}
    twin = before_any_answer(client)
    client.post("/help/contact/", form)
    assert "Thank you" in twin.post("/help/contact/", form, follow=True).text
    assert Message.objects.count() == 1


def test_two_taps_on_log_in_leave_the_browser_logged_in(client):
    member("Bo")
    form = drawn(client, "/accounts/login/") | {"login": "Bo", "password": PASSWORD}
    twin = before_any_answer(client)
    client.post("/accounts/login/", form)
    twin.post("/accounts/login/", form)
    assert twin.cookies["csrftoken"].value == client.cookies["csrftoken"].value
    assert "Bo" in read(twin, "/accounts/").text
    assert PASSWORD not in str(SentForm.objects.values().get())


def test_what_is_not_the_same_form_is_not_a_repeat(client):
    form = drawn(client)
    by_a_program = {"csrfmiddlewaretoken": client.cookies["csrftoken"].value}
    forms = [form, form | {"target": "5"}, drawn(client), by_a_program, by_a_program]
    answers = [client.post("/play/euchre/", each) for each in forms]
    answers.append(client.post("/invite/euchre/", form))
    answers.append(client.post("/play/euchre/", form, headers={"Accept": "application/json"}))
    assert len({answer.url for answer in answers}) == Table.objects.count() == 7


def test_another_browser_is_not_given_the_first_one_s_cookies(client):
    form, other = drawn(client), Client(enforce_csrf_checks=True)
    client.post("/play/euchre/", form)
    drawn(other)
    assert other.post("/play/euchre/", form).status_code == 403
    assert settings.SESSION_COOKIE_NAME not in other.cookies


def test_a_refused_form_is_refused_again_and_can_be_corrected(client):
    form = drawn(client, "/help/contact/") | {"text": "Hello"}
    addresses = ("ann@", "ann@", "ann@example.org")
    answers = [client.post("/help/contact/", form | {"email": each}) for each in addresses]
    assert [answer.status_code for answer in answers] == [400, 400, 302]


@pytest.mark.parametrize(
    "what_happened",
    [
        {"sent_at": F("sent_at") - once.REMEMBERED_FOR},
        {"sent_at": F("sent_at") - once.ANSWERED_WITHIN, "location": ""},
    ],
    ids=["a minute has passed", "its process died"],
)
def test_a_form_is_not_held_for_ever(client, what_happened):
    form = drawn(client)
    first = client.post("/play/euchre/", form)
    SentForm.objects.update(**what_happened)
    assert client.post("/play/euchre/", form).url != first.url
    assert SentForm.objects.count() == 1


@pytest.mark.slow
def test_taps_that_reach_two_processes_together_lead_to_one_table(two_servers):
    taps = [two_servers[number % 2].client() for number in range(6)]
    taps[0].get("/")
    for tap in taps:
        tap.cookies = dict(taps[0].cookies)
    with ThreadPoolExecutor(len(taps)) as together:
        codes = set(together.map(lambda tap: tap.invite(once="one form"), taps))
    assert len(codes) == len({tap.cookies["sessionid"] for tap in taps}) == 1


def tables_of(name):
    return list(Table.objects.filter(seats__player__name=name).values_list("code", flat=True))


@pytest.mark.slow
def test_the_second_tap_gets_the_seat_though_the_browser_hung_up_on_the_first(server):
    client, form = server.client(), {"once": "one form", "name": "Hasty"}
    client.get("/")
    body = urlencode({"csrfmiddlewaretoken": client.cookies["csrftoken"], **form})
    with socket.create_connection((HOST, server.port)) as first:
        first.sendall(
            f"POST /invite/euchre/ HTTP/1.1\r\nHost: {HOST}\r\nCookie: {client.cookie_header}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
            f"\r\n{body}".encode()
        )
        first.shutdown(socket.SHUT_WR)
        [code] = wait_until(lambda: server.call(tables_of, "Hasty"), "the first tap", 30)
    assert client.open_table("/invite/euchre/", **form) == code
    with client.table(code) as table:
        assert table.until("room")["you"] == 0
