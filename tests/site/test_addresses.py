"""A host on a home network opens 127.0.0.1, and other people cannot."""

import socket
from types import SimpleNamespace

import psutil
import pytest
import segno

from games.notifications import wishes
from games.notifications.models import Destination
from games.web import addresses
from tests.notifications.asking import SUPPER, account

WIFI = "192.168.1.20"
HOST = {"HTTP_HOST": "127.0.0.1:8000", "SERVER_PORT": "8000"}
BY_WIFI = {
    "HTTP_HOST": f"{WIFI}:8000",
    "HTTP_ACCEPT": "text/html",
    "SERVER_NAME": WIFI,
    "SERVER_PORT": "8000",
    "REMOTE_ADDR": WIFI,
}

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def laptop(monkeypatch, settings):
    adapters = {
        "lo": "127.0.0.1",
        "Ethernet": "192.168.0.7",
        "Ethernet 2": "192.168.56.1",
        "vEthernet (WSL)": "172.20.0.5",
        "utun3": "10.8.0.2",
        "Bluetooth": "169.254.3.3",
        "Wi-Fi": WIFI,
    }
    found = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in adapters.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"Ethernet": SimpleNamespace(isup=False)})
    addresses._lately_on_the_network.cache_clear()
    settings.OPEN_TO_THE_NETWORK, settings.ALLOWED_HOSTS = True, ["*"]


def test_the_wifi_comes_before_adapters_that_lead_nowhere():
    assert addresses.on_the_network() == [WIFI, "192.168.56.1"]


def test_a_table_invites_by_the_address_on_the_network(client, monkeypatch):
    table = client.post("/invite/euchre/", **HOST).url
    page = client.get(table, **HOST).text
    assert f'value="http://{WIFI}:8000{table}"' in page
    assert "this computer only" not in page
    encoded, make = [], segno.make
    monkeypatch.setattr(segno, "make", lambda link, **how: encoded.append(link) or make(link))
    client.get(f"{table}qr.svg", **HOST)
    assert encoded == [f"http://{WIFI}:8000{table}"]


@pytest.mark.parametrize(
    ("changed", "visitor", "origin"),
    [
        ({}, {}, f"http://{WIFI}:8000"),
        ({}, {"HTTP_HOST": "localhost:8000"}, f"http://{WIFI}:8000"),
        ({}, {"HTTP_HOST": "laptop.local:8000"}, "http://laptop.local:8000"),
        ({"CSRF_TRUSTED_ORIGINS": ["http://10.0.0.9:8000"]}, {}, "http://10.0.0.9:8000"),
        ({"OPEN_TO_THE_NETWORK": False}, {}, "http://127.0.0.1:8000"),
        ({"ALLOWED_HOSTS": ["127.0.0.1"]}, {}, "http://127.0.0.1:8000"),
        # Through a container's published port, or from a stranger who wants our address.
        ({}, {"REMOTE_ADDR": "172.17.0.1"}, "http://127.0.0.1:8000"),
    ],
)
def test_a_page_offers_an_address_that_works_or_says_so(client, settings, changed, visitor, origin):
    for name, value in changed.items():
        setattr(settings, name, value)
    page = client.get("/accounts/other-device/", **HOST | visitor).text
    assert f"{origin}/" in page
    assert ("this computer only" in page) == ("127.0.0.1" in origin)


def test_mail_that_was_asked_for_on_this_computer_opens_on_a_phone(client, settings, mailoutbox):
    settings.MAIL_IS_SET_UP, settings.RATE_LIMITS = True, False
    wish = {"topic": wishes.signed(SUPPER), "mail": "true"}
    account("Ann").post("/notifications/on/", wish, **HOST)
    assert Destination.objects.get().origin == f"http://{WIFI}:8000"
    client.post("/accounts/password/reset/", {"email": "ann@example.com"}, **HOST)
    assert f"http://{WIFI}:8000/accounts/password/reset/" in mailoutbox[0].body


def test_a_host_who_follows_their_own_link_goes_back_to_where_they_are_known(client):
    answer = client.get("/help/?q=bower", **BY_WIFI)
    assert (answer.status_code, answer.url) == (302, "http://127.0.0.1:8000/help/?q=bower")


@pytest.mark.parametrize(
    "other",
    [
        {"REMOTE_ADDR": "192.168.1.33"},
        {"HTTP_COOKIE": "sessionid=known-at-this-address"},
        {"HTTP_X_FORWARDED_FOR": "192.168.1.33"},
        {"HTTP_ACCEPT": "*/*"},
    ],
)
def test_nobody_else_is_sent_to_127_0_0_1(client, other):
    assert client.get("/help/", **BY_WIFI | other).status_code == 200
