"""The home page, and the frame that every page shares."""

import json
import struct
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from django.contrib.staticfiles import finders
from django.test import Client
from django.utils.html import strip_tags

from games.accounts.models import Player
from games.catalog import GAMES
from help.shipped import shipped
from tests.pages.reading import Page, read


def static_file(url):
    found = finders.find(urlsplit(url).path.removeprefix("/static/"))
    assert found, url
    return Path(found)


def chosen(page, name):
    return [each["value"] for each in page.find("input", name=name) if "checked" in each]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_three_ways_to_play_and_its_rules_one_tap_away(client, game):
    page = read(client, "/")
    targets = {*page.values("action"), *page.values("formaction"), *page.values("href")}
    assert {f"/{way}/{game}/" for way in ("play", "invite", "queue", "rules")} <= targets
    assert not Player.objects.exists()


def test_the_lobby_speaks_only_of_those_who_are_there(client):
    def lobby():
        return [strip_tags(one).strip() for one in client.get("/queue/").json().values()]

    assert lobby() == ["", ""]
    client.post("/play/euchre/")
    assert lobby() == ["1 table in play", ""]


def test_an_unfinished_match_is_offered_to_its_player_until_they_leave(client):
    table = client.post("/invite/sheepshead/").url
    assert table in read(client, "/").values("href")
    assert "Sheepshead with" in read(client, "/").text
    assert table not in read(Client(), "/").values("href")
    client.post(f"{table}leave/")
    assert table not in read(client, "/").values("href")


def test_the_last_choice_for_each_game_is_remembered(client):
    client.post("/invite/euchre/", {"preset": "canadian", "target": "7", "level": "beginner"})
    page = read(client, "/")
    assert chosen(page, "preset") == ["canadian", "standard"]
    assert chosen(page, "target") == ["7", "10"]
    assert chosen(page, "level") == ["beginner", "expert"]
    assert chosen(page, "canadian_loner") == ["true"]


def test_a_remembered_rule_that_no_longer_exists_falls_back_to_standard(client):
    client.post("/invite/euchre/")
    Player.objects.update(last_rules={"euchre": {"options": {"jokers": True}, "level": "oracle"}})
    page = read(client, "/")
    assert chosen(page, "preset") == ["standard", "standard"]
    assert chosen(page, "level") == ["expert", "expert"]


def test_an_invitation_unfurls_with_a_title_and_a_picture(client):
    page = read(Client(), client.post("/invite/euchre/").url)
    [title], [picture] = page.find(property="og:title"), page.find(property="og:image")
    assert "Euchre" in title["content"]
    assert picture["content"].startswith("http://testserver/")
    assert static_file(picture["content"]).read_bytes().startswith(b"\xff\xd8")


def test_the_manifest_s_icons_are_the_size_it_says(client):
    [link] = read(client, "/").find("link", rel="manifest")
    icons = json.loads(static_file(link["href"]).read_text("utf-8"))["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        picture = static_file(urljoin(link["href"], icon["src"])).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]


def test_every_link_on_home_rules_and_help_leads_somewhere(client):
    pages, waiting = {}, ["/"]
    while waiting:
        url = waiting.pop()
        if url in pages:
            continue
        response = client.get(url, follow=True)
        assert response.status_code == 200, url
        pages[url] = page = Page(response)
        if url == "/" or url.startswith(("/rules/", "/help/")):
            waiting += [urlsplit(urljoin(url, link)).path for link in page.values("href", "a")]
    assert {f"/help/{slug}/" for slug in shipped()} <= set(pages)
    for url, page in pages.items():
        for link in page.values("href", "a"):
            target = urlsplit(urljoin(url, link))
            if target.fragment and target.path in pages:
                assert target.fragment in pages[target.path].values("id"), (url, link)
