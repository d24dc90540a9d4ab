"""A crowd of sockets shares its reads, and each gets what it would have got alone."""

import asyncio
import threading
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.accounts.guests import Banned
from games.catalog import GAMES
from games.tables import parking, store
from games.tables.flow import play
from games.tables.live import arrivals
from games.tables.live.database import Database
from games.tables.live.identity import identify, identify_all
from games.tables.live.shared_read import MOST_AT_ONCE, SharedRead
from games.tables.live.tasks import Tasks
from games.tables.models import Move, Table
from tests.accounts.visitors import ban, guest, member, who
from tests.rigging import guests, new_table

pytestmark = pytest.mark.django_db


def after_moves(game, moves):
    table = new_table(GAMES[game], guests(4))
    for _ in range(moves):
        table = store.change(
            table.id, lambda now: play.move(now, now.match.legal()[0], by_bot=True)
        )
    return table


def cookie(client):
    return f"sessionid={client.cookies['sessionid'].value}"


def test_many_tables_take_no_more_statements_than_one(django_assert_num_queries):
    tables = [after_moves(game, moves) for game in GAMES for moves in (0, 2, 5)]
    with django_assert_num_queries(5):
        assert store.load(tables[1].id) == tables[1]
    with django_assert_num_queries(5):
        assert store.load_all([table.id for table in tables]) == tables


def test_a_damaged_or_missing_table_spoils_nothing_for_the_others():
    first, damaged, last = (after_moves("euchre", 3) for _ in range(3))
    Move.objects.filter(table_id=damaged.id, seq=damaged.seq).update(action="play ZZ")
    loaded = store.load_all([first.id, damaged.id, last.id + 1, last.id])
    assert (loaded[0], loaded[3]) == (first, last)
    assert [type(one) for one in loaded[1:3]] == [parking.Parked, Table.DoesNotExist]
    assert list(Table.objects.exclude(parked=None).values_list("pk", flat=True)) == [damaged.id]


def test_a_crowd_is_identified_as_each_of_them_would_be(django_assert_num_queries):
    ann, banned, expired, gone = (guest(name)[0] for name in ("Ann", "Bo", "Cy", "Di"))
    eve, (changed, account) = member("Eve")[0], member("Flo")
    ban(who(banned))
    Session.objects.filter(pk=expired.session.session_key).update(
        expire_date=timezone.now() - timedelta(seconds=1)
    )
    Session.objects.filter(pk=gone.session.session_key).delete()
    account.set_password("another one altogether")
    account.save()
    known = [cookie(ann), cookie(eve), cookie(ann)]
    strangers = [
        *map(cookie, (expired, gone, changed)),
        "",
        "sessionid=x",
        'sessionid="a\\000bcdefgh"',
    ]

    *found, refused = identify_all([*known, *strangers, cookie(banned)])
    assert found == [*map(identify, known), *[None] * len(strangers)]
    assert [one.player for one in found[:3]] == [who(one).pk for one in (ann, eve, ann)]
    assert isinstance(refused, Banned)
    with django_assert_num_queries(2):
        identify_all(known)


def test_a_socket_for_no_table_is_refused_alone():
    table = after_moves("euchre", 1)
    nowhere, found = arrivals.find_all([("nowhere", ""), (table.code, "")])
    assert isinstance(nowhere, Table.DoesNotExist)
    assert found == (table.id, table.seq, 0, None)


def test_those_who_ask_during_a_read_share_the_next():
    batches, reading, go_on = [], threading.Event(), threading.Event()

    def halves(numbers):
        batches.append(len(numbers))
        reading.set()
        go_on.wait(30)
        if -1 in numbers:
            raise OSError
        return [ValueError() if number % 2 else number // 2 for number in numbers]

    async def crowd():
        read = SharedRead(Database(), Tasks(), halves)
        first = asyncio.ensure_future(read(-1))
        await asyncio.to_thread(reading.wait, 30)
        leaver, *rest = (asyncio.ensure_future(read(n)) for n in range(MOST_AT_ONCE + 2))
        await asyncio.sleep(0)
        leaver.cancel()
        go_on.set()
        return await asyncio.gather(first, *rest, return_exceptions=True)

    failed, *answers = asyncio.run(crowd())
    assert batches == [1, MOST_AT_ONCE, 2]
    assert isinstance(failed, OSError)
    assert {type(answer) for answer in answers[::2]} == {ValueError}
    assert answers[1::2] == list(range(1, MOST_AT_ONCE // 2 + 1))


def test_catching_up_on_moves_and_a_deal_gives_what_reading_afresh_does(django_assert_num_queries):
    def next_step(now):
        if now.match.needs_deal:
            return play.deal(now)
        return play.move(now, now.match.legal()[0], by_bot=True)

    behind = table = after_moves("sheepshead", 1)
    while len(table.match.hands) < 2:
        table = store.change(table.id, next_step)
    with django_assert_num_queries(2):
        assert store.catch_up(behind) == table
        assert store.catch_up(table) is table
