"""Error pages are the site's own, and say what to do next."""

import pytest
from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.db import DatabaseError, connection
from django.test import Client

from tests.pages.reading import Page, read


@pytest.mark.parametrize("url", ["/nowhere/", "/rules/poker/", "/rules/poker/learn/", "/help/no/"])
def test_a_missing_page_offers_a_way_on(client, url):
    page = read(client, url, 404)
    assert "There is no page at this address" in page.text
    assert "/join/" in page.values("action")


@pytest.mark.parametrize(("url", "status"), [("/", 400), ("/nowhere/", 400), ("/metrics", 404)])
def test_a_host_that_is_refused_still_gets_an_error_page(client, settings, url, status):
    settings.ALLOWED_HOSTS = ["cards.example"]
    response = client.get(url, headers={"Host": "other.example"})
    assert response.status_code == status
    assert "other.example" not in response.text


def test_a_stale_form_explains_itself():
    response = Client(enforce_csrf_checks=True).post("/play/euchre/")
    assert response.status_code == 403
    assert "reload the page and try again" in Page(response).text


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (SuspiciousOperation("private detail"), 400, "We couldn’t read that"),
        (PermissionDenied(), 403, "You may need to log in"),
        (RuntimeError("private detail"), 500, "Misdeal"),
    ],
)
def test_each_failure_has_its_page(monkeypatch, error, status, words):
    def fail(*_):
        raise error

    monkeypatch.setattr("help.views.search", fail)
    page = read(Client(raise_request_exception=False), "/help/?q=why", status)
    assert words in page.text
    assert "private detail" not in page.text


def test_the_500_page_needs_no_database():
    def down(*_):
        raise DatabaseError

    with connection.execute_wrapper(down):
        assert "Misdeal" in read(Client(raise_request_exception=False), "/help/", 500).text
