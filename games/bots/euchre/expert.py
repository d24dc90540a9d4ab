"""`expert`: try every action on deals that explain what the others have done so far."""

import numpy as np

from games.bots import trials
from games.bots.appraisal import Appraisal
from games.bots.euchre import club, encoding, manners, stakes, weights
from games.bots.euchre.kernel import search, solver
from games.bots.kernel.chance import dice_from
from games.engine.actions import Action
from games.engine.euchre.view import EuchreView

NETWORK = weights.load()
# In the order that `search` names them. Fitted to the actions of all three levels and of ISMCTS.
TRUST = np.array([0.17, 0.07, 0.2, 0.5, 0.01, 0.4])
# A batch draws this many deals, and plays out about so many of the likeliest.
DRAWN, KEPT = 500, 120
# Batches go on until, by this many standard errors, no other action could be better by more than
# a trifle; or until the playouts run out.
CLEAR, TRIFLE = 3.2, 0.025
MOST_BATCHES, MOST_PLAYOUTS = 10, 6000


def appraise(view: EuchreView, seed: int) -> Appraisal:
    assert view.seat is not None
    dice, piles = dice_from(seed), encoding.piles(view)
    story = encoding.opening(view), encoding.history(view), encoding.played(view)
    actions = encoding.as_ints(encoding.action_number(view, action) for action in view.legal)
    worth = np.array(stakes.worth(view))
    conventional, frowned_on = club.choose(view), manners.frowned_on(view)
    outcomes, likelihoods = np.empty((len(actions), 0)), np.empty(0)
    for _ in range(min(MOST_BATCHES, MOST_PLAYOUTS // (KEPT * len(actions)))):
        deals = search.deal_unseen(view.seat, *piles, DRAWN, dice)
        likelihood, points = search.try_actions(
            NETWORK, TRUST, view.seat, *story, deals, KEPT, actions, dice
        )
        kept = likelihood > 0
        outcomes = np.hstack([outcomes, worth[points[kept].T - stakes.POINTS.start]])
        likelihoods = np.append(likelihoods, likelihood[kept])
        appraisal = Appraisal(
            *trials.weigh(view.legal, outcomes, likelihoods), conventional, frowned_on
        )
        if _is_clear(appraisal):
            break
    return appraisal


def hindsight(view: EuchreView) -> dict[Action, float]:
    hand, kitty = encoding.open_hand(view)
    solver.replay(hand, encoding.history(view))
    return {
        action: solver.with_open_cards(NETWORK, hand, encoding.action_number(view, action), kitty)
        for action in view.legal
    }


def _is_clear(appraisal: Appraisal) -> bool:
    values = appraisal.values
    top = max(values, key=values.__getitem__)
    return all(
        values[top] - values[other] + TRIFLE >= CLEAR * appraisal.noise(top, other)
        for other in values
    )
