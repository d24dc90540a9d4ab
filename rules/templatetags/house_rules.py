"""The form fields that choose a table's rules, made from what the game declares."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from django import template

from games.bots.players import DEFAULT_LEVEL, LEVELS
from games.catalog import GAMES
from games.engine.errors import Unreadable
from games.engine.game import Game
from games.engine.options import HouseRule, Options, Value
from rules.guides import guide_to

register = template.Library()

# Tables cannot play these yet.
NOT_OFFERED = ("seats", "blitz")


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    rule: HouseRule
    value: Value
    applies: bool
    up_front: bool


@register.inclusion_tag("rules/chooser.html")
def rules_chooser(
    slug: str, options: Options | Mapping[str, Any] | None = None, level: str | None = None
) -> dict[str, Any]:
    """Goes inside a form. With a `level`, even an empty one, it asks for the bots' too."""
    game = GAMES[slug]
    chosen = _readable(game, options)
    values, common = asdict(chosen), guide_to(game).first_asked
    return {
        "game": game,
        "presets": [
            {
                "key": key,
                "preset": preset,
                "settings": json.dumps(_style(preset.options)),
                "chosen": _style(preset.options) == _style(chosen),
            }
            for key, preset in game.presets.items()
        ],
        "fields": [
            Field(name, rule, values[name], _applies(rule, values), name == common)
            for name, rule in game.options.rules().items()
            if name not in NOT_OFFERED
        ],
        "levels": () if level is None else LEVELS,
        "level": level if level in LEVELS else DEFAULT_LEVEL,
    }


def _readable(game: Game, options: Options | Mapping[str, Any] | None) -> Options:
    if isinstance(options, Options):
        return options
    try:
        return game.options.read(options or {})
    except Unreadable:
        # A remembered choice may name an option that has since been withdrawn.
        return game.options.read({})


def _style(options: Options) -> dict[str, Value]:
    return {name: value for name, value in options.style().items() if name not in NOT_OFFERED}


def _applies(rule: HouseRule, values: Mapping[str, Value]) -> bool:
    if rule.ignored_with and values[rule.ignored_with]:
        return False
    return rule.needs is None or values[rule.needs[0]] == rule.needs[1]
