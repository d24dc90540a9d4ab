"""The operator's articles, and what an upgrade does to them."""

import pytest

from games.accounts.models import Player
from help.models import Article, Message
from help.shipped import install, shipped
from tests.pages.reading import Page, read

ARTICLES = "/admin/help/article/"
DUES = {"title": "What are the dues?", "body": "Five dollars.", "section": 1, "position": 5}


@pytest.fixture
def operator(client):
    client.force_login(Player.objects.create_superuser("Keeper", password="seven of trump"))
    return client


def save(operator, slug, **changes):
    fields = {**shipped()[slug], "published": "on", **changes}
    fields["body"] = fields["body"].replace("\n", "\r\n")
    assert operator.post(f"{ARTICLES}{slug}/change/", fields).status_code == 302


def upgrade(monkeypatch, articles):
    monkeypatch.setattr("help.shipped.shipped", lambda: articles)
    install("default")


def test_a_new_article_is_listed_and_found(operator):
    operator.post(f"{ARTICLES}add/", {**DUES, "slug": "dues", "published": "on"})
    for url in ("/help/", "/help/?q=dollars"):
        assert "/help/dues/" in read(operator, url).values("href")


@pytest.mark.parametrize(("slug", "why"), [("contact", "Another page"), ("bots", "already exists")])
def test_a_new_article_cannot_take_an_address_in_use(operator, slug, why):
    assert why in Page(operator.post(f"{ARTICLES}add/", {**DUES, "slug": slug})).text


def test_an_upgrade_changes_only_what_the_operator_has_not(operator, monkeypatch):
    operator.post(f"{ARTICLES}add/", {**DUES, "slug": "dues"})
    save(operator, "partner", body="Ask Lena.")
    save(operator, "bots", published="")
    newer = {slug: {**fields, "body": "Newer."} for slug, fields in shipped().items()}
    del newer["undo"]
    upgrade(monkeypatch, newer)
    bodies = dict(Article.objects.values_list("slug", "body"))
    assert bodies == {
        **dict.fromkeys(newer, "Newer."),
        "partner": "Ask Lena.",
        "dues": DUES["body"],
    }
    assert not Article.objects.get(slug="bots").published


def test_the_original_wording_can_be_restored(operator):
    save(operator, "partner", body="Ask Lena.")
    assert "Ask Lena." in read(operator, "/help/partner/").text
    operator.post(ARTICLES, {"action": "restore", "_selected_action": ["partner"]})
    article = Article.objects.get(slug="partner")
    assert (article.body, article.as_shipped) == (shipped()["partner"]["body"], True)


def test_only_the_operator_s_own_articles_can_be_deleted(operator):
    operator.post(f"{ARTICLES}add/", {**DUES, "slug": "dues"})
    assert operator.post(f"{ARTICLES}dues/delete/", {"post": "yes"}).status_code == 302
    assert operator.post(f"{ARTICLES}bots/delete/", {"post": "yes"}).status_code == 403
    assert set(Article.objects.values_list("slug", flat=True)) == set(shipped())


def test_a_message_is_read_as_text_and_marked_as_handled(operator):
    message = Message.objects.create(text="<marquee>The bower is wrong")
    for url in ("/admin/help/message/", f"/admin/help/message/{message.pk}/change/"):
        assert message.text in read(operator, url).text
    action = {"action": "mark_handled", "_selected_action": [message.pk]}
    operator.post("/admin/help/message/", action)
    assert Message.objects.get().handled
