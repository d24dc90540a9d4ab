"""Naming the rule of thumb that a mistake broke."""

import random

import pytest

from games.bots.mistakes import SKILLS, skill_of
from games.catalog import CATALOG
from tests.bots.euchre.positions import ALL_PASS, position
from tests.bots.sheepshead.positions import after
from tests.playing import SIZED_GAMES, play_through, random_options

PICKED = "pass, pick, bury TC TS, call AH"
CALLED = {1: "TC TS 8H", 2: "AH"}


def named(view, played, best):
    assert {played, best} <= set(view.legal)
    mistakes = CATALOG[view.game].bots.mistakes
    return mistakes.names.get(mistakes.kind_of(view, played, best))


@pytest.mark.parametrize(
    ("place", "played", "best", "name"),
    [
        (("first", "JH AH KH 9S AC", "9H"), "pass", "order", "Passing a sound hand"),
        (("first", "9C TC 9D 9S TS", "JH"), "pass", "order", None),
        (("first", "9H TH 9D 9S TS", "JH"), "order", "pass", "Bidding on too little"),
        (("first", "JH JD AD KD 9H", "TH"), "order", "pass", None),
        (("first", "AD KD 9C 9S TS", "JH", ALL_PASS), "pass", "call D", "Not calling next"),
        (
            ("first", "JH JD AH KH AC", "9H"),
            "order",
            "order alone",
            "Missing a chance to go alone",
        ),
        (
            ("dealer", "JH AH 9S TS KC", "9H", "order"),
            "discard 9S",
            "discard KC",
            "Not emptying a suit with the discard",
        ),
        (
            ("first", "JH AH KH 9S AC", "9H", "order, discard 9C"),
            "play AC",
            "play JH",
            "Not leading trump when your side made it",
        ),
        (
            ("third", "JD 9D TD 9S TS", "9H", "order, discard 9C, AC TC"),
            "play JD",
            "play 9S",
            "Trumping your partner’s winner",
        ),
    ],
)
def test_a_euchre_mistake_is_named(place, played, best, name):
    assert named(position(*place), played, best) == name


@pytest.mark.parametrize(
    ("story", "cards", "played", "best", "name"),
    [
        ("", {}, "pick", "pass", "Picking on too little"),
        ("pick", {0: "QD JD AC TC 7S 8H"}, "bury JD QD", "bury AC TC", "Burying trump"),
        (PICKED, CALLED | {0: "7H 7S"}, "play 7S", "play 7H", "Not leading the called suit"),
        (
            f"{PICKED}, KH, 8H, AH, 7D",
            CALLED | {0: "KH", 3: "7D", 4: "TH 7H"},
            "play 7H",
            "play TH",
            "Failing to schmear",
        ),
        (
            f"{PICKED}, KH, 8H, AH, 9H",
            CALLED | {0: "KH", 3: "9H", 4: "TH 7H"},
            "play TH",
            "play 7H",
            "Giving points to the other side",
        ),
        (
            f"{PICKED}, KH, 8H, AH, TH",
            CALLED | {0: "KH", 3: "TH", 4: "JD 7C 8C 9C 7S 9S"},
            "play 7C",
            "play JD",
            "Not trumping in",
        ),
    ],
)
def test_a_sheepshead_mistake_is_named(story, cards, played, best, name):
    assert named(after(story, cards), played, best) == name


def test_a_blitz_on_too_little_is_not_blamed_on_the_pick():
    view = after("", {0: "QC QS"}, blitz=True)
    assert named(view, "pick blitz black", "pick") == "Doubling the stake on too little"


@pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)
def test_any_two_actions_can_be_compared_under_any_rules(game):
    rng, mistakes, skills = random.Random(1), CATALOG[game.slug].bots.mistakes, set()
    for _ in range(12):
        for match in play_through(game, rng, random_options(game, rng, game.seats) | {"hands": 2}):
            if len(legal := match.legal()) > 1:
                view = match.view(match.to_act)
                assert mistakes.kind_of(view, *rng.sample(legal, 2)) in (None, *mistakes.names)
                skills.add(skill_of(view))
    assert skills == set(SKILLS)
