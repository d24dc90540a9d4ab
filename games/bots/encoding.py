"""A view as the kernel takes it, given a game's `encoding` module."""

from dataclasses import dataclass, field
from functools import reduce
from math import prod
from operator import or_
from typing import Any, Protocol

import numpy as np

from games.bots.kernel.memory import Ints
from games.bots.kernel.playout import END, PLAN_LENGTH
from games.bots.kernel.state import FIELDS, MAKER, NOBODY, PILES, REST, SEATS
from games.bots.kernel.story import SIZES
from games.engine.actions import Action
from games.engine.cards import Cards
from games.engine.view import View


@dataclass(slots=True)
class Piles:
    """Where the cards may lie, as `kernel.story` has it."""

    known: list[int] = field(default_factory=lambda: [0] * PILES)
    allowed: list[int] = field(default_factory=lambda: [0] * PILES)
    sizes: list[int] = field(default_factory=lambda: [0] * PILES)
    hider: int = NOBODY


class Encoding(Protocol):
    """Each function takes the game's own kind of view."""

    @property
    def RESULTS(self) -> tuple[str, ...]:
        """A name for each of the makers' results."""

    def plan(self, view: Any, action: Action) -> list[int]: ...

    def opening(self, view: Any) -> Ints:
        """The state before anyone has spoken, with no cards dealt."""

    def history(self, view: Any) -> list[int]: ...

    def piles(self, view: Any) -> Piles: ...

    def dealt(self, view: Any) -> tuple[list[int], int]:
        """The hands and the rest, from a view with open cards."""

    def layout(self, view: Any, state: Ints) -> tuple[list[Cards], Cards]:
        """The hands in a state, and the cards out of play."""


def new_state(view: View) -> Ints:
    state = np.zeros(FIELDS, np.int64)
    state[SEATS], state[MAKER] = len(view.dealt_in), NOBODY
    return state


def place_of(view: View) -> int:
    """The viewer's seat as the kernel numbers it."""
    assert view.seat is not None
    return view.dealt_in.index(view.seat)


def story_of(encoding: Encoding, view: View) -> Ints:
    piles, history = encoding.piles(view), encoding.history(view)
    acted = {turn.seat for turn in view.bids} | {play.seat for play in view.trick}
    acted |= {play.seat for trick in view.tricks[:1] for play in trick.plays}
    heard = sum(1 << view.dealt_in.index(seat) for seat in acted)
    unseen = reduce(or_, piles.allowed)
    told = [*piles.known, *piles.allowed, *piles.sizes]
    told += [place_of(view), piles.hider, heard, unseen, len(history), *history]
    return np.concatenate([encoding.opening(view), told])


def room_for_ways(story: Ints) -> Ints:
    return np.empty(prod((story[SIZES : SIZES + PILES] + 1).tolist()), np.int64)


def plans_of(encoding: Encoding, view: View) -> Ints:
    plans = (encoding.plan(view, action) for action in view.legal)
    return np.array([plan + [END] * (PLAN_LENGTH - len(plan)) for plan in plans], np.int64)


def open_opening(encoding: Encoding, view: View) -> Ints:
    """The state before anyone has spoken, with the real cards. The view's must be open."""
    state = encoding.opening(view)
    hands, state[REST] = encoding.dealt(view)
    state[: len(hands)] = hands
    return state
