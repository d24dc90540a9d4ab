"""Finding an answer."""

import re
import tomllib
from pathlib import Path

import pytest

from help.models import Article
from help.rules_search import search_rules
from help.search import search
from help.shipped import shipped
from tests.pages.reading import read
from tests.rig.processes import ROOT

# What stands either side of a whole label, in markup or in code.
STARTS, ENDS = (">", '"', "`", "}", "> "), ("<", '"', "`", "{", " <", "\n", ": $")
# Labels that the site puts together, and how its source spells them.
BUILT = {
    "Play Euchre": "Play {{ game.name }}",
    "Play Sheepshead": "Play {{ game.name }}",
    "New match": "New ${table.terms.match_word}",
    "New session": "New ${table.terms.match_word}",
    "End the match…": "End the ${word}…",
    "End the session…": "End the ${word}…",
    "Draw round 1": "Draw round {{",
    "Change email": '"Change,Add" }} email',
    "Add email": '"Change,Add" }} email',
    "Share or settle up": "Share or settle up,Share or print",
}


def test_each_question_finds_its_answer_first():
    questions = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))
    assert set(questions) == set(shipped())
    articles = list(Article.objects.all())
    wanted = {question: [slug] for slug, asked in questions.items() for question in asked}
    found = {each: [article.slug for article in search(articles, each)[:1]] for each in wanted}
    assert found == wanted


def test_help_names_only_controls_and_settings_that_exist():
    """In an article, bold is a label from the site, unless it leads a sentence in."""
    files = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("games/**/*.[pj][ys]")]
    source = "\n".join(file.read_text("utf-8") for file in files)
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(each.body for each in Article.objects.all()), re.S)
    labels = {" ".join(words.split()) for words in bold if words[-1] not in ".,:"}

    def exists(label):
        if label in BUILT:
            return BUILT[label] in source
        return any(f"{start}{label}{end}" in source for start in STARTS for end in ENDS)

    assert {"Lift first", "One tap", "Hold"} <= labels
    assert not exists("Lift, then play")
    assert sorted(label for label in labels if not exists(label)) == []


def test_every_article_can_be_saved_from_the_admin_as_it_is():
    for article in Article.objects.all():
        article.full_clean()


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


@pytest.mark.parametrize(
    ("question", "places"),
    [
        ("what does order it up mean", ["glossary/#order-up"]),
        ("I got ordered up?", ["glossary/#order-up"]),
        ("How many points to win", ["euchre/#scoring", "sheepshead/"]),
        ("who deals first", ["euchre/#deal", "sheepshead/#deal"]),
        ("who goes first in euchre?", ["euchre/#play"]),
        ("what if everyone passes", ["euchre/#bidding", "sheepshead/#bidding"]),
        ("do I have to trump", ["euchre/#play", "sheepshead/#play"]),
        ("what is trump in Sheepshead", ["sheepshead/#cards"]),
        ("what is sheepshead", ["sheepshead/"]),
        ("how do I invite friends", []),
    ],
)
def test_a_question_about_a_game_is_answered_from_its_rules(client, question, places):
    assert [one.url for one in search_rules(question)] == [f"/rules/{one}" for one in places]
    links = read(client, f"/help/?q={question}").values("href")
    assert all(f"/rules/{one}" in links for one in places)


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
