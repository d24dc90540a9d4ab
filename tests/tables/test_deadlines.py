import random
from datetime import timedelta

import pytest
from django.utils import timezone

from games.catalog import GAMES
from games.tables import store
from games.tables.flow import deadlines, kinds, play, seating
from tests.bots.sheepshead.positions import match_after
from tests.rigging import guests, move, new_table, play_on

pytestmark = pytest.mark.django_db
LONG_AGO = timezone.now() - timedelta(days=1)


def test_a_bots_pause_is_the_same_whether_or_not_its_play_is_forced():
    rng, pauses = random.Random(1), {True: set(), False: set()}
    table = new_table(GAMES["sheepshead"], guests(1), kinds.BOTS, options={"hands": 12})
    while table.playing:
        action = None if table.match.needs_deal else rng.choice(table.match.legal())
        table = play.deal(table) if action is None else move(table, action)
        if deadlines.waiting_for(table) == deadlines.Due.BOT and table.match.hand.trick:
            pauses[len(table.match.legal()) == 1].add(deadlines.seconds(table))
    assert pauses[True] == pauses[False] == {deadlines.BOT_PAUSE}


def test_the_pause_before_a_recrack_does_not_tell_who_the_partner_is():
    said, rules = "pick, bury TC TS, call AH, crack, pass", {"cracking": True}
    match = match_after(said, {0: "TC TS", 3: "AH"}, partner_recrack=True, **rules)
    asked = []
    while match.hand.phase == "recrack":
        asked.append((len(match.legal()), deadlines.pause(match)))
        match = match.act("pass")
    assert asked == [(choices, deadlines.BOT_PAUSE) for choices in (1, 2, 1)]


def test_there_is_no_deadline_on_a_person_without_a_clock():
    table = new_table(GAMES["euchre"], guests(4))
    assert table.due_at is None
    table = play_on(table, random.Random(2), lambda now: now.match.needs_deal)
    assert deadlines.waiting_for(table) == deadlines.Due.DEAL


def test_someone_elses_coming_and_going_does_not_wind_the_clock():
    table = new_table(GAMES["euchre"], guests(4), clock=30)
    other = table.seats[table.match.to_act - 1].player
    assert store.change(table.id, lambda now: seating.leave(now, other)).due_at == table.due_at


@pytest.mark.parametrize(
    ("late_by", "serving_since", "status"),
    [
        (0.1, LONG_AGO, "away"),
        (0.1, None, "here"),
        (60, LONG_AGO, "here"),
    ],
    ids=["in good time", "restarted during the turn", "nobody was serving"],
)
def test_a_clock_costs_the_turn_only_if_the_site_was_up(late_by, serving_since, status):
    table = new_table(GAMES["euchre"], guests(4), clock=30)
    since = serving_since or timezone.now() - timedelta(seconds=10)
    table = table.changing(due_at=timezone.now() - timedelta(seconds=late_by))
    after = deadlines.apply(table, lambda now: deadlines.clock_ran_out(now, since), store.moment())
    assert after.seats[table.match.to_act].status == status
    assert (after.due_at > timezone.now() + timedelta(seconds=20)) == (status == "here")
