"""Today's deals, played through the real pages and write path."""

import random
from datetime import UTC, datetime

from django.test import Client

from games.accounts.models import Player
from games.daily.models import Attempt
from games.tables import endings, store
from games.tables.models import Table
from tests.rigging import play_on

NOON = datetime(2027, 3, 10, 18, tzinfo=UTC)
TODAY = "/daily/euchre/2027-03-10/"


def zone_where_it_is_noon():
    """For a real server, so that no test runs into its midnight."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"


def account(name):
    client = Client()
    client.player = Player.objects.create_user(name, password="correct horse", name=name)
    client.force_login(client.player)
    return client


def table_at(response):
    assert response.status_code == 302, response.content
    return store.load(Table.objects.get(code=response["Location"].split("/")[2]).pk)


def begin(client, game="euchre", **fields):
    return table_at(client.post(f"/daily/{game}/", fields))


def into_second_hand(table):
    return play_on(table, random.Random(1), lambda now: len(now.match.hands) == 2)


def finish(table, seed=1):
    play_on(table, random.Random(seed))
    endings.announce()
    return Attempt.objects.get(table=table.id)
