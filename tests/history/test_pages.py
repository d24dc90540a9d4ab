"""My history, a match's page and files, and the score sheet."""

import csv
import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.accounts.models import Player
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from games.history.models import PlayerResult
from games.history.views import players
from games.records import files as record_files
from games.tables.flow import kinds, play, seating
from tests.history.tables import change, into_hand, played
from tests.rigging import guests, move, new_table, play_on


@pytest.fixture
def me(rng, client):
    [player] = guests(1)
    client.force_login(player)
    return player


def rows_of(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    "url", ["/history/", "/history/upload/", "/leaderboard/", "/sealed-deals/"]
)
def test_a_stranger_gets_an_empty_page_and_stays_a_stranger(db, client, url):
    assert client.get(f"{url}?page=x").status_code == 200
    assert not Player.objects.exists()


def test_matches_are_listed_newest_first_filtered_and_paged(rng, client, me, monkeypatch):
    monkeypatch.setattr(players, "PAGE", 2)
    first, second = played([me], rng), played([me], rng, SHEEPSHEAD)
    third, current = played([me, *guests(1)], rng), new_table(EUCHRE, [me], kinds.BOTS)

    def listed(query):
        response = client.get(f"/history/?{query}")
        codes = [part.result.table.code for part in response.context["own_results"]]
        assert all(f'href="/t/{code}/"' in response.text for code in codes)
        return codes

    assert listed("") == [current.code, third.code]
    assert listed("page=2") == [second.code, first.code]
    assert listed("game=sheepshead") == [second.code]
    assert listed("game=euchre&against=bots") == [current.code, first.code]
    assert client.get("/history/?game=bridge").status_code == 404


def test_among_five_a_session_not_won_is_given_its_place(rng):
    table = played(guests(5), rng, SHEEPSHEAD, hands=6)
    chips = sorted(table.match.scores, reverse=True)
    places = ["Won", "2nd", "3rd", "4th", "5th"]
    outcomes = [part.outcome for part in PlayerResult.objects.order_by("seat")]
    assert outcomes == [places[chips.index(own)] for own in table.match.scores]


def test_more_matches_take_no_more_queries(rng, client, me):
    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get("/history/?game=euchre")
        return len(made)

    played([me, *guests(3)], rng)
    few = queries()
    for _ in range(4):
        played([me, *guests(3)], rng)
    assert queries() == few


def test_the_sheet_runs_to_the_final_score_and_marks_a_stand_in(rng, client, me):
    [away] = guests(1)
    table = play_on(new_table(SHEEPSHEAD, [me, away], options={"hands": 2}), rng, into_hand(2, 0))
    table = play_on(change(table, seating.stand_in, 1), rng)
    header, first, last = rows_of(client.get(f"/t/{table.code}/match/1/download.csv"))
    assert header[2:7] == ["picker", "partner", "result", me.name, away.name]
    assert last[5:] == [*map(str, table.match.scores), away.name]
    assert first[-1] == ""
    page = client.get(f"/t/{table.code}/match/1/").text
    assert page.count(f"Bot stood in for {away.name}") == 1
    assert page.count("<polyline") == 5


def test_whoever_sits_out_keeps_their_column_and_is_not_counted_as_playing(rng, client, me):
    table = played([me], rng, SHEEPSHEAD.sized(7), hands=7)
    page = client.get(f"/t/{table.code}/match/1/")
    for row, hand in zip(page.context["rows"], table.match.hands, strict=True):
        out = {seat for seat, cell in enumerate(row.cells) if cell.sat_out}
        assert out == {hand.dealer, (hand.dealer - 1) % 7}
    last = rows_of(client.get(f"/t/{table.code}/match/1/download.csv"))[-1]
    assert last[5:12] == [*map(str, table.match.scores)]
    assert page.text.count("<polyline") == 7
    assert "7 deals, 5 played" in client.get("/history/").text


def test_history_and_the_sheet_both_count_a_hand_that_was_thrown_in(rng, client, me):
    table = new_table(EUCHRE, [me], options={"hands": 1, "stick_the_dealer": False})
    for _ in range(8):
        table = change(table, move, "pass")
    deals = len(play_on(table, rng).match.hands)
    assert f"{deals} deals, 1 played" in client.get("/history/").text
    assert f"{deals} deals, {deals - 1} thrown in" in client.get(f"/t/{table.code}/sheet/").text


def test_the_evenings_tally_runs_over_rematches(rng, client, me):
    first = played([me], rng, SHEEPSHEAD)
    second = play_on(change(first, play.start), rng)
    evening = client.get(f"/t/{first.code}/sheet/").context["evening"].totals
    [mine] = [one.line for one in evening if one.name == me.name]
    assert mine.score == first.match.scores[0] + second.match.scores[0]
    assert mine.wins == sum(0 in table.match.winners for table in (first, second))
    assert (mine.matches, len(evening), sum(one.line.score for one in evening)) == (2, 5, 0)


@pytest.mark.parametrize("suffix", ["json", "egn"])
def test_a_download_reads_back_to_the_same_score(rng, client, me, suffix):
    table = played([me], rng)
    reading = record_files.read_one(
        client.get(f"/t/{table.code}/match/1/download.{suffix}").content
    )
    assert (reading.match.scores, reading.players[0]) == (table.match.scores, me.name)


def test_a_game_is_offered_only_its_own_notations(rng, client, me):
    match = f"/t/{played([me], rng, SHEEPSHEAD).code}/match/1/"
    assert "download.egn" not in client.get(match).text
    assert client.get(f"{match}download.egn").status_code == 404


def test_a_match_that_a_notation_cannot_hold_says_why_in_place_of_the_link(rng, client, me):
    page = client.get(f"/t/{played([me], rng, super_euchre=True).code}/match/1/").text
    assert "download.egn" not in page
    assert "(Super euchre). Download the record instead." in page


def test_names_stay_text(rng, client):
    names = ["=1+1", "<b>", '"><i>{0}', "@SUM(A1)", "-2"]
    people = [Player.objects.create(username=name, name=name) for name in names]
    table = played(people, rng, SHEEPSHEAD, kinds.PUBLIC)
    client.force_login(people[0])
    match = f"/t/{table.code}/match/1/"
    pages = ["/history/?game=sheepshead", "/leaderboard/?game=sheepshead", match]
    for url in (
        *pages,
        f"/t/{table.code}/sheet/",
        f"/t/{table.code}/evening/",
        f"/players/{people[1].pk}/",
    ):
        text = client.get(url).text
        assert "&lt;b&gt;" in text
        assert "<b>" not in text
        assert '"><i>{' not in text
    header, *rows = rows_of(client.get(f"{match}download.csv"))
    assert header[5:10] == ["'=1+1", "<b>", '"><i>{0}', "'@SUM(A1)", "'-2"]
    assert [int(cell) for cell in rows[-1][5:10]] == list(table.match.scores)
    assert rows_of(client.get("/history/history.csv"))[1][-1].startswith("'=1+1")
