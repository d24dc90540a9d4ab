"""Totals are written once, agree with the engine, and can be rebuilt."""

from collections import Counter, defaultdict
from itertools import cycle, islice

import pytest
from django.db import DatabaseError, connection
from django.test.utils import CaptureQueriesContext

from games.accounts import player_data
from games.accounts.models import Player
from games.engine import record
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from games.history.models import Evening, MatchResult, PlayerResult, Tally
from games.history.results import storing
from games.history.results.careers import careers
from games.history.results.counting import TallyKey
from games.tables import log, signals, store
from games.tables.flow import deadlines, kinds, play, seating
from games.tables.models import Table
from games.web.rows import MOST_ROWS
from tests.history.tables import books, change, into_hand, played, rebuild
from tests.playing import SIZED_GAMES, random_action, random_options
from tests.rigging import guests, move, new_table, play_on


def conceded(game, result, seat):
    return max(result.changes) if game.slug == "euchre" and not result.changes[seat] else 0


@pytest.mark.parametrize("matches", [10, pytest.param(200, marks=pytest.mark.slow)])
def test_the_totals_of_random_matches_are_what_the_engine_gives_from_the_records(rng, matches):
    everyone, expected = guests(7), defaultdict(Counter)
    for game in islice(cycle(SIZED_GAMES.values()), matches):
        people = rng.sample(everyone, rng.randint(1, game.seats))
        table = play_on(new_table(game, people, options=random_options(game, rng, game.seats)), rng)
        match = record.replay(
            game, record.write(log.read_match(Table.objects.get(pk=table.id)).match)
        )
        result = MatchResult.objects.get(table=table.id)
        assert (result.scores, result.winners) == (list(match.scores), list(match.winners))
        for seat, player in enumerate(people):
            held = [hand for hand in match.hands if hand.deal.hands[seat]]
            mine = [hand.result for hand in match.hands if hand.result.maker == seat]
            expected[player.pk, game.slug].update(
                matches=1,
                wins=seat in match.winners and len(set(match.scores)) > 1,
                score=match.scores[seat],
                conceded=sum(conceded(game, hand.result, seat) for hand in held),
                hands=sum(hand.result.scored for hand in held),
                hands_won=sum(hand.result.changes[seat] > 0 for hand in held),
                deals=len(held),
                bids=len(mine),
                bids_made=sum(one.changes[seat] > 0 for one in mine),
                loners=sum(one.alone for one in mine),
                jacks=sum(c[0] == "J" for hand in match.hands for c in hand.deal.hands[seat]),
            )
    assert len(expected) > 8
    for (player, game), counts in expected.items():
        for split in (Tally.Split.ALL, Tally.Split.WEEK):
            rows = Tally.objects.filter(player=player, game=game, split=split).values()
            assert {name: sum(row[name] for row in rows) for name in counts} == counts
        parts = PlayerResult.objects.filter(player=player, game=game)
        assert sum(part.score for part in parts) == counts["score"]


def test_a_hand_told_twice_is_counted_once(rng):
    table = played(guests(4), rng, kind=kinds.PUBLIC)
    before = books()
    signals.match_started.send(None, table=table, played=table.played)
    signals.hands_finished.send(None, hands=[(table, table.played)])
    assert books() == before


def test_a_crash_while_counting_stores_neither_the_move_nor_the_totals(rng, monkeypatch):
    table = new_table(EUCHRE, guests(1), options={"hands": 1})
    before = books()

    def crash(_):
        raise DatabaseError

    with monkeypatch.context() as patch:
        patch.setattr(storing, "add_to_tallies", crash)
        with pytest.raises(DatabaseError):
            play_on(table, rng)
    assert (books(), store.load(table.id).seq) == (before, table.seq)
    play_on(table, rng)
    assert Tally.objects.get(split=Tally.Split.ALL).hands == 1


@pytest.mark.parametrize(("kind", "statements"), [(kinds.PUBLIC, 4), (kinds.PRIVATE, 6)])
def test_a_hand_costs_the_write_path_few_statements(rng, kind, statements):
    table = play_on(new_table(SHEEPSHEAD, guests(5), kind, options={"hands": 3}), rng, into_hand(2))
    with CaptureQueriesContext(connection) as queries:
        play_on(table, rng, into_hand(3))
    assert sum("history_" in query["sql"] for query in queries) == statements


