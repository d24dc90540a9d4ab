"""Sheepshead positions, written as a player would tell them."""

from functools import cache
from itertools import cycle, islice
from random import Random

from games.bots.sheepshead import BOTS
from games.engine.cards import Deal, without
from games.engine.game import Match
from games.engine.hand import PLAY
from games.engine.sheepshead import SHEEPSHEAD
from games.engine.sheepshead.hand import RECRACK
from tests.bots.positions import hands, view_of
from tests.playing import random_deal


def after(actions, cards, /, **setting):
    match = match_after(actions, cards, **setting)
    return match.view(match.to_act)


def match_after(actions, cards, /, *, blind="", start=None, **options):
    """Seat 0 speaks first. `cards` gives, by seat, the cards that matter; a bare card is a play."""
    given = [cards.get(seat, "").split() for seat in range(5)] + [blind.split()]
    said = [action.strip() for action in actions.split(",") if action.strip()]
    said = [f"play {action}" if len(action) == 2 else action for action in said]
    rest = list(without(SHEEPSHEAD.pack, *(card for pile in given for card in pile)))
    rng = Random(0)
    for _ in range(2000):
        rng.shuffle(rest)
        spare = iter(rest)
        *dealt, aside = (
            (*pile, *(next(spare) for _ in range(size - len(pile))))
            for pile, size in zip(given, (6, 6, 6, 6, 6, 2), strict=True)
        )
        match = Match.new(SHEEPSHEAD, {"target": 100} | options, 4, start)
        match = match.deal(Deal(tuple(dealt), aside))
        for action in said:
            if action not in match.legal():
                break
            match = match.act(action)
        else:
            return match
    raise AssertionError(f"No deal allows {action!r}.")


@cache
def with_a_strict_call(kind, count):
    """Hands played at random after a call of this kind: "under" or "call T"."""
    rng, played = Random(1), []
    while len(played) < count:
        match = Match.new(SHEEPSHEAD, {"strict_call": True, "cracking": True}, 4)
        positions = [match.deal(random_deal(SHEEPSHEAD, rng))]
        positions.append(positions[-1].act("pick"))
        positions.append(positions[-1].act(rng.choice(positions[-1].legal())))
        if calls := [call for call in positions[-1].legal() if kind in call]:
            positions.append(positions[-1].act(rng.choice(calls)))
            while (match := positions[-1]).to_act is not None:
                positions.append(match.act(rng.choice(match.legal())))
            played.append(positions)
    return played


EVERY_DOUBLE = {"cracking": True, "partner_recrack": True, "blitz": True}
FOUR_WITH_PARTNERS = {"seats": 4, "four_handed": "partners"}
# Rules that chance seldom brings into play: the sets to play in turn, and the bids to prefer.
SELDOM = {
    "nobody picks": (
        [
            {"all_pass": all_pass} | table
            for all_pass in ("moster", "schwanzer", "moster", "redeal")
            for table in ({}, {"seats": 3}, {"trump_suit": "C"} | FOUR_WITH_PARTNERS)
        ],
        ("pass",),
    ),
    "doubles": (
        [
            EVERY_DOUBLE | {"max_double": cap} | table
            for cap in (None, 2, 4, 8)
            for table in ({}, {"partner": "jack"}, {"strict_call": True} | FOUR_WITH_PARTNERS)
        ],
        ("pick", "call", "crack"),
    ),
}


@cache
def under_rare_rules(kind, count):
    """Hands of a kind in `SELDOM`. Half the cards are club's and half are wild."""
    (rule_sets, verbs), rng, played = SELDOM[kind], Random(2), []
    for options in islice(cycle(rule_sets), count):
        match = Match.new(SHEEPSHEAD, options)
        positions = [match.deal(random_deal(match.game, rng))]
        while (match := positions[-1]).to_act is not None:
            wanted = [action for action in match.legal() if action.startswith(verbs)]
            if match.hand.phase == PLAY and rng.random() < 0.5:
                wanted = [BOTS.club(view_of(match))]
            elif match.hand.phase == RECRACK and match.to_act == match.hand.picker:
                wanted = ["pass", *match.legal()]
            positions.append(match.act(rng.choice(wanted or match.legal())))
        played.append(positions)
    return played


def every_kind_of_hand():
    sized = [
        hands(SHEEPSHEAD.sized(seats), 40)[: 40 if seats == 5 else 6] for seats in (3, 4, 5, 7)
    ]
    strict = [with_a_strict_call("under", 25), with_a_strict_call("call T", 10)]
    rare = [under_rare_rules(kind, 24) for kind in SELDOM]
    return [positions for played in sized + strict + rare for positions in played]
