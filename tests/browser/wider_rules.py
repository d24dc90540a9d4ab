"""Positions under the wider house rules, found in seeded random play. Seat 0 is looking."""

import itertools
import random
from functools import cache

from games.catalog import GAMES
from tests.playing import play_through

BENNY = "euchre", {"benny": True, "low_card": 7, "partners_best": True, "misdeal": True}
NO_TRUMP = "euchre", {"no_trump": "high_low", "low_card": 7}
CORNER = {"cracking": True, "partner_recrack": True, "trump_suit": "C"}
FOUR = "sheepshead", CORNER | {"seats": 4, "four_handed": "partners", "all_pass": "schwanzer"}
MOSTER = "sheepshead", CORNER | {"all_pass": "moster"}


def _ended(tag):
    return lambda view: view.result and tag in view.result.tags and not view.winners


WANTED = {
    "blind call": (BENNY, lambda view: view.phase == "benny" and view.legal),
    "alone": (BENNY, lambda view: view.phase == "alone" and view.legal),
    "give": (BENNY, lambda view: view.phase == "give" and view.legal and len(view.cards) == 6),
    "given": (BENNY, lambda view: view.gift and view.phase == "discard" and view.legal),
    "misdeal": (BENNY, lambda view: "misdeal" in view.legal),
    "no-trump": (NO_TRUMP, lambda view: "call low" in view.legal),
    "low": (NO_TRUMP, lambda view: view.trump == "low" and len(view.trick) == 3 and view.legal),
    "corner": (FOUR, lambda view: "recrack" in view.legal and view.picker != 0),
    "schwanzer": (FOUR, _ended("schwanzer")),
    "no partner": (MOSTER, lambda view: view.phase == "recrack" and view.legal == ("pass",)),
    "moster": (MOSTER, _ended("moster")),
}


@cache
def position(name):
    (slug, rules), wanted = WANTED[name]
    matches = (
        match
        for seed in itertools.count()
        for match in play_through(GAMES[slug], random.Random(seed), rules)
    )
    return next(match for match in matches if wanted(match.view(0)))
