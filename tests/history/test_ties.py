"""A match that ends level is a tie, and a win for nobody."""

import random

import pytest
from django.core.management import call_command
from django.db import transaction
from django.db.models import F

from games.engine.euchre import EUCHRE
from games.history.models import Evening, MatchResult, PlayerResult, Rating, Tally
from games.tables import store
from games.tables.flow import kinds, play, seating
from games.tables.flow.attendance import Attendance
from games.tables.flow.plan import MatchPlan
from games.tables.models import Move
from tests.history.tables import books, change, played, rebuild
from tests.rigging import guests, new_table, play_on

EVERYTHING = (MatchResult, PlayerResult, Tally, Rating, Evening)


def tied(people, kind=kinds.PRIVATE):
    """One hand, whose losers begin as far ahead as its winners will score."""
    table = new_table(
        EUCHRE, people, kind, start=False, options={"hands": 1, "stick_the_dealer": True}
    )
    plan = MatchPlan(secret=bytes(32))
    trial = play.start(store.load(table.id), plan)
    rng = random.Random(1)
    while not trial.match.winners:
        trial = play.move(trial, rng.choice(trial.match.legal()), by_bot=False)
    actions = tuple(turn.action for turn in trial.match.hand.turns)
    start = (*trial.match.scores[1:], trial.match.scores[0])
    return change(table, play.start, MatchPlan(secret=bytes(32), start=start, actions=(actions,)))


@pytest.mark.django_db
def test_every_page_and_file_calls_it_a_tie(client):
    table = tied(people := guests(4))
    assert table.match.winners == (0, 1, 2, 3)
    client.force_login(people[0])
    history, here = client.get("/history/").text, f"/t/{table.code}/"
    assert ">Tied</span>" in history
    assert "0 <small>of 1, 1 tied</small>" in history
    assert '"Tied"' in client.get("/history/history.csv").text
    assert "<h1>A tie</h1>" in client.get(f"{here}match/1/").text
    assert client.get(f"{here}evening/").text.count("0 of 1, 1 tied") == 4
    assert [one["total"] for one in client.get(f"{here}tally.json").json()["people"]] == [0] * 4
    live = books(EVERYTHING)
    rebuild()
    assert books(EVERYTHING) == live


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_an_upgrade_recounts_ties_and_leavers_and_gives_tables_their_evenings(rng, monkeypatch):
    people = guests(4)
    left = new_table(EUCHRE, people, options={"hands": 3})
    with monkeypatch.context() as as_released:
        as_released.setattr(Attendance, "is_gone", lambda *_: False)
        play_on(change(left, seating.leave, people[2].pk), rng)
    assert people[2].results.get().hands == 3
    tied(people), tied(people, kinds.PUBLIC), tied(people[:1], kinds.BOTS)
    played(people[:3], rng, hands=3)
    damaged = played(people, rng, hands=1)
    lost = Evening.objects.get(table=damaged.id)
    wins = {player: line.wins for player, line in lost.count.people.items()}
    with transaction.atomic():
        rebuild()
        Evening.objects.filter(table=damaged.id).delete()
        afresh = books(EVERYTHING)
        transaction.set_rollback(True)
    Move.objects.filter(table=damaged.id, seq=4).delete()

    # As a release counted them.
    Tally.objects.update(wins=F("wins") + F("ties"))
    level = [one for one in MatchResult.objects.all() if one.is_tie]
    PlayerResult.objects.filter(result__in=level).update(wins=1)
    assert Rating.objects.update(wins=1) == 4
    call_command("migrate", "history", "0005", verbosity=0)
    call_command("migrate", verbosity=0)

    found = Evening.objects.get(table=damaged.id)
    assert {player: line.wins for player, line in found.count.people.items()} == wins
    found.delete()
    assert people[2].results.get(result__table=left.id).hands == 0
    assert books(EVERYTHING) == afresh
