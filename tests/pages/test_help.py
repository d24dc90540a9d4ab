"""Finding an answer."""

import pytest

from help.models import Article
from help.search import search
from tests.pages.reading import read


@pytest.mark.parametrize(
    ("question", "slug"),
    [
        ("why can't I play this card", "cant-play-card"),
        ("why cant i play", "cant-play-card"),
        ("it won’t let me play my jack", "cant-play-card"),
        ("who is my partner", "partner"),
        ("parnter", "partner"),
        ("why did I lose double", "lost-double"),
        ("I was disconnected", "disconnected"),
        ("wifi dropped", "disconnected"),
        ("how do I invite friends", "invite"),
        ("INVITING family", "invite"),
        ("are the deals fair", "fair-deals"),
        ("is it rigged?", "fair-deals"),
        ("do the bots see my cards", "bots"),
        ("the computer cheats", "bots"),
        ("what do you store about me", "privacy"),
        ("delete my account", "privacy"),
        ("forgot pasword", "password"),
        ("turn off sound", "preferences"),
        ("leasters", "house-rules"),
        ("how do I quit", "leave"),
    ],
)
def test_a_question_finds_its_answer_first(question, slug):
    assert search(Article.objects.all(), question)[0].slug == slug


def test_every_article_is_found_first_by_its_own_title():
    articles = list(Article.objects.all())
    assert [search(articles, each.title)[0] for each in articles] == articles


@pytest.mark.parametrize("question", ["zzyzx", "lick", "why is it", "%00", "(((", "🂡", "x" * 5000])
def test_a_search_that_finds_nothing_shows_everything(client, question):
    text = read(client, f"/help/?q={question}").text
    assert "Nothing matches" in text
    assert "Who is my partner?" in text


def test_a_word_from_the_games_is_answered_from_the_glossary(client):
    page = read(client, "/help/?q=what+is+a+mauer")
    assert "/rules/glossary/#mauer" in page.values("href")
    assert "Nothing matches" not in page.text


def test_a_question_stays_text(client):
    page = read(client, '/help/?q="><marquee>partner')
    assert page.find("marquee") == []
    assert "<marquee>partner" in page.text


def test_an_unpublished_article_is_nowhere(client):
    Article.objects.filter(slug="partner").update(published=False)
    read(client, "/help/partner/", 404)
    for url in ("/help/", "/help/?q=partner", "/help/lost-double/"):
        assert "/help/partner/" not in read(client, url).values("href")


def test_an_article_is_markdown_with_no_markup_of_its_own(client):
    body = "# Dues\n\n**Five** <marquee> [pay](javascript:pay()) ![logo](/logo.png)"
    Article.objects.create(slug="dues", title="What are the <dues>?", body=body)
    page = read(client, "/help/dues/")
    assert len(page.find("h1")) == len(page.find("strong")) == 1
    assert page.find("marquee") == page.find("dues") == page.find(src="/logo.png") == []
    assert not any(link.startswith("javascript") for link in page.values("href"))
    assert "/help/contact/" in page.values("href")