def test_hands_that_end_in_one_batch_share_their_statements_and_each_is_counted(rng):
    players = guests(5)
    tables = [new_table(SHEEPSHEAD, players, options={"hands": 3}) for _ in range(4)]
    tables = [play_on(table, rng, into_hand(2)) for table in tables]

    def to_the_end(table):
        while table.playing:
            match = table.match
            table = play.deal(table) if match.needs_deal else move(table, random_action(match, rng))
        return table

    batch = [(table, deadlines.apply(table, to_the_end, store.moment())) for table in tables]
    with CaptureQueriesContext(connection) as queries:
        assert all(store.commit(batch))
    # Each has two hands left, and one table's hands are counted in turn.
    assert sum("history_" in query["sql"] for query in queries) == 2 * 6
    scores = [sum(new.match.scores[seat] for _, new in batch) for seat in range(5)]
    totals = Tally.objects.filter(split=Tally.Split.ALL).order_by("player")
    assert min(scores) < 0
    assert [(one.score, one.hands, one.matches) for one in totals] == [(n, 12, 4) for n in scores]
    before = books((MatchResult, PlayerResult, Tally, Evening))
    assert rebuild() == ""
    assert books((MatchResult, PlayerResult, Tally, Evening)) == before


def test_more_totals_than_one_statement_holds_are_all_added(db):
    (player,) = guests(1)
    rows = 2 * MOST_ROWS + 1
    keys = [TallyKey(player.pk, "tag", "euchre", "bots", str(number)) for number in range(rows)]
    for _ in range(2):
        storing.add_to_tallies({key: Counter(score=-int(key.key)) for key in keys})
    assert dict(Tally.objects.values_list("key", "score")) == {str(n): -2 * n for n in range(rows)}


def test_partners_against_bots_are_not_playing_against_people(rng):
    ann, bo = guests(2)
    table = change(new_table(EUCHRE, [ann], start=False, level="club"), seating.sit, bo.pk, "Bo", 2)
    play_on(change(table, play.start), rng)
    played([ann, bo], rng)
    people, bots = careers(ann.pk)
    assert (people.total.against, [name for name, _ in people.partners]) == ("people", ["Bots"])
    assert [name for name, _ in bots.partners + bots.levels] == [bo.name, "Club"]


def test_someone_who_joins_late_has_only_the_hands_dealt_to_them(rng):
    ann, late = guests(2)
    table = new_table(SHEEPSHEAD, [ann], kinds.PUBLIC, options={"hands": 3})
    table = change(play_on(table, rng, into_hand(2)), seating.fill_open_seat, late.pk, late.name)
    table = play_on(table, rng)
    part = PlayerResult.objects.get(player=late)
    assert (part.hands, part.score) == (1, table.match.hand.result.changes[part.seat])


def test_the_chart_ends_at_the_lifetime_total_however_long_the_history(rng, monkeypatch):
    monkeypatch.setattr("games.history.results.careers.RECENT", 2)
    [ann] = guests(1)
    total = sum(played([ann], rng, SHEEPSHEAD).match.scores[0] for _ in range(4))
    assert f"from 0 to {total}," in careers(ann.pk)[0].chart.description


def test_each_table_size_has_its_own_line(rng):
    [ann] = guests(1)
    tables = {seats: played([ann], rng, SHEEPSHEAD.sized(seats)) for seats in (3, 5, 4)}
    assert [(name, row.hands, row.net) for name, row in careers(ann.pk)[0].sizes] == [
        (f"{seats} players", 2, tables[seats].match.scores[0]) for seats in (3, 4, 5)
    ]


def test_a_guest_who_logs_in_brings_their_history(rng):
    guest, friend, other = guests(3)
    account = Player.objects.create(username="Ann", name="Ann")
    played([guest, other, friend], rng)
    played([account, other, friend], rng)
    # One player cannot have held two seats, so this match stays the guest's.
    played([guest, other, account], rng)
    played([guest, other, account], rng, kind=kinds.PRACTICE)
    unfinished = play_on(new_table(SHEEPSHEAD, [guest], options={"hands": 2}), rng, into_hand(2))
    player_data.merge(guest, account)
    play_on(unfinished, rng)
    assert (account.results.count(), guest.results.count()) == (4, 1)
    merged = books()
    rebuild()
    assert books() == merged


def test_a_deleted_account_leaves_no_name_behind(rng, client):
    gone = Player.objects.create(username="Zebedee", name="Zebedee")
    others = guests(3)
    table = played([gone, *others], rng, kind=kinds.PUBLIC)
    assert player_data.gather(gone)["matches"][0]["table"] == table.code
    player_data.erase(gone)
    client.force_login(others[1])
    match = f"/t/{table.code}/match/1/"
    for url in ("/history/?game=euchre", match, f"{match}download.json", "/history/history.csv"):
        text = client.get(url).text
        assert "Former player" in text
        assert "Zebedee" not in text
    assert "Zebedee" not in repr(books()) + client.get("/leaderboard/").text
