"""The form fields that choose a table's rules, made from what the game declares."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import urlencode

from django import template

from games.bots.players import DEFAULT_LEVEL, LEVELS
from games.catalog import GAMES
from games.engine.errors import Unreadable
from games.engine.game import Game
from games.engine.options import LENGTH_AND_SIZE, HouseRule, Options, Preset, Stage, Value
from games.tables.without_script import as_field
from rules import saving
from rules.guides import guide_if_any
from rules.requirements import Requirement, requirements

register = template.Library()
register.filter(as_field)


@dataclass(frozen=True, slots=True)
class ChooserField:
    name: str
    rule: HouseRule
    value: Value
    requirements: list[Requirement]

    @property
    def lines(self) -> list[tuple[Value, str, str]]:
        """Each choice that has a line of its own: its value, that line and its name."""
        return [(value, line, self.rule.choices[value]) for value, line in self.rule.means.items()]


@register.inclusion_tag("rules/chooser.html", takes_context=True)
def rules_chooser(
    context: template.Context,
    slug: str,
    options: Options | Mapping[str, Any] | None = None,
    level: str | None = None,
    *,
    offer_saving: bool = True,
    style_only: bool = False,
    size_field: str = "",
    with_script: bool = True,
) -> dict[str, Any]:
    """Goes inside a form. With a `level`, even an empty one, it asks for the bots' too.

    With `style_only`, the form asks in its own way how long to play, and with how many: if it
    asks that at all, by its `size_field`.
    """
    game = GAMES[slug]
    chosen, rules, guide = _readable(game, options), game.options.rules(), guide_if_any(game)
    values, preset = asdict(chosen), game.preset_of(chosen.at_size(chosen.seats))
    own = saving.saved_by(getattr(context.get("user"), "pk", None), game)
    fields = [
        ChooserField(name, rule, values[name], list(requirements(rules, name)))
        for name, rule in rules.items()
    ]
    unasked = [one for one in fields if style_only and one.name in LENGTH_AND_SIZE]
    up_front = [one for one in fields if guide and one.name in guide.first_asked]
    folded = [one for one in fields if one not in unasked + up_front]
    presets = [_preset(game, key, one, chosen=one is preset) for key, one in game.presets.items()]
    marked = next((key for key, one in game.presets.items() if one is preset), "")
    return {
        "game": game,
        "presets": presets,
        "saved": [(one.title, _as_json(_settings(game, one.options))) for one in own],
        "shortcuts": [one for one in fields if one.rule.offered and one not in unasked],
        "up_front": up_front,
        "stages": [
            (stage.value, here)
            for stage in Stage
            if (here := [one for one in folded if one.rule.stage is stage])
        ],
        "unasked": unasked,
        "size_field": size_field,
        "with_script": with_script,
        "shown": urlencode(saving.fields_of({"preset": marked, **chosen.changed()})),
        "save_link": offer_saving and not style_only and saving.link(slug, chosen.changed()),
        "levels": () if level is None else LEVELS,
        "level": level if level in LEVELS else DEFAULT_LEVEL,
    }


def _readable(game: Game, options: Options | Mapping[str, Any] | None) -> Options:
    """A remembered choice has no size, and may hold a rule for another."""
    if isinstance(options, Options):
        return options
    try:
        return game.options.each_allowed(options or {})
    except Unreadable:
        # It may also name an option that has since been withdrawn.
        return game.options.read({})


def _preset(game: Game, key: str, preset: Preset, *, chosen: bool) -> dict[str, Any]:
    options = preset.options
    return {
        "key": key,
        "name": preset.name,
        "chosen": chosen,
        "settings": _as_json(options.style()),
        "length": _as_json({"target": options.target, "hands": options.hands}),
        # Where it is not just an earlier preset again, as Canadian is League among three.
        "sizes": [size for size in game.sizes if game.preset_of(options.at_size(size)) is preset],
    }


def _settings(game: Game, saved: Mapping[str, Value]) -> dict[str, Value]:
    """Rules saved at the usual size leave the size alone, as a preset does."""
    settings = asdict(_readable(game, saved))
    return {name: value for name, value in settings.items() if name != "seats" or name in saved}


def _as_json(settings: Mapping[str, Value]) -> str:
    return json.dumps(saving.fields_of(settings))
