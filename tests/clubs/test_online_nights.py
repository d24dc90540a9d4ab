import random
from datetime import timedelta
from functools import partial
from unittest import mock

import pytest
from django.utils import timezone

from cardsite import pruning
from games.accounts import player_data
from games.accounts.models import Player
from games.clubs.models import Night, ScoreEntry
from games.tables import endings, store
from games.tables.flow import deadlines, requests, seating
from games.tables.models import Table
from tests.clubs.nights import NAMES, Visitor, open_night
from tests.rigging import play_on

pytestmark = pytest.mark.django_db


def online_night(people, game="euchre", **fields):
    organiser = open_night(0, game, where="online", **{"hands": 2} | fields)
    joined = [organiser.joined_by(name) for name in NAMES[:people]]
    organiser.do("draw/")
    return organiser, {one.night["you"]: one for one in joined}


def at(table):
    return store.load(Table.objects.get(code=table["url"].split("/")[2]).pk)


def test_tables_are_dealt_at_once_and_their_scores_come_back_once():
    organiser, people = online_night(5, loners="on")
    ended = []
    for table in organiser.tables:
        assert [one.player for one in at(table).seats] == [
            one and people[one].player.pk for one in table["seats"]
        ]
        assert organiser.url in organiser.get(table["url"]).text
        ended.append(list(play_on(at(table), random.Random(1)).match.scores))
    endings.announce()
    assert ScoreEntry.objects.count() == 2
    assert [table["scores"] for table in organiser.tables] == ended
    organiser.do("draw/")
    assert ScoreEntry.objects.count() == 2


def test_the_organiser_may_choose_byes():
    organiser, _ = online_night(5, byes="on")
    assert len(organiser.tables) == len(organiser.night["rounds"][0]["byes"]) == 1


def test_sheepshead_plays_whole_turns_of_the_deal():
    organiser, _ = online_night(11, "sheepshead", hands=5, preset="tavern")
    options = [at(table).match.options for table in organiser.tables]
    assert [(one.seats, one.hands, one.all_pass) for one in options] == [
        (6, 6, "leaster"),
        (5, 5, "leaster"),
    ]


def test_a_draw_that_died_half_way_is_finished_by_the_next_look():
    organiser = open_night(13, where="online")
    dying = mock.Mock(wraps=store.open_table, side_effect=[*[mock.DEFAULT] * 3, SystemError])
    with mock.patch.object(store, "open_table", dying), pytest.raises(SystemError):
        organiser.post("draw/")
    assert Table.objects.count() == 3
    assert all(table["url"] for table in organiser.tables)
    assert Table.objects.count() == 4


def test_calling_time_stops_a_table_after_the_hand():
    organiser, _ = online_night(4, hands=8)
    organiser.do("time/", round=1)
    assert play_on(at(organiser.tables[0]), random.Random(1)).match.hands_scored == 1
    assert organiser.tables[0]["scores"]


def test_the_organiser_sees_who_holds_a_table_up_and_stands_a_bot_in():
    organiser, _ = online_night(4)
    (table,) = organiser.tables
    seat, names = at(table).match.to_act, {n: name for name, n in organiser.ids.items()}
    Table.objects.update(updated_at=timezone.now() - timedelta(minutes=2))
    slow = table["seats"][seat]
    assert f"Waiting 2 minutes for <b><bdi>{names[slow]}" in organiser.get().text
    organiser.do("stand-in/", person=slow)
    assert at(table).seats[seat].played_by_bot
    assert f"A bot plays for {names[slow]}" in organiser.get().text


def test_a_table_that_everyone_has_left_is_played_out():
    organiser, people = online_night(2)
    (table,) = organiser.tables
    for one in people.values():
        store.change(at(table).id, partial(seating.leave, player=one.player.pk))
    between_hands = play_on(at(table), random.Random(1), lambda now: now.match.needs_deal)
    assert deadlines.waiting_for(between_hands) == deadlines.Due.DEAL


def test_players_cannot_enter_an_online_score():
    _, people = online_night(4)
    anyone = next(iter(people.values()))
    assert anyone.post("score/", round=1, table=1, scores="9,0,9,0").status_code == 403


