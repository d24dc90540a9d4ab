import re

import pytest
from django.contrib import admin

from cardsite.admin import movelog
from games.catalog import GAMES
from games.history.models import MatchResult
from games.tables import store
from games.tables.flow import play
from games.tables.models import Move, Table
from tests.admin.staff import PLAYERS, RESULTS, TABLES, entry, finished
from tests.history.tables import into_hand
from tests.rigging import guests, new_table, play_on

CARD = re.compile(r"\b[789TJQKA][CDHS]\b")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_page_holds_a_card_or_the_secret_of_a_match_in_progress(client, rng, game):
    players = guests(2)
    table = play_on(new_table(game, players), rng, into_hand(2))
    result = MatchResult.objects.get()
    pages = [
        *("/admin/", PLAYERS, TABLES, RESULTS, entry(PLAYERS, players[0].pk)),
        *(entry(TABLES, table.id), entry(RESULTS, result.pk), f"{TABLES}{table.id}/history/"),
    ]

    for page in pages:
        text = client.get(page).text
        assert CARD.findall(text) == [], page
        assert table.played.secret.hex() not in text
        assert "/replay/" not in text
    for page in ("", "replay/", "replay/steps.json?hand=0&seat=0", "download.json"):
        assert client.get(result.get_absolute_url() + page).status_code == 403, page
    assert not admin.site.is_registered(Move)


def test_a_finished_match_is_told_in_full_while_the_rematch_is_not(client, rng, monkeypatch):
    monkeypatch.setattr(movelog, "ENTRIES_A_PAGE", 10)
    over = finished(guests(1), rng)
    table = play_on(store.change(over.id, play.start), rng, into_hand(1))
    pages = range(1, movelog.last_page(Table.objects.get()) + 1)

    lines = [
        line
        for page in pages
        for line in client.get(entry(TABLES, table.id), {"log": page}).context["log"]
    ]

    assert [line.seq for line in lines] == list(range(1, table.seq + 1))
    assert " ".join(over.match.hands[0].deal.hands[0]) in lines[1].text
    assert not any(CARD.search(line.text) for line in lines[over.seq :])


def test_a_list_cannot_be_asked_about_the_log(client):
    for page in (f"{TABLES}?moves__data__icontains=JH", f"{RESULTS}?table__moves__action=play+JH"):
        assert client.get(page).status_code == 400
