"""Still stuck: the contact form."""

import socket

import pytest

from help.models import Message
from tests.accounts.visitors import PASSWORD, guest, log_in, member
from tests.pages.reading import Page

URL = "/help/contact/"


@pytest.fixture
def support(settings):
    settings.SUPPORT_EMAIL, settings.MAIL_IS_SET_UP = "support@example.org", True


def test_with_no_support_address_a_message_is_only_kept(client, mailoutbox):
    assert "Thank you" in Page(client.post(URL, {"text": "Hello"}, follow=True)).text
    assert list(Message.objects.values_list("text", "mailed")) == [("Hello", False)]
    assert mailoutbox == []


def test_a_message_is_mailed_so_that_a_reply_reaches_its_writer(support, mailoutbox):
    client, _ = guest("Zoë")
    client.post(URL, {"text": "Subject: no\nMy bower 🂫", "email": "zoe@example.org"})
    [mail] = mailoutbox
    assert (mail.to, mail.reply_to) == (["support@example.org"], ["zoe@example.org"])
    assert mail.body == "From: Zoë (zoe@example.org)\n\nSubject: no\nMy bower 🂫"
    assert Message.objects.get().mailed


def test_a_mail_server_that_is_down_loses_nothing(client, support, settings, caplog):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        assert client.post(URL, {"text": "Hello"}).status_code == 302
    assert not Message.objects.get().mailed
    assert "kept but not mailed" in caplog.text


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"text": " "}, "Write a message first"),
        ({"text": "Hello", "email": "ann@"}, "valid email"),
        ({"text": "Hello", "email": "a@example.org\nBcc: b@example.org"}, "valid email"),
        ({"text": "Hel\0lo"}, "Null characters"),
        ({"text": "x" * 5001}, "at most 5000"),
    ],
)
def test_a_refused_message_says_why_and_keeps_the_words(client, fields, why):
    response = client.post(URL, fields)
    assert response.status_code == 400
    assert why in Page(response).text
    assert fields["text"].strip() in Page(response).text
    assert not Message.objects.exists()


def test_a_line_break_counts_once(client):
    assert client.post(URL, {"text": "x\r\n" * 2499 + "xx"}).status_code == 302
    assert len(Message.objects.get().text) == 5000


def test_one_network_may_send_twenty_an_hour(client):
    responses = [client.post(URL, {"text": f"Number {n}"}) for n in range(21)]
    assert [each.status_code for each in responses] == [302] * 20 + [429]
    assert "Number 20" in Page(responses[-1]).text


def test_messages_follow_a_guest_into_an_account_and_go_when_it_does():
    _, account = member("Bo")
    client, _ = guest()
    client.post(URL, {"text": "Hello"})
    log_in(client, "Bo")
    assert Message.objects.get().player == account
    [downloaded] = client.get("/accounts/data/").json()["messages_to_support"]
    assert downloaded["text"] == "Hello"
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert not Message.objects.exists()
