"""`rebuild_history`: from the log alone, while tables play, and past a damaged one."""

from collections import Counter

import pytest
from django.db import connection
from django.db.models import Sum
from django.test.utils import CaptureQueriesContext

from games.accounts import player_data
from games.accounts.models import Player
from games.catalog import GAMES
from games.engine.euchre import EUCHRE
from games.history.models import MatchResult, PlayerResult, Rating, Tally
from games.history.ratings.recounting import RatingCount
from games.history.results import rebuilding
from games.tables.flow import kinds, play, seating
from games.tables.models import Move, Table
from games.web import long_jobs
from tests.history.tables import books, change, into_hand, played, rebuild
from tests.rigging import guests, new_table, play_on


def spoil():
    Tally.objects.update(score=999)
    PlayerResult.objects.update(hands=99)
    Rating.objects.update(mu=1, points=1)


def test_a_rebuild_gives_the_same_books_from_the_log_alone(rng):
    people = guests(5)
    for game in GAMES.values():
        for _ in range(2):
            played(rng.sample(people, game.seats), rng, game, kinds.PUBLIC)
        restarted = play_on(new_table(game, people[:1], kinds.BOTS), rng, into_hand(2))
        change(change(restarted, play.start), play.start)
        change(play_on(new_table(game, people[:2]), rng, into_hand(2)), seating.close)
        played(people[:3], rng, game.sized(3))
        played(people[:1], rng, game, kinds.PRACTICE)
    before = books()
    assert Counter(MatchResult.objects.values_list("status", flat=True)) == {
        "finished": 6,
        "abandoned": 4,
        "playing": 2,
    }
    with CaptureQueriesContext(connection) as queries:
        assert rebuild() == ""
    assert not [one for one in queries if one["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    spoil()
    MatchResult.objects.first().delete()
    PlayerResult.objects.filter(player=people[0]).delete()
    rebuild()
    assert books() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "step"),
    [(rebuilding, "count_table"), (long_jobs, "step"), (RatingCount, "replay")],
    ids=["logs are read", "rows are written", "ratings are counted"],
)
def test_hands_and_logins_that_come_in_the_middle_are_counted_once(rng, monkeypatch, owner, step):
    people, account = guests(4), Player.objects.create(username="Ann", name="Ann")
    played(people, rng, kind=kinds.PUBLIC, hands=1)
    played([account, *guests(3)], rng, kind=kinds.PUBLIC, hands=1)
    table = play_on(
        new_table(EUCHRE, people, kinds.PUBLIC, options={"hands": 2}), rng, into_hand(2)
    )
    meanwhile = [
        lambda: None,
        lambda: played(people, rng, kind=kinds.PUBLIC, hands=1),
        lambda: play_on(table, rng),
        lambda: player_data.merge(people[0], account),
    ]
    original, depth = getattr(owner, step), len(connection.savepoint_ids)

    def interrupted(*args):
        answer = original(*args)
        # Nothing else can write while the rebuild holds a transaction.
        while meanwhile and len(connection.savepoint_ids) == depth:
            meanwhile.pop(0)()
            if owner is not RatingCount:
                break
        return answer

    spoil()
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, interrupted)
        rebuild()
    assert not meanwhile
    raced = books()
    assert Rating.objects.get(player=account).matches == 4
    for model in (MatchResult, Tally, Rating):
        model.objects.all().delete()
    rebuild()
    assert books() == raced


def garble(moves):
    Move.objects.filter(pk=moves.filter(action__startswith="play").last().pk).update(
        action="play ZZ"
    )


DAMAGE = {
    "garbled": garble,
    "last row missing": lambda moves: moves.last().delete(),
    "start missing": lambda moves: moves.filter(kind="start").delete(),
}


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_match_is_named_and_keeps_its_result(rng, client, damage):
    people = guests(4)
    first = played(people, rng, kind=kinds.PUBLIC, stick_the_dealer=True)
    play_on(change(first, play.start), rng)
    played(guests(2), rng)

    def kept():
        own = Tally.objects.filter(player__in=people, split=Tally.Split.ALL).order_by("player")
        others = Tally.objects.exclude(player__in=people).order_by("pk")
        totals = own.values_list("matches", "wins", "hands", "score", "conceded")
        return books((MatchResult, PlayerResult, Rating)), [*totals], [*others.values()]

    before = kept()
    DAMAGE[damage](Move.objects.filter(table=first.id, seq__lte=first.seq).order_by("seq"))
    for _ in range(2):
        client.force_login(people[0])
        match = f"/t/{first.code}/match/1/"
        for url in ("/history/", "/history/history.csv", f"/t/{first.code}/evening/"):
            assert client.get(url).status_code == 200
        assert client.get(f"/t/{first.code}/match/2/replay/").status_code == 200
        for page in ("", "seal/", "download.json", "replay/", "replay/steps.json?hand=0&seat=0"):
            assert client.get(match + page).status_code == (404 if "start" in damage else 200)
        assert "start" in damage or "only 1 of its 2 hands" in client.get(match).text
        assert first.code in rebuild()
        assert kept() == before
    assert [table.pk for table in Table.objects.all() if table.parked] == [first.id]
    deals = Tally.objects.filter(player=people[0], split=Tally.Split.ALL).aggregate(n=Sum("deals"))
    assert deals["n"] == (2 if "start" in damage else 3)
