"""Grading in the background: for whom, in what order, and what becomes of the data."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from cardsite import pruning
from games.accounts import player_data
from games.accounts.models import Player
from games.bots.players import VERSION
from games.bots.sheepshead.club import too_thin_to_pick
from games.coaching import background, grading
from games.coaching.models import Coaching, GradedHand, Mistake
from games.history.models import Review
from games.tables import endings
from games.tables.flow import kinds
from tests.coaching.players import LOSS, coach, first_is_a_mistake, play, take_turns
from tests.grading import plain_grade
from tests.history.tables import played
from tests.rigging import guests

PAGE = "/history/progress/sheepshead/"


def test_nothing_is_graded_until_it_is_asked_for_and_then_progress_is_shown(client, me):
    play(me, 3)
    endings.announce()
    assert "Grade my 3 hands" in client.get(PAGE).text
    assert (background.take_turn(), client.post(f"{PAGE}grading.json").status_code) == (None, 404)
    for _ in range(2):
        assert client.post(f"{PAGE}grade/").url == PAGE
    assert "0 of 3" in client.get(PAGE).text
    done = []

    def grade(bots, decision):
        done.append(client.post(f"{PAGE}grading.json").json()["done"])
        return first_is_a_mistake(bots, decision)

    take_turns(grade)
    assert sorted(set(done)) == [0, 1, 2]
    assert client.post(f"{PAGE}grading.json").json() == {"done": 3, "total": 3}
    assert "Grading your hands" not in client.get(PAGE).text


def test_the_real_expert_grades_a_hand_as_its_review_shows_it(client, me):
    table = play(me, 1)
    client.post(f"{PAGE}grade/")
    while background.take_turn():
        pass
    url = f"/t/{table.code}/match/1/replay/review.json?seat=0"
    clear = [one for one in client.get(url).json()["hands"]["0"] if one["clear"]]
    assert clear
    assert [one.loss for one in Mistake.objects.order_by("action")] == [g["loss"] for g in clear]
    losses = GradedHand.objects.get().figures["losses"]
    assert sum(losses.values()) == pytest.approx(sum(one["loss"] for one in clear))


def test_the_expert_is_not_said_to_pick_hands_that_it_always_passes(me):
    thin = []

    def picking_pays(_, decision):
        view = decision.view
        if "pass" in view.legal:
            thin.append(too_thin_to_pick(view))
        return replace(plain_grade(decision), best="pick")

    play(me, 8)
    hands = coach(me, grade=picking_pays).hands.all()
    assert {*thin} == {True, False}
    assert sum(hand.figures["expert_takes"] for hand in hands) == thin.count(False)


def test_players_take_turns_with_their_latest_hands_first(me):
    [other] = guests(1)
    for player, hands in ((me, 4), (other, 2)):
        play(player, hands)
        Coaching.objects.create(player=player, game="sheepshead", due_at=timezone.now())
    take_turns()
    order = GradedHand.objects.order_by("pk").values_list("coaching__player", "hand")
    mine, theirs = me.pk, other.pk
    assert list(order) == [(mine, 3), (theirs, 1), (mine, 2), (theirs, 0), (mine, 1), (mine, 0)]


def test_grading_goes_only_so_far_back_and_later_matches_follow_unasked(me, monkeypatch):
    monkeypatch.setattr(grading, "MOST_HANDS", 2)
    play(me, 3)
    coaching = coach(me)
    assert sorted(coaching.hands.values_list("hand", flat=True)) == [1, 2]
    play(me, 1)
    endings.announce()
    take_turns()
    assert coaching.hands.count() == 3


def test_a_hand_sat_out_does_not_count(me):
    play(me, 6, seats=6)
    assert list(coach(me).counted_hands().values_list("size", flat=True)) == [5] * 5


def test_a_failed_hand_holds_up_no_other_and_can_be_tried_again(client, me, monkeypatch):
    def fails(bots, decision):
        return 1 / 0 if decision.hand == 1 else first_is_a_mistake(bots, decision)

    play(me, 2)
    client.post(f"{PAGE}grade/")
    monkeypatch.setattr("games.bots.runner.grade", fails)
    while background.take_turn() is not None:
        pass
    assert "1 hand could not be graded" in client.get(PAGE).text
    client.post(f"{PAGE}grade/")
    take_turns()
    assert Coaching.objects.get().counted_hands().count() == 2


def test_older_bots_grades_are_made_again_and_what_was_learned_stays(client, me):
    play(me, 2)
    coaching, day = coach(me), timezone.localdate() + timedelta(days=1)
    Mistake.objects.update(right_on=day)
    for model in (GradedHand, Review):
        model.objects.update(version=VERSION - 1)
    assert not coaching.mistakes().exists()
    assert client.post(f"{PAGE}grading.json").json() == {"done": 0, "total": 2}
    take_turns()
    assert set(coaching.mistakes().values_list("right_on", flat=True)) == {day}


def test_stopping_in_the_middle_of_a_hand_leaves_nothing(client, me):
    def grade(bots, decision):
        client.post(f"{PAGE}stop/")
        return first_is_a_mistake(bots, decision)

    play(me, 2)
    coach(me, grade=grade)
    assert not any(model.objects.exists() for model in (Coaching, GradedHand, Mistake))


def test_logging_in_brings_the_grades_along_but_for_a_table_where_both_sat(me):
    account = Player.objects.create(username="ann", name="Ann")
    play(me, 2)
    play(account, 1)
    played([me, account], random.Random(0), play(me, 1).match.game, kinds.PRIVATE, hands=1)
    coach(me)
    coach(account)
    player_data.merge(me, account)
    coaching = Coaching.objects.get()
    assert (coaching.player, coaching.hands.count()) == (account, 5)
    assert grading.progress(coaching) == (5, [])


def test_the_download_has_the_figures_and_deleting_the_account_removes_them(me):
    table = play(me, 1)
    coach(me)
    [hand] = player_data.gather(me)["coaching"][0]["hands"]
    assert (hand["table"], hand["mistakes"][0]["loss"]) == (table.code, LOSS)
    player_data.erase(me)
    assert not any(model.objects.exists() for model in (Coaching, GradedHand, Mistake))


def test_asking_with_no_hands_keeps_no_guest_from_being_pruned(client, me):
    [regular] = guests(1)
    play(regular, 1)
    coach(regular)
    for visitor in (client, Client()):
        assert "not finished a hand" in visitor.post(f"{PAGE}grade/", follow=True).text
    assert pruning.prune(timezone.now() + timedelta(days=1)).guests == 1
    assert GradedHand.objects.get().coaching.player == regular
