"""Parties, playing bots meanwhile, the home page's offers, and people who are kept apart."""

import html
import re
from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.utils import timezone

from games.accounts import player_data
from games.catalog import GAMES
from games.matchmaking import matcher
from games.matchmaking.models import Avoidance, Ticket
from games.notifications.models import Destination, Notice, Wish
from games.tables import frames, store
from games.tables.flow import hosting, parties, play, seating
from games.tables.flow.kinds import PRIVATE
from games.tables.flow.state import Setup
from games.tables.models import Table
from games.web.refused import Refused
from tests.accounts.visitors import guest, log_in, member, who
from tests.matchmaking.test_queue import _no_limits, join, stay_connected, told, wait_long  # noqa: F401
from tests.rigging import guests

pytestmark = pytest.mark.django_db


def party(count, game="euchre", queue=True, **setup):
    people = guests(count)
    table = store.open_table(GAMES[game], PRIVATE, Setup(**setup), dict(enumerate(people)), None)
    stay_connected()
    return store.change(table.id, partial(parties.join, host=people[0].pk)) if queue else table


def public(game="euchre"):
    matcher.seat_those_ready(GAMES[game])
    return [store.load(one.pk) for one in Table.objects.filter(kind="public")]


def players(table):
    return [one.player for one in table.seats if one.player]


@pytest.mark.parametrize(
    ("game", "sizes", "singles", "rated"),
    [
        ("euchre", [2, 2], 0, True),
        ("euchre", [2], 2, True),
        ("euchre", [3], 1, False),
        ("sheepshead", [2, 3], 0, False),
        ("sheepshead", [2], 3, False),
    ],
)
def test_a_party_sits_together_and_is_rated_unless_friends_are_opponents(
    game, sizes, singles, rated
):
    waiting = [party(size, game) for size in sizes]
    for _ in range(singles):
        join(game)
    [table] = public(game)
    assert (len(table.present), table.played.rated) == (GAMES[game].seats, rated)
    for one in waiting:
        seats = sorted(map(table.seat_of, players(one)))
        assert not rated or seats in ([0, 2], [1, 3])
        assert frames.matched(store.load(one.id), players(one)[1]) == f"/t/{table.code}/"
        assert frames.matched(store.load(one.id), None) is None


def test_a_couple_takes_the_open_seats_of_another_only_as_partners():
    table, couple = party(2, queue=False), party(2)
    host = players(table)[0]
    store.change(table.id, lambda state: hosting.set_open(state, host, True))
    public()
    assert len(players(store.load(table.id))) == 2
    store.change(table.id, lambda state: hosting.swap(state, host, 1, 2))
    public()
    assert players(store.load(table.id))[1::2] == players(couple)


@pytest.mark.parametrize(
    "change",
    [
        lambda table: parties.leave(table, players(table)[0]),
        lambda table: seating.leave(table, players(table)[1]),
        lambda table: seating.sit(table, guests(1)[0].pk, "Late"),
        lambda table: hosting.set_up(table, players(table)[0], Setup(options={"target": 5})),
        play.start,
    ],
    ids=["asks to", "one leaves", "one comes", "rules change", "starts"],
)
def test_a_party_leaves_the_queue(change):
    assert store.change(party(2).id, change).arranged.party is None
    party(2)
    assert public() == []


def test_only_the_host_queues_and_only_under_a_preset_with_a_seat_to_spare():
    table = party(2, queue=False)
    with pytest.raises(Refused, match="Only the host"):
        parties.join(table, players(table)[1])
    with pytest.raises(Refused, match="preset"):
        party(2, options={"target": 5})
    with pytest.raises(Refused, match="no seat"):
        party(4)


def test_a_party_that_plays_meanwhile_is_asked():
    table = party(2)
    host = players(table)[0]
    store.change(table.id, lambda state: play.start(parties.join(state, host, playing=True)))
    party(2)
    assert public() == []
    assert store.load(table.id).arranged.party.asked_at
    store.change(table.id, partial(parties.join, host=host))
    assert len(public()) == 1


