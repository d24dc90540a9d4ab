"""A family of rule players, which the expert's idea of an ordinary player is trained to copy."""

from collections.abc import Callable
from functools import partial
from random import Random

from games.bots.sheepshead import beginner, club
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.bots.sheepshead.ordinary import bidding, play
from games.bots.sheepshead.ordinary.habits import Habits
from games.engine.actions import Action
from games.engine.hand import PLAY
from games.engine.sheepshead.view import SheepsheadView

BEGINNERS = 0.05
# Of the others, how many bid as `club` does, and how many play their cards so.
BID_AS_CLUB, PLAY_AS_CLUB = 0.2, 0.25


def ordinary_player(rng: Random) -> Callable[[SheepsheadView], Action]:
    if rng.random() < BEGINNERS:
        return beginner.choose
    habits = Habits.drawn(rng)
    bid = club.choose if rng.random() < BID_AS_CLUB else partial(bidding.bid, habits)
    card = club.choose if rng.random() < PLAY_AS_CLUB else partial(_card, habits)
    return lambda view: card(view) if view.phase == PLAY else bid(view)


def _card(habits: Habits, view: SheepsheadView) -> Action:
    if view.picker is None:
        return club.choose(view)
    position = SeatPosition.of(view)
    return position.play_action(play.card_to_play(habits, position))
