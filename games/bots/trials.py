"""The deals that one search has drawn, and how each action has ended on them."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import Self, TypeVar

import numpy as np

from games.bots.appraisal import Custom, LikelyDeal, Outcome, settle
from games.bots.beliefs import first_belief, known_styles
from games.bots.compiled_game import CompiledGame
from games.bots.dominance import undominated
from games.bots.encoding import place_of, plans_of, room_for_ways, story_of
from games.bots.kernel.chance import dice_from
from games.bots.kernel.inference import MEMO_FIELDS, MEMO_SLOTS
from games.bots.kernel.memory import Doubles, Ints
from games.bots.kernel.playout import CHANGES, ENDING_FIELDS, MAKERS, RESULT
from games.bots.kernel.state import FIELDS, NO_SIDES, STYLES, THROWN_IN
from games.bots.kernel.styles import ADAPTED_SEATS
from games.bots.others import STRANGERS, Others
from games.engine.actions import Action
from games.engine.view import View

Kind = TypeVar("Kind")


class Trials:
    """An `Appraisal`. Each action has been tried on the deals from the first up to `tried`."""

    def __init__(
        self, game: CompiledGame, view: View, seed: int, others: Others = STRANGERS
    ) -> None:
        self.game, self.view, self.dice = game, view, dice_from(seed)
        self.conventional, self.frowned_on = game.club(view), game.conventions.frowned_on(view)
        self.story, self.plans = story_of(game.encoding, view), plans_of(game.encoding, view)
        self.story[STYLES] = known_styles(view, others)
        self.belief = first_belief(game, view, others)
        self.ways, self.memo = room_for_ways(self.story), np.zeros(MEMO_SLOTS * MEMO_FIELDS)
        if not game.count_deals(self.story, self.ways):
            raise ValueError("No deal fits what this seat has seen.")
        self.row = {action: row for row, action in enumerate(view.legal)}
        # Each batch's numbers of deals to draw and to keep.
        self.batches: list[tuple[int, int]] = []
        self.likelihoods, self.states = np.empty(0), np.empty((0, FIELDS), np.int64)
        self.tried = np.zeros(len(view.legal), np.int64)
        self.endings = [np.empty((0, ENDING_FIELDS), np.int64)] * len(view.legal)
        self.worth = np.empty((len(view.legal), 0))

    def draw(self, drawn: int, kept: int) -> None:
        game, likelihoods = self.game, np.empty(drawn)
        states = np.empty((drawn, FIELDS), np.int64)
        told = game.weights, game.model, self.story, self.ways, self.memo
        beliefs = np.tile(self.belief, (drawn, 1))
        game.likely_deals(*told, kept, self.dice, beliefs, likelihoods, states)
        likely = likelihoods > 0
        self.batches = [*self.batches, (drawn, kept)]
        self.likelihoods = np.concatenate([self.likelihoods, likelihoods[likely]])
        self.states = np.concatenate([self.states, states[likely]])
        self.worth = np.hstack([self.worth, np.zeros((len(self.tried), likely.sum()))])

    def try_out(self, rows: Ints) -> None:
        """Bring these actions up to the last deal, and value every action afresh."""
        for start in set(self.tried[rows].tolist()) - {len(self.states)}:
            behind, states = rows[self.tried[rows] == start], self.states[start:]
            endings = np.empty((len(behind), len(states), ENDING_FIELDS), np.int64)
            self.game.try_plans(self.game.weights, states, self.plans[behind], endings)
            self.worth[behind, start:] = self.game.stakes.worth(self.view, endings)
            for row, ended in zip(behind.tolist(), endings, strict=True):
                self.endings[row] = np.concatenate([self.endings[row], ended])
        self.tried[rows] = len(self.states)
        # Not `@`: BLAS may start threads of its own, and its sums then depend on how many.
        means = (self.worth[rows] * self.likelihoods).sum(axis=1) / self.likelihoods.sum()
        # An action that was dropped keeps its distance from the leader, on the deals that it had.
        self.leader = int(rows[means.argmax()])
        self.behind, self.errors = self._gaps(self.leader, np.arange(len(self.tried)))
        self.values = dict(zip(self.row, (means.max() - self.behind).tolist(), strict=True))

    @cached_property
    def best(self) -> Action:
        game, view = self.game, self.view
        barred = game.conventions.barred(view)
        values = {action: value for action, value in self.values.items() if action not in barred}
        custom = Custom(self.conventional, self.frowned_on, game.conventions.hoped_for(view))
        choice = settle(values, self.noise, *self._opinions(), custom)
        return undominated(game, view, choice, sorted(values, key=values.__getitem__, reverse=True))

    def noise(self, action: Action, other: Action) -> float:
        if self.row[other] == self.leader:
            return float(self.errors[self.row[action]])
        return float(self._gaps(self.row[other], np.array([self.row[action]]))[1][0])

    def further(self, *actions: Action) -> Self:
        more = copy(self)
        vars(more).pop("best", None)
        more.dice, more.tried, more.endings = self.dice.copy(), self.tried.copy(), [*self.endings]
        for batch in self.batches:
            more.draw(*batch)
        top = max(self.values, key=self.values.__getitem__)
        more.try_out(np.unique([self.row[action] for action in (top, *actions)]))
        return more

    def outcomes(self, action: Action) -> dict[Outcome, float]:
        shares = _totals(self._outcomes(action), self.likelihoods)
        return {outcome: share / sum(shares.values()) for outcome, share in shares.items()}

    def layout(self, better: Action, worse: Action) -> LikelyDeal | None:
        pairs = list(zip(self._outcomes(better), self._outcomes(worse), strict=False))
        gains = self.worth[self.row[better]] - self.worth[self.row[worse]]
        weights = self.likelihoods[: len(pairs)] * (gains[: len(pairs)] > 0)
        if not weights.any():
            return None
        totals = _totals(pairs, weights)
        usual = max(totals, key=totals.__getitem__)
        deal = int((weights * [pair == usual for pair in pairs]).argmax())
        hands, aside = self.game.encoding.layout(self.view, self.states[deal])
        held = dict(zip(self.view.dealt_in, hands, strict=True))
        by_seat = tuple(held.get(seat, ()) for seat in range(len(self.view.scores)))
        return LikelyDeal(by_seat, aside, *usual)

    def _opinions(self) -> tuple[dict[Action, float], int]:
        """The networks' own, each as often as it is the viewer's style; and their unit."""
        game, adapted = self.game, 1 << ADAPTED_SEATS + place_of(self.view)
        styles, state = self.states[:, STYLES] & adapted, self.states[0].copy()
        ratings, opinions = np.empty(len(self.plans)), np.zeros(len(self.plans))
        for style in (0, adapted):
            state[STYLES] = style
            unit = game.rate_plans(game.weights, state, self.plans, ratings)
            opinions += ratings * self.likelihoods[styles == style].sum() / self.likelihoods.sum()
        return dict(zip(self.row, opinions.tolist(), strict=True)), unit

    def _gaps(self, row: int, others: Ints) -> tuple[Doubles, Doubles]:
        """How far one action is ahead of others on the deals they share; and the errors."""
        shared = np.minimum(self.tried[others], self.tried[row])[:, np.newaxis]
        shares = self.likelihoods * (np.arange(len(self.likelihoods)) < shared)
        shares /= shares.sum(axis=1, keepdims=True)
        differences = self.worth[row] - self.worth[others]
        gaps = (differences * shares).sum(axis=1)
        spread = (differences - gaps[:, np.newaxis]) * shares
        return gaps, np.sqrt(np.square(spread).sum(axis=1))

    def _outcomes(self, action: Action) -> list[Outcome]:
        names = {THROWN_IN: "thrown in", NO_SIDES: "leaster"}
        names |= dict(enumerate(self.game.encoding.RESULTS))
        endings, place = self.endings[self.row[action]], place_of(self.view)
        gains = self.game.stakes.gain(self.view, endings[:, CHANGES:]).tolist()
        return [
            Outcome(names[ending[RESULT]], _is_among(place, ending[MAKERS]), gain)
            for ending, gain in zip(endings.tolist(), gains, strict=True)
        ]


def _is_among(place: int, makers: int) -> bool | None:
    return bool(makers >> place & 1) if makers else None


def _totals(kinds: Iterable[Kind], weights: Doubles) -> dict[Kind, float]:
    totals: dict[Kind, float] = {}
    for kind, weight in zip(kinds, weights.tolist(), strict=False):
        totals[kind] = totals.get(kind, 0) + weight
    return totals
