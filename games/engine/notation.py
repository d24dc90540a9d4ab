"""Somebody else's way of writing a game down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from games.engine.game import Game, Match
from games.engine.record import Record

Document = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Notation:
    name: str
    # The ending of its files' names.
    suffix: str
    game: Game
    recognises: Callable[[Document], bool]
    # Cards that the document leaves open are filled in, and listed in each hand's "guessed".
    read: Callable[[Document], Record]
    write: Callable[[Match, Sequence[str]], Document]
