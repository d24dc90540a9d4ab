"""What each ending of a hand is worth at the present score."""

from functools import cache

import numpy as np

from games.bots.encoding import place_of
from games.bots.kernel.memory import Doubles, Ints
from games.bots.kernel.playout import CHANGES
from games.bots.standings import Race
from games.engine.euchre.hand import FIRST_ROUND, SECOND_ROUND
from games.engine.euchre.view import EuchreView

# How often a hand scores these points for the dealer's team, between strong players.
RESULTS = {4: 0.05, 2: 0.15, 1: 0.44, -1: 0.16, -2: 0.18, -4: 0.02}
POINTS = range(-4, 5)
# A match this lopsided is played for points, since its chances say nothing.
DECIDED = 1e-6

CUTTHROAT = Race(past_the_target=3.0, spread_a_hand=0.9)
# Each seat making it, making it again, and being euchred.
USUAL_IN_CUTTHROAT = np.vstack(
    [*[np.eye(3, dtype=np.int64)] * 2, 2 - 2 * np.eye(3, dtype=np.int64)]
)


def gain(view: EuchreView, changes: Ints) -> Doubles:
    """The seat's points, less the mean of its opponents'."""
    place, seats = place_of(view), len(view.dealt_in)
    theirs = changes[..., (place + 1) % seats] + changes[..., (place - 1) % seats]
    return np.asarray(changes[..., place] - theirs / 2)


def worth(view: EuchreView, endings: Ints) -> Doubles:
    points = gain(view, endings[..., CHANGES:])
    if not view.options.cutthroat:
        return np.asarray(np.take(for_the_team(view), points.astype(int) - POINTS.start))
    # A card is played for the hand, since to play it for the match would sell the other defender.
    if view.phase not in (FIRST_ROUND, SECOND_ROUND):
        return points
    usual = USUAL_IN_CUTTHROAT
    return CUTTHROAT.worth(view, endings, points, usual, gain(view, usual))


def for_the_team(view: EuchreView) -> list[float]:
    """For -4 to 4 points to the seat's team: its chance of the match, on the scale of points.

    Early in a match each is close to the points themselves. At 9 all, any win is worth 1.
    """
    chances = {points: _chance_after(view, points) for points in POINTS}
    a_point = max((chances[points] - chances[-points]) / (2 * points) for points in (1, 2, 4))
    if a_point < DECIDED:
        return [float(points) for points in POINTS]
    middle = (chances[1] + chances[-1]) / 2
    return [(chances[points] - middle) / a_point for points in POINTS]


def _chance_after(view: EuchreView, points: int) -> float:
    assert view.seat is not None
    ours = view.scores[view.seat] + max(points, 0)
    theirs = view.scores[view.seat ^ 1] + max(-points, 0)
    we_deal_next, target = (view.dealer - view.seat) % 2 == 1, view.options.target
    if view.options.hands:
        left = view.options.hands - view.hands_scored - (points != 0)
        lead = ours - theirs
        return _over_hands(lead, left) if we_deal_next else 1 - _over_hands(-lead, left)
    # Starting scores may both be past the target; then the next hand's leader wins.
    if points and min(ours, theirs) >= target:
        return _over_hands(ours - theirs, 0)
    we_need, they_need = (max(target - score, points == 0) for score in (ours, theirs))
    return _to_target(we_need, they_need) if we_deal_next else 1 - _to_target(they_need, we_need)


@cache
def _to_target(we_need: int, they_need: int) -> float:
    """The chance of the team about to deal."""
    if min(we_need, they_need) <= 0:
        return float(we_need <= 0)
    return sum(
        share * (1 - _to_target(they_need + min(points, 0), we_need - max(points, 0)))
        for points, share in RESULTS.items()
    )


@cache
def _over_hands(lead: int, left: int) -> float:
    """The chance of the team about to deal, with a tie as half a win."""
    if abs(lead) > 4 * left or not left:
        return 0.5 if lead == 0 else float(lead > 0)
    return sum(
        share * (1 - _over_hands(-lead - points, left - 1)) for points, share in RESULTS.items()
    )
