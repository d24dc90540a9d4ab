from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.utils import timezone

from games.tables.live.identity import identify
from tests.accounts.visitors import guest, who

pytestmark = pytest.mark.django_db


@pytest.fixture
def days_pass(monkeypatch):
    def skip(days):
        later = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return skip


def renews(client):
    return "sessionid" in client.get("/history/").cookies


def test_a_session_is_renewed_with_use_at_most_once_a_day(days_pass):
    client, _ = guest()
    ann = who(client)
    assert not renews(client)
    for days in (1.1, 300, 300):
        days_pass(days)
        assert [renews(client), renews(client)] == [True, False]
    assert who(client) == ann
    days_pass(366)
    assert who(client) is None


def test_a_renewal_that_cannot_be_stored_spoils_no_page(days_pass, monkeypatch):
    def disk_full(*_, **__):
        raise OperationalError

    client, _ = guest()
    days_pass(2)
    monkeypatch.setattr(Session, "save", disk_full)
    assert client.get("/history/").status_code == 200


def test_a_guest_outlasts_a_change_of_secret_key(settings):
    client, _ = guest()
    ann, cookie = who(client), client.cookies["sessionid"].value
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "the new key", [settings.SECRET_KEY]
    assert identify(f"sessionid={cookie}").player == ann.pk
    client.get("/history/")
    settings.SECRET_KEY_FALLBACKS = []
    assert (who(client), client.cookies["sessionid"].value) == (ann, cookie)


def test_an_old_key_does_not_bring_back_an_old_password(settings):
    client, _ = guest()
    ann = who(client)
    ann.set_password("changed")
    ann.save()
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "the new key", [settings.SECRET_KEY]
    assert who(client) is None
