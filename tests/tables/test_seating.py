"""Who sits where, through the stored write path."""

import random
from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.catalog import GAMES
from games.tables import frames, log, store, upkeep
from games.tables.flow import ending, hosting, kinds, play, requests, seating, waiting
from games.tables.models import Ending, Seat, Table
from games.web.refused import Refused
from tests.rigging import guests, new_table, play_on

pytestmark = pytest.mark.django_db
EUCHRE = GAMES["euchre"]


def do(table, change, *args):
    """Store the change, and check that reading the table back gives the same."""
    changed = store.change(table.id, lambda now: change(now, *args))
    assert changed == store.load(table.id) == store.catch_up(table)
    return changed


def statuses(table):
    return " ".join(sitter.status for sitter in table.seats)


@pytest.fixture
def ann_and_bo():
    ann, bo = guests(2)
    table = new_table(EUCHRE, [ann], start=False, options={"hands": 2})
    return do(table, seating.sit, bo.pk, str(bo)), ann.pk, bo.pk


def test_people_choose_seats_and_the_host_stays_host(ann_and_bo):
    table, ann, bo = ann_and_bo
    table = do(table, seating.change_seat, ann, 3)
    assert (table.seat_of(ann), table.host) == (3, 3)
    with pytest.raises(Refused, match="has that seat"):
        do(table, seating.change_seat, bo, 3)
    assert do(table, seating.sit, bo, "Bo") == table


def test_a_full_table_refuses_a_fifth():
    *four, fifth = guests(5)
    with pytest.raises(Refused, match="Every seat"):
        do(new_table(EUCHRE, four, start=False), seating.sit, fifth.pk, "Eve")


def test_hosting_passes_on_and_the_last_to_leave_closes_the_table(ann_and_bo):
    table, ann, bo = ann_and_bo
    table = do(table, seating.leave, ann, [1])
    assert (table.host, statuses(table)) == (1, "empty here empty empty")
    table = do(table, seating.leave, bo)
    assert (table.status, table.short_code) == ("closed", None)


def test_a_bot_stands_in_for_a_leaver_who_may_come_back(ann_and_bo):
    table, _, bo = ann_and_bo
    table = do(do(table, play.start), seating.leave, bo)
    assert statuses(table) == "here left bot bot"
    assert frames.room(table, 0)["seats"][1]["bot"]
    table = play_on(table, random.Random(1), lambda now: now.match.hands_scored)
    assert table.played.stand_ins[-1] == {1}
    assert statuses(do(table, seating.come_back, bo)) == "here here bot bot"


def test_a_late_arrival_sees_no_cards_until_the_next_deal():
    first, late = guests(2)
    table = new_table(EUCHRE, [first], kinds.PUBLIC, clock=30, options={"hands": 3})
    table = do(table, seating.fill_open_seat, late.pk, str(late))
    assert table.cards_of(late.pk) is None
    table = play_on(table, random.Random(2), lambda now: len(now.match.hands) == 2)
    assert table.cards_of(late.pk) == 1
    assert [lineup[1].player for lineup in table.played.lineups] == [None, late.pk]
    assert not table.played.rated


def test_a_rated_match_goes_on_when_everyone_has_left():
    players = guests(4)
    table = new_table(EUCHRE, players, kinds.PUBLIC, clock=30)
    for player in players:
        table = do(table, seating.leave, player.pk)
    assert (table.playing, table.played.rated, table.due_at is not None) == (True, True, True)


def test_a_guest_who_logs_in_keeps_the_seat_and_the_hands_played(ann_and_bo):
    table, _, bo = ann_and_bo
    table = do(table, play.start)
    account = Player.objects.create(username="Bonnie")
    accounts.guest_merged.send(Player, guest=Player.objects.get(pk=bo), account=account)
    table = store.catch_up(table)
    assert (table.seat_of(account.pk), table.seat_of(bo)) == (1, None)
    assert table.played.lineups[0][1].player == account.pk


def test_a_stale_change_loses_the_race_and_stores_nothing(ann_and_bo):
    table, ann, _ = ann_and_bo
    won = do(table, hosting.add_bot, ann, 2)
    assert store.commit([(table, hosting.add_bot(table, ann, 3))]) == [False]
    assert store.load(table.id) == won


def test_abandoned_tables_close_but_not_one_with_somebody_connected():
    make = partial(new_table, EUCHRE, guests(1))
    public, watched, bots = make(kinds.PUBLIC), make(kinds.PUBLIC), make(kinds.BOTS)
    long_ago = timezone.now() - timedelta(days=2)
    Table.objects.update(updated_at=long_ago)
    Seat.objects.exclude(table=watched.id, number=0).update(present_until=long_ago)
    assert upkeep.close_abandoned() == 1
    assert [store.load(one.id).closed for one in (public, watched, bots)] == [True, False, False]


def claim(table, player, seat):
    table = do(table, requests.ask, player.pk, str(player), True, seat)
    request = table.arranged.requests[0].id
    return do(table, requests.answer, table.seats[0].player, request, True, [0])


def test_a_guest_whose_seat_was_claimed_can_still_sit_as_someone_else(ann_and_bo):
    (table, ann, bo), (again,) = ann_and_bo, guests(1)
    table = do(
        claim(do(table, play.start), again, 1), seating.sit, bo, str(Player.objects.get(pk=bo)), 2
    )
    table = play_on(table, random.Random(1), lambda now: len(now.match.hands) == 2)
    assert table == store.load(table.id)
    dealt = [[one.player for one in lineup] for lineup in table.played.lineups]
    assert dealt == [[ann, again.pk, None, None], [ann, again.pk, bo, None]]


def test_arrangements_are_stored_and_a_deleted_player_leaves_no_request(ann_and_bo):
    (table, ann, bo), (late,) = ann_and_bo, guests(1)
    table = do(table, partial(hosting.adjust, title="Friday", watchers_write=True), ann)
    table = do(do(table, waiting.nudge, bo), hosting.set_size, ann, 3)
    table = do(table, requests.ask, late.pk, str(late), True, None)
    assert Table.objects.get().title_for(ann) == "Friday"
    accounts.player_deleted.send(Player, player=late)
    assert store.load(table.id).arranged.requests == ()


@pytest.mark.parametrize(
    ("changes", "results"),
    [
        ([(ending.abandon,)], ["abandoned"]),
        ([(hosting.set_size, 3), (lambda table, _: play.deal(table),)], ["finished", "playing"]),
    ],
)
def test_a_match_that_is_cut_short_ends_once(ann_and_bo, changes, results):
    table, ann, _ = ann_and_bo
    table = play_on(do(table, play.start), random.Random(1), lambda now: now.match.hands_scored)
    for change, *args in changes:
        table = do(table, change, ann, *args)
    row = Table.objects.get()
    assert [result.status for result in row.results.order_by("number")] == results
    assert [one.number for one in Ending.objects.all()] == [1]
    assert log.read_match(row, 1).match.hands_scored == 1