@pytest.mark.parametrize("answers", [True, False])
def test_someone_who_plays_bots_meanwhile_is_asked_and_holds_the_others_briefly(answers):
    ann = join()
    assert 'id="meanwhile"' in ann.get(ann.post("/queue/euchre/bots/").url).text
    assert "answer_in" not in told(ann)
    for _ in range(3):
        join()
    assert (public(), told(ann)["answer_in"] > 0) == ([], True)
    if answers:
        ann.post("/queue/euchre/", {"wait": "true"})
        assert public()[0].played.rated
    else:
        Ticket.objects.update(asked_at=timezone.now() - timedelta(seconds=21))
        public()
        wait_long()
        assert (told(ann), len(players(public()[0]))) == (None, 3)


def offers(client):
    return [
        html.unescape(one) for one in re.findall('formaction="(/queue/.*?)"', client.get("/").text)
    ]


def test_one_tap_joins_an_open_table_or_someone_who_waits():
    tables = [party(count, queue=False, options={"target": 5}) for count in (3, 1)]
    for table in tables:
        store.change(table.id, lambda state: hosting.set_open(state, players(state)[0], True))
    ann, bo, cy = join(preset="league", wait="true"), Client(), Client()
    assert tables[0].code not in bo.get("/").text
    _, emptier, waiting = offers(bo)
    bo.post(emptier)
    cy.post(waiting)
    assert (told(bo)["url"], told(ann)["found"]) == (f"/t/{tables[1].code}/", 2)


def test_those_who_asked_are_told_once_that_someone_waits():
    [listener] = guests(1)
    Wish.objects.create(player=listener, topic="waiting:euchre", label="x")
    Destination.objects.create(player=listener)
    join()
    assert not Notice.objects.exists()
    join(wait="true"), join(wait="true", preset="league")
    assert Notice.objects.get().title == "Someone is waiting to play Euchre"


def kept_apart():
    (ann, address), bo = guest(), Client()
    bo.post(f"{address}sit/", {"name": "Bo"})
    fields = {"table": address.split("/")[2], "person": frames.person(who(bo).pk)}
    for _ in range(2):
        assert ann.post("/queue/avoided/", fields).status_code == 302
    return ann, bo


def test_never_seat_me_with_holds_both_ways_and_shows_nothing():
    ann, bo = kept_apart()
    for one in (ann, bo):
        one.post("/queue/euchre/", {"wait": "true"})
    assert (told(bo)["waiting"], told(bo)["found"], offers(bo)) == (1, 1, [])
    join(), join()
    assert public() == []
    ann.post("/queue/euchre/")
    bo.post("/queue/euchre/")
    wait_long()
    stay_connected()
    wait_long()
    assert told(ann)["url"] != told(bo)["url"]


def test_it_holds_at_an_open_table_and_through_a_login_until_it_is_lifted():
    ann, bo = kept_apart()
    table, account = Table.objects.get(), member("Robert")[1]
    bo.post(f"{table.get_absolute_url()}leave/")
    log_in(bo, "Robert")
    store.change(table.pk, lambda state: hosting.set_open(state, who(ann).pk, True))
    stay_connected()
    bo.post("/queue/euchre/")
    assert told(bo)["type"] == "waiting"
    assert player_data.gather(who(ann))["never_seated_with"] == ["Robert"]
    assert player_data.gather(account)["never_seated_with"] == []
    assert "Robert" in ann.get("/queue/avoided/").text
    ann.post("/queue/avoided/", {"person": frames.person(account.pk), "yes": "false"})
    public()
    assert told(bo)["type"] == "matched"


def test_deleting_an_account_takes_it_off_every_list():
    _, bo = kept_apart()
    player_data.erase(who(bo))
    assert not Avoidance.objects.exists()
