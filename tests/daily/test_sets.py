"""Choosing a day's set, and its par."""

import random
from datetime import date

import pytest

from games.bots.players import Bots
from games.catalog import GAMES
from games.daily import attempts, background, choosing
from games.daily.models import DailySet
from games.engine.decisions import decisions
from games.engine.game import Match
from games.tables.flow import play
from tests.daily.days import begin
from tests.playing import finished_match


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_hand_is_thrown_in_even_if_everybody_passes(game):
    def passing(match, rng):
        return "pass" if "pass" in match.legal() else match.legal()[0]

    match = finished_match(game, random.Random(0), choosing.options(game), passing)
    assert [hand.result.scored for hand in match.hands] == [True] * 5


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_seat_has_choices_in_every_hand_and_takes_a_bid(game, seeded_secrets, monkeypatch):
    # The first visitor must not wait for the expert to be compiled.
    monkeypatch.setattr(Bots, "expert", property(lambda _: pytest.fail("The expert was loaded.")))
    for _ in range(3):
        *_, match = choosing.played_out(game, choosing.quick_choice(game), "club")
        assert min(len(list(decisions(match, 0, hand))) for hand in range(5)) >= 3
        assert [hand.result.maker for hand in match.hands].count(0) in (1, 2)


@pytest.mark.django_db
def test_a_set_cannot_be_told_from_its_day():
    drawn = []
    for _ in range(2):
        drawn.append(attempts.set_for(GAMES["euchre"], date(2027, 1, 1)).secret)
        DailySet.objects.all().delete()
    assert drawn[0] != drawn[1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_daily_bot_sees_the_same_whatever_the_score(game):
    deal = game.deal_out(game.pack)
    ahead = (3, 0, 3, 0) if game.seats == 4 else (4, -1, -1, -1, -1)
    level, lopsided = (
        Match.new(game, {"hands": hands}, 0, start).deal(deal).view(1)
        for hands, start in ((5, None), (1, ahead))
    )
    assert level != lopsided
    assert play.for_points(level) == play.for_points(lopsided)


def test_par_is_worked_out_again_for_a_new_expert_but_not_for_a_day_that_is_over(clock):
    past, current = (attempts.set_for(GAMES["euchre"], date(2027, 3, day)) for day in (9, 10))
    DailySet.objects.update(par=[9] * 5, par_version=0)
    background.work()
    past.refresh_from_db()
    current.refresh_from_db()
    assert past.par == [9] * 5
    assert [abs(gain) in (1, 2, 4) for gain in current.par] == [True] * 5


@pytest.mark.slow
def test_tomorrows_set_is_chosen_today_and_kept_out_of_sight(clock, client):
    begin(client)
    background.work()
    tomorrow = DailySet.objects.get(day=date(2027, 3, 11))
    assert choosing.worth_playing(tomorrow.rules, tomorrow.key, "expert")
    assert client.get(tomorrow.get_absolute_url()).status_code == 404
    assert client.post(f"{tomorrow.get_absolute_url()}practice/").status_code == 404
