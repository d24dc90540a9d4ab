"""Positions worth looking at, found in seeded random play. Seat 0 is the one looking."""

import itertools
import random
from functools import cache

from games.engine.euchre import EUCHRE
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD
from tests.playing import play_through, random_deal

HOUSE_RULES = {
    "euchre": {"farmers_hand": True, "defend_alone": True},
    "sheepshead": {
        "strict_call": True,
        "all_pass": "leaster",
        "cracking": True,
        "double_on_the_bump": True,
    },
}
CUTTHROAT = EUCHRE.sized(3)
FOR_THREE, FOR_FOUR, FOR_SIX, FOR_SEVEN = map(SHEEPSHEAD.sized, (3, 4, 6, 7))


def _offers(words):
    return lambda view: any(words in action for action in view.legal)


def _must_follow(played):
    return lambda view: view.why_not and len(view.trick) == played and len(view.legal) > 1


def _summary(view):
    return view.result and view.result.scored and not view.winners


def _blitzed_by_another(view):
    return view.blitzes and view.blitzes[0].seat and "crack" in view.legal


PHASES = {
    EUCHRE: {
        "first round": lambda view: _offers("swap")(view) and len(view.bids) > 1,
        "second round": lambda view: _offers("call")(view) and len(view.bids) > 5,
        "discard": _offers("discard"),
        "defend": _offers("defend"),
        "play": lambda view: _must_follow(3)(view) and view.tricks,
        "trick": lambda view: len(view.tricks) == 2 and not view.trick and view.to_act,
        "summary": _summary,
        "result": lambda view: 0 in view.winners,
    },
    SHEEPSHEAD: {
        "pick": lambda view: _offers("pick")(view) and len(view.bids) > 1,
        "bury": lambda view: view.lonely_buries,
        "call": lambda view: _offers("call")(view) and len(view.legal) == 4,
        "under": _offers("under"),
        "crack": lambda view: "crack" in view.legal,
        "leaster": lambda view: view.phase == "pick" and view.legal and view.dealer == 0,
        "play": lambda view: _must_follow(4)(view) and view.partner and view.raised,
        "trick": lambda view: len(view.tricks) == 1 and not view.trick and view.to_act,
        "summary": lambda view: view.result and view.result.factors and not view.winners,
        "result": lambda view: view.winners and view.partner and len(view.result.factors) > 1,
    },
    CUTTHROAT: {
        "first round": _offers("order"),
        "second round": _offers("call"),
        "play": lambda view: _must_follow(2)(view) and view.tricks and view.hand,
    },
    FOR_THREE: {
        "blitz": _offers("pick blitz"),
        "bury": _offers("bury"),
        "play": lambda view: _must_follow(2)(view) and not view.tricks,
        "summary": _summary,
    },
    FOR_FOUR: {
        "bury": _offers("bury"),
        "play": lambda view: _must_follow(3)(view) and len(view.tricks) == 3,
    },
    FOR_SIX: {
        "blitzed": _blitzed_by_another,
        "play": lambda view: _must_follow(4)(view) and view.partner and view.raised,
    },
    FOR_SEVEN: {
        "bury": _offers("bury"),
        "blitzed": _blitzed_by_another,
        "play": lambda view: _must_follow(4)(view) and view.partner and view.raised,
        "out": lambda view: view.next_in[0] == 2 and len(view.trick) == 4 and view.tricks,
        "summary": _summary,
    },
}


def opening(game, **options):
    """A match's first deal, with seat 0 to speak first."""
    match = Match.new(game, {"seats": game.seats, **options}, game.seats - 1)
    return match.deal(random_deal(game, random.Random(1), game.seats - 1))


def position(game, phase):
    return first(game, PHASES[game][phase])


@cache
def first(game, wanted):
    """The first match in which seat 0's view is the one wanted."""
    rules = HOUSE_RULES[game.slug]
    if game not in (EUCHRE, SHEEPSHEAD):
        blitz = {"blitz": True} if game.slug == "sheepshead" else {}
        rules = game.options.fitted(rules | blitz | {"seats": game.seats}).changed()
    matches = (
        match
        for seed in itertools.count()
        for match in play_through(game, random.Random(seed), rules)
    )
    return next(match for match in matches if wanted(match.view(0)))
