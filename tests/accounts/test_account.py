import pytest
from django.apps import apps
from django.core import mail, serializers

from games.accounts.models import Player
from games.tables import chat, store
from games.tables.models import ChatLine, Table
from tests.accounts.visitors import PASSWORD, guest, log_in, member, who

pytestmark = pytest.mark.django_db
NEW_PASSWORD = "queen of clubs"


@pytest.mark.parametrize("login", ["Émile Z", "émile z", "emile z", "EZ@example.org"])
def test_log_in_by_name_or_email_and_log_out(client, login):
    _, emile = member("Émile Z", "ez@example.org")
    log_in(client, login)
    assert who(client) == emile
    client.post("/accounts/logout/")
    assert who(client) is None


def test_a_new_name_is_the_login_and_frees_the_old_one(client):
    browser, bo = member("Bo")
    member("Cy")
    assert browser.post("/accounts/", {"name": "CY"}).status_code == 400
    browser.post("/accounts/", {"name": "Борис"})
    log_in(client, "борис")
    assert who(client) == bo
    assert member("Bo")[1] != bo


def test_a_new_password_logs_out_other_devices(client):
    browser, bo = member("Bo")
    log_in(client, "Bo")
    change = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert browser.post("/accounts/password/change/", change).url == "/accounts/"
    assert (who(browser), who(client)) == (bo, None)


def test_without_mail_the_site_says_so_and_an_address_changes_at_once(client):
    member("Cy", "cy@example.org")
    browser, _ = member("Bo", "old@example.org")
    taken = browser.post("/accounts/email/", {"email": "cy@example.org", "action_add": ""})
    assert "already uses" in taken.text
    browser.post("/accounts/email/", {"email": "new@example.org", "action_add": ""})
    assert who(browser).email == "new@example.org"
    reset = client.post("/accounts/password/reset/", {"email": "new@example.org"})
    assert "not set up to send email" in reset.text
    assert "sends no email" in client.get("/accounts/signup/").text
    assert mail.outbox == []


def at_anns_table_having_spoken(name, email):
    ann, table = guest()
    browser, player = member(name, email)
    browser.post(f"{table}sit/")
    ann.post(f"{table}start/")
    chat.say(store.load(Table.objects.get().pk), player.pk, "Grüezi")
    return ann, table, browser, player


def test_my_data_holds_my_account_and_my_words_but_no_password():
    _, _, browser, player = at_anns_table_having_spoken("Zebedee", "z@example.org")
    response = browser.get("/accounts/data/")
    assert response["Content-Disposition"].startswith("attachment")
    assert response.json()["account"]["email"] == "z@example.org"
    assert [line["text"] for line in response.json()["chat"]] == ["Grüezi"]
    assert player.password not in response.text


def test_deleting_takes_the_name_out_of_every_row_and_the_match_goes_on(client):
    ann, table, browser, player = at_anns_table_having_spoken("Zebedee", "zebedee@example.org")
    log_in(client, "Zebedee")
    assert browser.post("/accounts/delete/", {"password": "wrong"}).status_code == 400
    assert browser.post("/accounts/delete/", {"password": PASSWORD}).url == "/"

    rows = [row for model in apps.get_models() for row in model.objects.all()]
    assert "zebedee" not in serializers.serialize("json", rows).lower()
    assert not ChatLine.objects.exists()
    assert Table.objects.get().status == "playing"
    assert "Zebedee" not in ann.get(f"{table}record.json").text
    assert str(Player.objects.get(pk=player.pk)) == "Former player"
    # Their other device is a stranger again, and not a banned one.
    assert who(client) is None
    assert client.post("/invite/euchre/").status_code == 302
