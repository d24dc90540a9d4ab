"""A duplicate night, and its tables played as a test wants."""

import random

from games.tables import store
from games.tables.flow import play
from games.tables.models import Table
from tests.clubs.nights import NAMES, open_night
from tests.playing import random_action
from tests.rigging import move


def duplicate_night(people, game="euchre", **fields):
    """The organiser, and each player by their id. Round 1 is drawn."""
    usual = {"where": "online", "duplicate": "true", "hands": 3, "level": "club"}
    organiser = open_night(0, game, **usual | fields)
    joined = {name: organiser.joined_by(name) for name in NAMES[:people]}
    organiser.do("draw/")
    ids = organiser.ids
    return organiser, {ids[name]: one for name, one in joined.items()}


def at(table):
    return store.load(Table.objects.get(code=table["url"].split("/")[2]).pk)


def played(table, seed=0, *, hands=None, thrown_in=()):
    """So many deals, or all. Those numbered in `thrown_in`, from 0, are passed out; no other is."""
    rng = random.Random(seed)

    def choice(match):
        if len(match.hands) - 1 in thrown_in:
            return "pass"
        bids = [one for one in match.legal() if one != "pass"]
        return random_action(match, rng) if match.hand.bids else bids[0]

    def onwards(now):
        while now.playing and not (now.match.needs_deal and len(now.match.hands) == hands):
            now = play.deal(now) if now.match.needs_deal else move(now, choice(now.match))
        return now

    return store.change(at(table).id, onwards)
