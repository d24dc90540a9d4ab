"""Each game's course of strategy, read from the file named for the game."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from games.catalog import CATALOG, GAMES
from games.engine.actions import Action, spell_action
from games.engine.cards import Deal, without
from games.engine.game import Game, Match


@dataclass(frozen=True, slots=True)
class Position:
    match: Match
    ask: str
    # The best action, and then any that are as good.
    answers: tuple[Action, ...]
    why: str
    # What is amiss with each other legal action. It does not give the answer away.
    wrong: dict[Action, str]


@dataclass(frozen=True, slots=True)
class Lesson:
    slug: str
    title: str
    # The kinds of mistake, as a review names them, that it teaches one to avoid.
    corrects: tuple[str, ...]
    text: str
    positions: tuple[Position, ...]


@cache
def lessons(game: str) -> dict[str, Lesson]:
    if not CATALOG[game].course:
        return {}
    written = tomllib.loads(Path(__file__).with_name(f"{game}.toml").read_text("utf-8"))
    return {
        slug: Lesson(
            slug,
            lesson["title"],
            tuple(lesson.get("corrects", ())),
            lesson["text"].strip(),
            tuple(_position(GAMES[game], one) for one in lesson["positions"]),
        )
        for slug, lesson in written.items()
    }


def lesson_for(game: str, mistake: str) -> Lesson | None:
    return next((one for one in lessons(game).values() if mistake in one.corrects), None)


def _position(game: Game, written: dict[str, Any]) -> Position:
    """`deal` is each seat's cards and then the rest. The learner is in seat 0."""
    *hands, rest = (tuple(pile.split()) for pile in written["deal"].split("|"))
    match = Match.new(game, dealer=written["dealer"]).deal(Deal(tuple(hands), rest))
    for action in _actions(written.get("before", "")):
        match = match.act(action)
    answers = _actions(written["answers"])
    wrong = {one: _fault(one, written["wrong"]) for one in without(match.legal(), *answers)}
    return Position(match, written["ask"], answers, written["why"], wrong)


def _fault(action: Action, faults: dict[str, str]) -> str:
    """The first whose key names one of the action's words, or is `else`."""
    words = {*action.split(), "else"}
    return next(fault for key, fault in faults.items() if words & set(key.split()))


def _actions(text: str) -> tuple[Action, ...]:
    return tuple(spell_action(action) for action in text.split(",") if action)
