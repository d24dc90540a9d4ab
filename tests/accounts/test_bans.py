import pytest
from django.test import Client

from games.accounts.models import Player
from games.tables import store
from games.tables.models import Table
from help.models import Message
from tests.accounts.visitors import PASSWORD, ban, guest, log_in, member, who

pytestmark = pytest.mark.django_db


def lift_bans():
    Player.objects.filter(is_deleted=False).update(is_active=True)


def test_a_lifted_ban_finds_matches_and_waiting_rooms_as_they_were():
    client, waiting = guest()
    playing = client.post("/play/euchre/").url

    def tables():
        return [store.load(table.pk) for table in Table.objects.order_by("pk")]

    before = tables()
    ban(who(client))
    history = client.get("/history/")
    assert history.status_code == 403
    assert "history are kept" in history.text
    lift_bans()
    assert tables() == before
    assert [client.get(page).status_code for page in (waiting, playing, "/history/")] == [200] * 3


@pytest.mark.parametrize("written_from", ["their session", "a refused login"])
def test_an_appeal_is_the_players_own(written_from):
    browser, bo = member("Bo")
    ban(bo)
    writer = browser
    if written_from == "a refused login":
        log_in(writer := Client(), "Bo")
    writer.post("/help/contact/", {"text": "It was my brother"})
    assert Message.objects.get().player == bo
    lift_bans()
    assert "It was my brother" in browser.get("/accounts/data/").text
    browser.post("/accounts/delete/", {"password": PASSWORD})
    assert not Message.objects.exists()


def test_nobody_appeals_in_anothers_name_without_their_password(client):
    ban(member("Bo")[1])
    log_in(client, "Bo", "a guess")
    client.post("/help/contact/", {"text": "I confess"})
    assert Message.objects.get().player is None
