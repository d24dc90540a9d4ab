"""What the front page tells whoever runs the site, and what they can do from it."""

import io
import os
import re
from zipfile import ZipFile

import pytest
from asgiref.sync import async_to_sync
from django.contrib.admin.models import LogEntry
from django.test import Client

from cardsite import environment, version
from cardsite.backups import automatic
from games.accounts.models import Player
from games.bots import runner
from tests.accounts.mail_servers import MailServer
from tests.admin.staff import PLAYERS, act, guest, moderator

PASSWORD = "a long password"


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.BACKUP_DIR = str(tmp_path / "backups")
    return tmp_path / "backups"


def panel(client):
    page = client.get("/admin/").text
    words = re.search(r'<section class="panel hosting".*?</section>', page, re.DOTALL)
    return " ".join(re.sub("<[^>]*>", "", words[0]).split()) if words else ""


@async_to_sync
async def body(response):
    return b"".join([chunk async for chunk in response])


def test_a_new_site_says_how_it_stands(client, monkeypatch):
    states = {"games.bots.euchre": "preparing", "games.bots.sheepshead": "failed"}
    monkeypatch.setattr(runner, "readiness", lambda bots: states[bots.package])
    said = panel(client)
    for words in ("None yet.", "is free", "Not set up.", version.VERSION):
        assert words in said
    assert "Not working for Sheepshead" in said
    assert "Getting ready for Euchre" in said


@pytest.mark.django_db(transaction=True)
def test_the_age_of_the_last_backup_is_told(client, settings):
    settings.AUTO_BACKUP = False
    os.utime(file := automatic.daily(), (0, file.stat().st_mtime - 3.5 * 24 * 3600))
    assert "The last one was 3 days, 12 hours ago. Daily backups are turned off." in panel(client)


@pytest.mark.django_db(transaction=True)
def test_a_backup_is_downloaded_only_with_the_password(client, folder):
    assert "not your password" in client.post("/admin/backup/", {"password": "a guess"}).text
    assert not folder.exists()
    fresh = client.post(
        "/admin/backup/", {"password": PASSWORD}, headers={"Accept-Encoding": "gzip"}
    )
    assert "about.json" in ZipFile(io.BytesIO(body(fresh))).namelist()
    assert "no-store" in fresh["Cache-Control"]
    assert LogEntry.objects.get().change_message.startswith("Downloaded")

    kept = automatic.daily()
    chosen = client.post("/admin/backup/", {"password": PASSWORD, "backup": kept.name})
    assert body(chosen) == kept.read_bytes()
    (folder.parent / "other.zip").touch()
    other = client.post("/admin/backup/", {"password": PASSWORD, "backup": "../other.zip"})
    assert "Select a valid choice" in other.text


def test_guesses_at_the_password_are_limited(client, settings):
    settings.RATE_LIMITS = True
    Player.objects.update(name="Guessed At", username="guessed at")
    for _ in range(21):
        client.post("/admin/backup/", {"password": "a guess"})
    assert "Too many attempts" in client.post("/admin/backup/", {"password": PASSWORD}).text


def test_a_moderator_has_none_of_it(db):
    steward = moderator("view_player", "change_player")
    player = Player.objects.create_user("Mae")
    assert panel(steward) == ""
    for path in ("/admin/backup/", "/admin/test-mail/"):
        assert steward.post(path).status_code == 403
    assert "/reset/key/" not in act(steward, PLAYERS, "reset_link", player.pk).text


def test_mail_is_tried_and_its_state_remembered(client, settings, monkeypatch, tmp_path):
    def try_it():
        return client.post("/admin/test-mail/", {"to": "boss@example.org"}, follow=True).text

    assert "Mail is not set up" in try_it()
    with MailServer("smtp", tmp_path / "authority") as server:
        monkeypatch.setenv("EMAIL_URL", server.url)
        for name, value in {**environment.mail("EMAIL_URL"), "MAIL_IS_SET_UP": True}.items():
            setattr(settings, name, value)
        assert "nothing has been sent yet" in panel(client)
        server.answer = "refuse"
        assert "The mail server said: Not today" in try_it()
        assert "The last email was not sent" in panel(client)
        server.answer = "accept"
        assert "Sent to boss@example.org" in try_it()
        assert [letter["To"] for letter in server.letters] == ["boss@example.org"]
        assert "Working." in panel(client)
    assert "Connection refused" in try_it()


def test_without_mail_a_reset_link_works_once(client):
    player = Player.objects.create_user("Mae", password="forgotten long ago")
    page = act(client, PLAYERS, "reset_link", player.pk).text
    link = re.search(r'value="(http://testserver/accounts/[^"]+)"', page)[1]
    assert link.split("/")[-2] not in LogEntry.objects.get().change_message

    mae = Client()
    # A messenger's preview opens it first, and does not use it up.
    Client().get(link, follow=True)
    mae.post(mae.get(link).url, dict.fromkeys(("password1", "password2"), "queen of clubs"))
    player.refresh_from_db()
    assert player.check_password("queen of clubs")
    assert mae.get("/accounts/").context["user"] == player
    assert "has expired, or has been used" in Client().get(link, follow=True).text
    assert "has no password" in act(client, PLAYERS, "reset_link", guest("Gus").pk).text
