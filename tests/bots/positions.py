"""Hands of any game, at any size, under any mix of house rules."""

from functools import cache
from random import Random

import pytest

from games.catalog import CATALOG
from games.engine.game import Match
from tests.playing import SIZED_GAMES, random_action, random_deal, random_options

every_size = pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)


def bots_of(game):
    return CATALOG[game.slug].bots


@cache
def hands(game, number):
    """Each hand as its list of positions. Half the choices are club's and half are wild."""
    rng, played = Random(game.seats), []
    for _ in range(number):
        match = Match.new(game, random_options(game, rng, game.seats), rng.randrange(game.seats))
        positions = [match.deal(random_deal(match.game, rng, match.next_dealer))]
        while (match := positions[-1]).to_act is not None:
            wild = rng.random() < 0.5
            action = random_action(match, rng) if wild else bots_of(game).club(view_of(match))
            positions.append(match.act(action))
        played.append(positions)
    return played


def choices(played):
    return [match for positions in played for match in positions if len(match.legal()) > 1]


def view_of(match, open_cards=False):
    return match.view(match.to_act, open_cards=open_cards)
