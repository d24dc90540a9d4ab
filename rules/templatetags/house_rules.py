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
from games.engine.options import LENGTH_AND_SIZE, HouseRule, Options, Preset, Value
from rules import saving
from rules.guides import guide_if_any

register = template.Library()


@dataclass(frozen=True, slots=True)
class ChooserField:
    name: str
    rule: HouseRule
    value: Value
    applies: bool
    up_front: bool


@register.inclusion_tag("rules/chooser.html", takes_context=True)
def rules_chooser(
    context: template.Context,
    slug: str,
    options: Options | Mapping[str, Any] | None = None,
    level: str | None = None,
    *,
    offer_saving: bool = True,
    style_only: bool = False,
) -> dict[str, Any]:
    """Goes inside a form. With a `level`, even an empty one, it asks for the bots' too.

    With `style_only`, the form asks in its own way how long to play, and with how many.
    """
    game = GAMES[slug]
    chosen = _readable(game, options)
    values, guide = asdict(chosen), guide_if_any(game)
    common = guide and guide.first_asked
    own = saving.saved_by(getattr(context.get("user"), "pk", None), game)
    fields = [
        ChooserField(name, rule, values[name], _applies(rule, values), name == common)
        for name, rule in game.options.rules().items()
    ]
    unasked = [one for one in fields if style_only and one.name in LENGTH_AND_SIZE]
    return {
        "game": game,
        "presets": [
            {
                "key": key,
                "preset": preset,
                "settings": json.dumps(preset.options.style()),
                "chosen": preset is game.preset_of(chosen),
                "sizes": (sizes := _sizes_of(game, preset)),
                "applies": chosen.seats in sizes,
            }
            for key, preset in game.presets.items()
        ],
        "saved": [(one.title, json.dumps(_settings(game, one.options))) for one in own],
        "fields": [one for one in fields if one not in unasked],
        "unasked": unasked,
        "save_link": offer_saving and not style_only and saving.link(slug, chosen.changed()),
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


def _sizes_of(game: Game, preset: Preset) -> list[int]:
    """Where it is not just an earlier preset again, as Canadian is League among three."""
    return [
        seats for seats in game.sizes if game.preset_of(preset.options.at_size(seats)) is preset
    ]


def _settings(game: Game, saved: Mapping[str, Value]) -> dict[str, Value]:
    """Rules saved at the usual size leave the size alone, as a preset does."""
    settings = asdict(_readable(game, saved))
    return {name: value for name, value in settings.items() if name != "seats" or name in saved}


def _applies(rule: HouseRule, values: Mapping[str, Any]) -> bool:
    if not rule.applies_at(values["seats"]):
        return False
    if rule.ignored_with and values[rule.ignored_with]:
        return False
    return rule.needs is None or values[rule.needs[0]] == rule.needs[1]
