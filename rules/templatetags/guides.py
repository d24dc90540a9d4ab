"""Guides and remembered rules, for the pages of other apps."""

from typing import Any

from django import template

from games.catalog import Part, games_with
from games.engine.game import Game
from rules.guides import guide_if_any

register = template.Library()
register.filter("guide", guide_if_any)


@register.filter
def has(game: Game, part: Part) -> bool:
    return game.slug in games_with(part)


@register.filter
def last_chosen(user: object, game: Game) -> Any:
    """What this visitor last played with: `options` and `level`, or nothing."""
    return getattr(user, "last_rules", {}).get(game.slug, {})
