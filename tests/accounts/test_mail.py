import pytest
from django.test import Client

from cardsite import environment
from games.accounts import limits
from games.tables.models import Seat
from help.models import Message
from tests.accounts.mail_servers import MailServer
from tests.accounts.visitors import guest, log_in, member, sign_up, who

pytestmark = pytest.mark.django_db
NEW_PASSWORD = {"password1": "queen of clubs", "password2": "queen of clubs"}
ADDRESS = {"email": "bo@example.org"}


@pytest.fixture
def smtp(request, settings, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(authority := tmp_path / "authority.pem"))
    with MailServer(getattr(request, "param", "smtp"), authority) as server:
        monkeypatch.setenv("EMAIL_URL", server.url)
        for name, value in environment.mail("EMAIL_URL").items():
            setattr(settings, name, value)
        settings.MAIL_IS_SET_UP, settings.ACCOUNT_EMAIL_VERIFICATION = True, "optional"
        yield server


def confirmed_member(smtp):
    browser, bo = member("Bo", ADDRESS["email"])
    browser.post(smtp.path)
    return browser, bo


def ask_for_a_reset(client, **headers):
    return client.post("/accounts/password/reset/", ADDRESS, follow=True, **headers).text


def send_again(browser):
    return browser.post("/accounts/email/", ADDRESS | {"action_send": ""}, follow=True).text


@pytest.mark.parametrize("smtp", ["smtp", "smtp+tls", "smtp+ssl"], indirect=True)
def test_each_documented_scheme_delivers(smtp):
    member("Bo", ADDRESS["email"])
    assert [letter["To"] for letter in smtp.letters] == [ADDRESS["email"]]


def test_only_a_confirmed_address_resets_a_password(smtp, client):
    browser, _ = member("Bo", ADDRESS["email"])
    assert "not confirmed" in browser.get("/accounts/").text
    ask_for_a_reset(client)
    assert len(smtp.letters) == 1
    browser.post(smtp.path)
    assert "not confirmed" not in browser.get("/accounts/").text
    ask_for_a_reset(client)
    assert "/password/reset/key/" in smtp.link


def test_the_stranger_at_a_mistyped_address_cannot_confirm_it(smtp, client):
    _, bo = member("Bo", ADDRESS["email"])
    other, cy = member("Cy")
    assert "first log in" in client.post(smtp.path).text
    assert "another account" in other.post(smtp.path).text
    assert who(other) == cy
    assert not bo.emailaddress_set.get().verified
    log_in(client, "Bo")
    client.post(smtp.path)
    assert bo.emailaddress_set.get().verified
    assert "has been used" in client.post(smtp.path).text


@pytest.mark.parametrize("old_one_confirmed", [True, False])
def test_a_new_address_takes_over_once_confirmed(smtp, old_one_confirmed):
    browser, bo = member("Bo", "old@example.org")
    if old_one_confirmed:
        browser.post(smtp.path)
    browser.post("/accounts/email/", ADDRESS | {"action_add": ""})
    assert ADDRESS["email"] in browser.get(smtp.path).text
    browser.post(smtp.path)
    assert [who(browser).email] == [address.email for address in bo.emailaddress_set.all()]
    assert who(browser).email == ADDRESS["email"]


def test_a_reset_link_works_once_brings_the_guests_seat_and_ends_a_lockout(smtp, monkeypatch):
    monkeypatch.setattr(limits, "PASSWORDS", limits.Limit("once", "1/hour", "Too many."))
    _, bo = confirmed_member(smtp)
    client, _ = guest()
    log_in(client, "Bo", "forgotten")
    ask_for_a_reset(client)
    client.post(client.get(smtp.path).url, NEW_PASSWORD)
    assert who(client) == bo == Seat.objects.get(number=0).player
    assert log_in(Client(), "Bo", NEW_PASSWORD["password1"]).status_code == 302
    assert "has been used" in Client().get(smtp.path, follow=True).text


@pytest.mark.parametrize(
    ("host", "origins", "start"),
    [
        ("cards.example:6666", [], "http://cards.example/"),
        ("cards.example:8000", [], "http://cards.example:8000/"),
        ("cards.example:6666", ["https://cards.example:8443"], "https://cards.example:8443/"),
    ],
)
def test_a_link_leads_only_to_this_site(smtp, client, settings, host, origins, start):
    confirmed_member(smtp)
    settings.ALLOWED_HOSTS, settings.CSRF_TRUSTED_ORIGINS = ["cards.example"], origins
    client.post("/accounts/password/reset/", ADDRESS, HTTP_HOST=host, SERVER_PORT="8000")
    assert smtp.link.startswith(start)


@pytest.mark.parametrize("answer", ["refuse", "hang"])
def test_a_failed_send_is_admitted_loses_nothing_and_can_be_tried_again(smtp, settings, answer):
    settings.SUPPORT_EMAIL = "help@example.org"
    browser, patience = Client(), settings.EMAIL_TIMEOUT

    def server_will(what):
        smtp.answer, settings.EMAIL_TIMEOUT = what, 0.1 if what == "hang" else patience

    server_will(answer)
    for page in (browser.get(sign_up(browser, "Bo", **ADDRESS).url).text, send_again(browser)):
        assert "could not be sent" in page
        assert "email sent" not in page
    assert who(browser).has_account
    browser.post("/help/contact/", {"text": "Hello"})
    assert not Message.objects.get().mailed

    server_will("accept")
    assert "email sent" in send_again(browser)
    browser.post(smtp.path)
    browser.post("/help/contact/", {"text": "Again"})
    assert smtp.letters[-1]["To"] == "help@example.org"

    server_will(answer)
    page = ask_for_a_reset(Client())
    assert "could not be sent" in page
    assert "on its way" not in page


def test_asking_again_and_again_is_told_to_wait(smtp):
    browser, _ = member("Bo", ADDRESS["email"])
    pages = [send_again(browser) for _ in range(3)]
    assert ["email sent" in page for page in pages] == [True, True, False]
    assert "Try again in" in pages[-1]
    assert len(smtp.letters) == 3