def test_someone_listed_takes_over_from_the_bot_when_they_come():
    organiser = open_night(4, where="online")
    organiser.do("draw/")
    ann = organiser.joined_by("Ann")
    (table,) = organiser.tables
    assert at(table).cards_of(ann.player.pk) == table["seats"].index(ann.night["you"])


def test_a_latecomer_can_have_a_bots_seat():
    organiser, _ = online_night(3)
    late = organiser.joined_by("Late")
    organiser.do(f"people/{late.night['you']}/", do="seat")
    (table,) = organiser.tables
    assert at(table).cards_of(late.player.pk) == table["seats"].index(late.night["you"])


def test_a_swap_deals_both_tables_again_and_taking_back_closes_them():
    organiser, people = online_night(8)
    before = organiser.tables
    a, b = before[0]["seats"][0], before[1]["seats"][0]
    organiser.do(f"people/{a}/", do="swap", other=b)
    endings.announce()
    after = organiser.tables
    assert all(at(table).closed for table in before)
    assert [table["scores"] for table in after] == [None, None]
    assert at(after[1]).seat_of(people[a].player.pk) == 0
    organiser.do("take-back/")
    assert all(at(table).closed for table in after)


@pytest.mark.parametrize("joined_again", [False, True])
def test_a_seat_claimed_at_the_table_moves_the_person_and_leaves_no_double(joined_again):
    organiser, people = online_night(4)
    (table,) = organiser.tables
    person, neighbour = table["seats"][0], people[table["seats"][1]].player.pk
    laptop = organiser.joined_by("Me again") if joined_again else Visitor(organiser.url)
    laptop.do(table["url"] + "ask/", seat=0)
    (request,) = at(table).arranged.requests
    yes = partial(requests.answer, player=neighbour, number=request.id, yes=True, connected=())
    store.change(at(table).id, yes)

    assert laptop.night["you"] == person
    assert len(organiser.ids) == 4
    assert at(table).cards_of(laptop.player.pk) == 0


def test_a_claim_by_someone_drawn_twice_gives_their_second_seat_to_a_bot():
    organiser, people = online_night(8)
    first, second = organiser.tables
    laptop, neighbour = people[second["seats"][0]], people[first["seats"][1]].player.pk
    laptop.do(first["url"] + "ask/", seat=0)
    (request,) = at(first).arranged.requests
    yes = partial(requests.answer, player=neighbour, number=request.id, yes=True, connected=())
    store.change(at(first).id, yes)
    assert laptop.night["you"] == first["seats"][0]
    assert (at(first).cards_of(laptop.player.pk), at(second).seats[0].status) == (0, "bot")


def test_a_device_that_the_organiser_lets_in_gets_the_seat():
    organiser, people = online_night(4)
    ann, laptop = organiser.ids["Ann"], Visitor(organiser.url)
    laptop.do("join/", name="Ann", same="true")
    organiser.do("claim/", yes=ann)
    (table,) = organiser.tables
    assert at(table).cards_of(laptop.player.pk) == table["seats"].index(ann)
    assert at(table).seat_of(people[ann].player.pk) is None


def test_logging_in_keeps_the_place_and_the_seat():
    organiser, people = online_night(4)
    person, guest = next(iter(people.items()))
    phone = Visitor(organiser.url)
    account = phone.log_in("Annabel")
    player_data.merge(guest.player, account)
    player_data.merge(organiser.player, account)
    assert phone.night["you"] == person
    assert at(phone.tables[0]).seat_of(account.pk) is not None
    phone.do("time/")


def test_prune_takes_nothing_that_a_night_counts():
    organiser, _ = online_night(4)
    store.change(at(organiser.tables[0]).id, seating.close)
    before, guests = organiser.night, Player.objects.count()
    open_night()
    later = timezone.now() + timedelta(days=2)

    assert pruning.dry_run(later).nights == 1
    pruned = pruning.prune(later)
    assert (pruned.tables, pruned.nights, pruned.guests) == (0, 1, 1)
    assert (organiser.night, Player.objects.count()) == (before, guests)
    assert Night.objects.count() == 1
