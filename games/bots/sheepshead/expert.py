"""`expert`: tries each action on deals that explain the hand so far, and plays them out."""

import numpy as np

from games.bots.appraisal import Appraisal
from games.bots.kernel.jit import Floats, Ints
from games.bots.sheepshead import club, stakes
from games.bots.sheepshead.evidence import Evidence
from games.bots.sheepshead.kernel.solver import NO_SIDES, best_ending
from games.bots.sheepshead.kernel.story import Story
from games.bots.sheepshead.manners import frowned_on
from games.bots.sheepshead.position import Position
from games.bots.trials import weigh
from games.engine.actions import Action, cards_of
from games.engine.cards import without
from games.engine.hand import PLAY
from games.engine.sheepshead.calls import calls
from games.engine.sheepshead.hand import BURY
from games.engine.sheepshead.view import SheepsheadView

# Deals within a walk resemble each other, so noise is judged from walk to walk.
WALKS = 32
# Deals a walk: for a first look, and for a second when that leaves the choice in doubt.
CARD_LOOKS = (12, 48)
BID_LOOKS = (8, 64)
BURY_LOOKS = (4, 16, 64)
# Standard errors behind the best at which an action is looked at no further.
OUT_OF_THE_RUNNING = 2.5
MOST_LOOKED_AT = (1000, 16, 6)


def appraise(view: SheepsheadView, seed: int) -> Appraisal:
    position = Position.of(view)
    evidence, worth = Evidence.of(position), stakes.worth(view, position.seat)
    conventional = club.choose(view)
    plans = [(action, story) for action in view.legal for story in _stories(evidence, action)]
    looks = {PLAY: CARD_LOOKS, BURY: BURY_LOOKS}.get(view.phase, BID_LOOKS)
    outcomes = _race(evidence, [story for _, story in plans], worth, looks, seed)

    # A bury is worth as much as its best call.
    ranked = np.argsort(outcomes.mean(axis=1), kind="stable")
    row = {plans[index][0]: index for index in ranked}
    values, noise = weigh(view.legal, outcomes[[row[a] for a in view.legal]], np.ones(WALKS))
    return Appraisal(values, noise, conventional, frowned_on(position))


def hindsight(view: SheepsheadView) -> dict[Action, float]:
    position = Position.of(view)
    evidence, chips = Evidence.of(position), stakes.chips(view)[:, position.seat]
    return {
        action: max(float(chips[_open_ending(evidence, s)]) for s in _stories(evidence, action))
        for action in view.legal
    }


def _stories(evidence: Evidence, action: Action) -> list[Story]:
    view = evidence.position.view
    if view.phase != BURY:
        return [evidence.story_after(action)]
    kept = without(view.holding, *cards_of(action))
    return [evidence.story_after(action, call) for call in calls(view.options, view.holding, kept)]


def _race(
    evidence: Evidence, stories: list[Story], worth: Floats, looks: tuple[int, ...], seed: int
) -> Floats:
    """The mean worth of each story (a row) on each walk. Only close rivals get further looks."""
    outcomes = np.zeros((len(stories), WALKS))
    running, seen = np.arange(len(stories)), 0
    for look, length in enumerate(looks):
        deals = evidence.deals(WALKS, length, seed + look * 0x5851F42D4C957F2D)
        endings = evidence.endings([stories[index] for index in running], deals)
        fresh = worth[endings].reshape(len(running), WALKS, length).mean(axis=2)
        shift = (fresh - outcomes[running]) * length / (seen + length)
        # Those out of the running keep their distance from the story that put them out.
        leader = int(outcomes[running].mean(axis=1).argmax())
        outcomes += shift[leader]
        outcomes[running] += shift - shift[leader]
        seen += length
        running = _close_rivals(outcomes, running)[: MOST_LOOKED_AT[min(look + 1, 2)]]
        if len(running) == 1:
            break
    return outcomes


def _close_rivals(outcomes: Floats, running: Ints) -> Ints:
    """Best first. A story that has always ended as the best did is no rival to it."""
    ranked = running[np.argsort(-outcomes[running].mean(axis=1), kind="stable")]
    behind = outcomes[ranked[0]] - outcomes[ranked]
    close = behind.mean(axis=1) < OUT_OF_THE_RUNNING * behind.std(axis=1) / WALKS**0.5
    close[0] = True
    return np.asarray(ranked[close])


def _open_ending(evidence: Evidence, story: Story) -> int:
    plays = np.append(evidence.plays, story.card) if story.card else evidence.plays
    ending = best_ending(evidence.rules, np.array(story, np.int64), plays, evidence.true_deal())
    if ending == NO_SIDES:
        # A leaster has no best play for both sides to find, so it is played by the book.
        return int(evidence.endings([story], evidence.true_deal()[np.newaxis])[0, 0])
    return ending
