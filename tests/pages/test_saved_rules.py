"""House rules that are saved under a name, picked like a preset and shared as a link."""

import json

import pytest
from django.test import Client

from games.accounts import player_data
from games.accounts.models import Player
from rules.models import SavedRules
from rules.saving import MOST_SAVED
from tests.pages.reading import Page, read
from tests.rigging import guests

HOUSE = "/rules/sheepshead/house/"


def save(client, title, **options):
    return client.post(f"{HOUSE}save/", {"title": title, **options})


def offered(client):
    return [json.loads(settings) for settings in read(client, "/").values("data-saved")]


def test_a_visitor_saves_rules_and_is_offered_them_with_the_presets(client):
    save(client, " Friday  night ", preset="tavern", blitz="true", target="25")
    [settings] = offered(client)
    assert [settings[name] for name in ("blitz", "strict_call", "target")] == ["true", "true", "25"]
    assert "seats" not in settings
    assert "Friday night" in read(client, "/").text
    assert offered(Client()) == []


def test_the_link_shows_the_rules_to_anyone_and_outlives_them(client):
    link = save(client, "<b>Al’s</b> & co", seats="3", preset="tavern", blitz="on").url
    assert "Save them under a name" not in read(client, link).text
    client.post(f"{HOUSE}delete/", {"title": "<b>Al’s</b> & co"})
    assert offered(client) == []
    page = read(Client(), link)
    assert "<b>Al’s</b> & co" in page.text
    assert "Players: three" in page.text
    sent = {one["name"]: one["value"] for one in page.find("input", type="hidden")}
    assert (sent["seats"], sent["blitz"], "strict_call" in sent) == ("3", "true", False)


def test_saving_twice_or_under_the_same_name_keeps_one_set(client):
    for title, options in (("Ours", {}), ("Ours", {}), ("OURS", {"cracking": "true"})):
        link = save(client, title, **options).url
    assert list(SavedRules.objects.values_list("title", "options")) == [
        ("OURS", {"cracking": True})
    ]
    assert "“OURS” now means these rules" in read(client, link).text


@pytest.mark.parametrize(
    ("title", "cause"),
    [(" ", "Give these rules a name"), ("x" * 31, "at most 30"), ("a\u202eb", "invisible")],
)
def test_a_bad_name_is_refused_and_the_rules_are_not_lost(client, title, cause):
    response = save(client, title, cracking="true")
    assert response.status_code == 400
    assert cause in Page(response).text
    assert Page(response).find("input", type="hidden", name="cracking", value="true")
    assert not Player.objects.exists()


def test_there_is_a_limit_and_only_the_owner_deletes(client):
    for number in range(MOST_SAVED):
        save(client, f"Set {number}")
    assert "Delete one first" in save(client, "One more").text
    other = Client()
    other.force_login(guests(1)[0])
    for stranger in (other, Client()):
        assert stranger.post(f"{HOUSE}delete/", {"title": "Set 1"}).status_code == 302
    assert SavedRules.objects.count() == MOST_SAVED


def test_they_follow_a_guest_into_the_account_its_download_and_its_deletion():
    guest, account = guests(2)
    for player, title, options in (
        (account, "Ours", {"target": 5}),
        (account, "Same", {}),
        (guest, "ours", {"target": 7}),
        (guest, "Same", {}),
    ):
        player.saved_rules.create(game="euchre", title=title, options=options)
    player_data.merge(guest, account)
    kept = {one["title"]: one["options"] for one in player_data.gather(account)["saved_rules"]}
    assert kept == {"Ours": {"target": 5}, "Same": {}, "ours 2": {"target": 7}}
    player_data.erase(account)
    assert not SavedRules.objects.exists()


def test_playing_from_saved_rules_keeps_the_level_last_chosen(client):
    client.post("/play/euchre/", {"level": "beginner"})
    page = client.get("/rules/euchre/house/?stick_the_dealer=true").text
    form = page.partition('action="/invite/euchre/"')[2].partition("</form>")[0]
    assert '<input type="hidden" name="level" value="beginner">' in form


@pytest.mark.parametrize("page", ["", "sheet/", "house/"])
def test_a_broken_link_to_rules_offers_the_standard_ones(client, page):
    response = client.get(f"/rules/euchre/{page}?target=abc")
    assert response.status_code == 400
    assert 'href="/rules/euchre/house/">Start from the standard rules' in response.text
