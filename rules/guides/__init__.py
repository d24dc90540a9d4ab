"""What we teach about each game. A game has a module here, and pages in templates/rules/<slug>/.

In any text of a guide, `[JH]` is drawn as that card, and `**this**` is bold.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from games.catalog import CATALOG
from games.engine.cards import Cards
from games.engine.game import Game
from rules.exercises import Exercise
from rules.lesson import GuidedHand


@dataclass(frozen=True, slots=True)
class Guide:
    blurb: str
    # The cards that stand for the game, back to front.
    emblem: Cards
    # Each suit from the top, as the engine ranks it under some options, to illustrate the pages.
    ranks: Callable[[Any], Mapping[str, Cards]]
    # Each house rule in full, by the option's name.
    house_rules: Mapping[str, str]
    # The options that strangers settle before the first deal, too common to keep behind a fold.
    first_asked: tuple[str, ...]
    # Its own words for the glossary, with their meanings.
    terms: Mapping[str, str]
    exercises: tuple[Exercise, ...]
    lesson: GuidedHand


def guide_to(game: Game) -> Guide:
    guide: Guide = import_module(f"{__name__}.{game.slug}").GUIDE
    return guide


def guide_if_any(game: Game) -> Guide | None:
    return guide_to(game) if CATALOG[game.slug].guide else None
