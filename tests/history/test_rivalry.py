"""The record shown when a match ends, and the bots that it is a record against."""

import pytest
from django.test import Client

from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from games.tables.flow import kinds
from tests.history.tables import played
from tests.rigging import guests, new_table


def record_of(player, table, status=200):
    client = Client()
    client.force_login(player)
    answer = client.get(f"/t/{table.code}/match/1/rivalry.json")
    assert answer.status_code == status
    return status == 200 and answer.json()["record"]


def wins(tables, seat=0):
    return sum(seat in one.match.winners and len(one.match.winners) < 4 for one in tables)


def test_a_record_counts_only_matches_in_this_company(rng):
    ann, bo, cy = guests(3)
    together = [played([ann, bo], rng, hands=3) for _ in range(3)]
    played([ann, cy], rng)
    played([ann, bo], rng, SHEEPSHEAD)
    alone = [played([ann], rng, kind=kinds.BOTS, hands=3) for _ in range(2)]
    assert record_of(ann, together[0]) == f"At a table with {bo}: won {wins(together)} of 3"
    assert record_of(bo, together[0]) == f"At a table with {ann}: won {wins(together, 1)} of 3"
    assert record_of(ann, alone[1]) == f"Against the expert bots: won {wins(alone)} of 2"
    record_of(cy, together[0], 403)


@pytest.mark.parametrize("game", [EUCHRE, SHEEPSHEAD.sized(3), SHEEPSHEAD.sized(7)])
def test_a_lone_player_meets_the_same_bots_and_has_one_partner_at_every_level(rng, game):
    def bots(level):
        table = new_table(game, guests(1), kinds.BOTS, level=level, options={"seats": game.seats})
        return [one.bot_name for one in table.seats[1:]]

    club, beginners = bots("club"), bots("beginner")
    assert club == bots("club") != beginners
    assert club[1] == beginners[1]
    assert len(set(club)) == game.seats - 1
