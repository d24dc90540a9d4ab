"""Every route, walked as each kind of visitor, while a private table is in its second hand."""

import random
import re

import pytest
from django.db import connection, transaction
from django.test import Client
from django.urls import get_resolver

from games.accounts.models import Player
from games.catalog import GAMES
from games.tables import store
from games.tables.flow.entries import DEAL
from games.tables.models import Move
from tests.rigging import guests, new_table, play_on

pytestmark = pytest.mark.django_db
# Whoever sits at the table comes closest to its secrets.
VISITORS = (
    "other seat",
    *(pytest.param(who, marks=pytest.mark.slow) for who in ("stranger", "guest", "banned")),
)
# All else under a table's address is for those who sit there.
OPEN_TO_THE_LINK = ("", "qr.svg", "sit/", "leave/", "watch/", "when/", "when/board/", "when/in/")
FOR_THE_HOST = ("setup/", "start/")
# Asks for the host's seat, and for the hand in play with all cards open.
PRYING = {"seat": "0", "hand": "1", "open": "1"}
CANNOT_WRITE = {"SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK"}
# One for every visit, since each new client sets up the middleware again.
WALKER = Client()


def patterns(resolver, prefix=""):
    for entry in resolver.url_patterns:
        route = prefix + str(entry.pattern).strip("^$")
        if hasattr(entry, "url_patterns"):
            yield from patterns(entry, route)
        else:
            yield route


def paths(table):
    values = {"code": table.code, "game": "euchre", "suffix": "json", "slug": "nothing"}
    values |= {"pk": table.seats[0].player, "object_id": table.id, "app_label": "tables"}

    def fill(part):
        return str(values.get(part[1] or part[2], 1))

    return [
        "/" + re.sub(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>", fill, route)
        for route in patterns(get_resolver())
    ]


@pytest.fixture
def table(settings):
    settings.RATE_LIMITS = False
    dealt = new_table(GAMES["euchre"], guests(4))
    return play_on(dealt, random.Random(0), lambda now: len(now.match.hands) == 2)


def cookies_of(who, table):
    client = Client()
    if who != "stranger":
        player = guests(1)[0] if who == "guest" else Player.objects.get(pk=table.seats[1].player)
        client.force_login(player)
        Player.objects.filter(pk=player.pk).update(is_active=who != "banned")
    return client.cookies.output(attrs=[], header="", sep=";").strip()


def visit(method, path, cookies, table):
    """The response and the table after it. Whatever it did is then undone."""
    verbs = set()

    def note_verb(execute, sql, *rest):
        verbs.add(sql.split(maxsplit=1)[0])
        return execute(sql, *rest)

    with transaction.atomic():
        form = PRYING if method == "get" or path.endswith("/sit/") else {"target": "7"}
        WALKER.cookies.clear()
        with connection.execute_wrapper(note_verb):
            response = getattr(WALKER, method)(path, form, headers={"Cookie": cookies})
        # Loading a table costs more than most pages do.
        after = table if verbs <= CANNOT_WRITE else store.load(table.id)
        transaction.set_rollback(True)
    return response, after


@pytest.mark.parametrize("who", VISITORS)
def test_nobody_gets_more_than_their_place_allows(table, who):
    cookies, here = cookies_of(who, table), f"/t/{table.code}/"
    if who == "other seat":
        assert visit("get", f"{here}record.json", cookies, table)[0].status_code == 200
    for path in paths(table):
        for method in ("get", "post"):
            response, after = visit(method, path, cookies, table)
            status, where = response.status_code, f"{method} {path}"
            assert status < 500, where
            assert "default-src 'self'" in response["Content-Security-Policy"], where
            assert table.played.secret.hex().encode() not in response.getvalue(), where
            assert (after.match, after.setup) == (table.match, table.setup), where
            if not (who == "other seat" and method == "post"):
                assert after.seats == table.seats, where
            assert after.seats[0] == table.seats[0], where
            if path.startswith("/admin/") and path != "/admin/login/":
                assert response.get("Location", "").startswith("/admin/"), where
            elif path.startswith(here):
                part = path.removeprefix(here)
                if part in FOR_THE_HOST or (who != "other seat" and part not in OPEN_TO_THE_LINK):
                    assert status >= 400, where


def test_a_banned_player_can_take_no_seat(table):
    cookies, here = cookies_of("banned", table), f"/t/{table.code}/"
    for path in ("/play/euchre/", "/invite/euchre/", "/queue/euchre/", f"{here}sit/"):
        assert visit("post", path, cookies, table)[0].status_code == 403, path
    assert visit("get", here, cookies, table)[0].status_code == 403


@pytest.mark.slow
def test_no_page_changes_with_the_cards_in_other_hands(table):
    staff = Client()
    staff.force_login(Player.objects.create_superuser("operator"))
    everyone = [cookies_of("other seat", table), f"sessionid={staff.session.session_key}"]
    theirs = [path for path in paths(table) if re.match("/(t|history|players|admin/tables)/", path)]

    def pages():
        shown = (visit("get", path, who, table)[0] for path in theirs for who in everyone)
        return [
            re.sub(rb'(csrfmiddlewaretoken|once)" value="\w+', b"", one.getvalue()) for one in shown
        ]

    before = pages()
    deal = Move.objects.filter(table=table.id, kind=DEAL).latest("seq")
    hands = deal.data["deal"]
    hands[0], hands[2], hands[3] = hands[2], hands[3], hands[0]
    deal.save()
    assert store.load(table.id).match != table.match
    assert pages() == before
