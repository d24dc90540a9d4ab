"""Sheepshead positions, written as a player would tell them."""

from random import Random

from games.bots.sheepshead import BOTS
from games.engine.cards import Deal, without
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD
from tests.playing import random_action, random_deal, random_options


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


def hands_under_any_rules(count, seed):
    """Each hand as its list of positions. Half the choices are club's and half are wild."""
    rng = Random(seed)
    for _ in range(count):
        match = Match.new(SHEEPSHEAD, random_options(SHEEPSHEAD, rng), rng.randrange(5))
        positions = [match.deal(random_deal(SHEEPSHEAD, rng))]
        while (match := positions[-1]).to_act is not None:
            wild = rng.random() < 0.5
            action = random_action(match, rng) if wild else BOTS.club(match.view(match.to_act))
            positions.append(match.act(action))
        yield positions


def with_a_strict_call(kind, count, seed):
    """Hands played at random after a call of this kind: "under" or "call T"."""
    rng = Random(seed)
    while count:
        match = Match.new(SHEEPSHEAD, {"strict_call": True, "cracking": True}, 4)
        positions = [match.deal(random_deal(SHEEPSHEAD, rng))]
        positions.append(positions[-1].act("pick"))
        positions.append(positions[-1].act(rng.choice(positions[-1].legal())))
        calls = [call for call in positions[-1].legal() if kind in call]
        if calls:
            count -= 1
            positions.append(positions[-1].act(rng.choice(calls)))
            while (match := positions[-1]).to_act is not None:
                positions.append(match.act(rng.choice(match.legal())))
            yield positions


def every_kind_of_hand(count, seed):
    yield from hands_under_any_rules(count, seed)
    yield from with_a_strict_call("under", max(count // 8, 1), seed)
    yield from with_a_strict_call("call T", max(count // 8, 1), seed)


def views(hands):
    return (match.view(match.to_act) for positions in hands for match in positions[:-1])
