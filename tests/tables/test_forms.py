from datetime import timedelta

import pytest
from django.utils import timezone

from games.tables import openers
from games.tables.models import Table

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("game", "form", "options"),
    [
        ("euchre", {}, {}),
        (
            "euchre",
            {"preset": "league", "target": ["10", "7"]},
            {"stick_the_dealer": True, "target": 7},
        ),
        ("euchre", {"preset": "canadian", "stick_the_dealer": "false"}, {"canadian_loner": True}),
        ("euchre", {"hands": "", "farmers_hand": "on"}, {"farmers_hand": True}),
        (
            "sheepshead",
            {"partner": "jack", "schneider_at": " 91"},
            {"partner": "jack", "schneider_at": 91},
        ),
    ],
)
def test_options_override_the_preset_and_are_remembered(client, game, form, options):
    response = client.post(f"/play/{game}/", form)
    table = Table.objects.get()
    assert (response.url, table.options) == (table.get_absolute_url(), options)
    assert table.seats.first().player.last_rules == {game: {"options": options, "level": "expert"}}


@pytest.mark.parametrize(
    ("form", "named"),
    [
        ({"jokers": "on"}, '"jokers"'),
        ({"target": "4"}, '"target" must be a whole number from 5 to 100'),
        ({"target": "²"}, '"target"'),
        ({"target": "9" * 5000}, '"target"'),
        ({"call_up": "true"}, '"call_up" means nothing'),
        ({"cracking": "perhaps"}, '"cracking" must be true or false'),
        ({"preset": "league"}, '"preset" must be standard, tavern or jack'),
        ({"level": "genius"}, '"level"'),
        ({"pace": "warp"}, '"pace"'),
        ({"clock": "1"}, '"clock" must be a whole number from 5 to 600'),
    ],
)
def test_a_bad_field_is_refused_by_name(client, form, named):
    response = client.post("/invite/sheepshead/", form, headers={"Accept": "application/json"})
    assert response.status_code == 400
    assert named in response.json()["message"]
    assert not Table.objects.exists()


def test_a_wrong_table_gets_a_page_with_a_way_forward(client):
    response = client.get("/t/nosuchtable/")
    assert response.status_code == 404
    assert "There is no table here" in response.text
    assert 'href="/"' in response.text
    assert client.post("/play/whist/").status_code == 404


def test_a_player_may_have_only_so_many_tables_open(client, monkeypatch):
    monkeypatch.setattr(openers, "MOST_OPEN_TABLES", 2)
    assert [client.post("/play/euchre/").status_code for _ in range(3)] == [302, 302, 429]


def test_practice_tables_are_among_them(client, monkeypatch):
    monkeypatch.setattr(openers, "MOST_OPEN_TABLES", 2)
    past_day = f"/daily/euchre/{timezone.localdate() - timedelta(days=9)}/practice/"
    assert [client.post(past_day).status_code for _ in range(3)] == [302, 302, 429]


def test_settings_change_only_what_is_named_even_in_play(client):
    url = client.post("/invite/euchre/", {"clock": 30, "hints": "true"}).url
    client.post(f"{url}start/")
    assert client.post(f"{url}settings/", {"title": " Friday\ncards ", "level": "club"}).url == url
    table = Table.objects.get()
    assert (table.title, table.level, table.clock, table.hints) == (
        "Friday cards",
        "club",
        30,
        True,
    )
    for fields, status in [
        ({"title": "m" * 61}, 400),
        ({"target": 5}, 400),
        ({"until_we_stop": "on"}, 409),
    ]:
        assert client.post(f"{url}settings/", fields).status_code == status


def test_new_rules_keep_the_size_unless_they_name_one(client):
    url = client.post("/invite/sheepshead/", {"seats": 6}).url
    for fields, seats in [({"preset": "tavern"}, 6), ({"seats": 3}, 3), ({"seats": 5}, 5)]:
        client.post(f"{url}setup/", fields)
        assert Table.objects.get().seats.count() == seats
