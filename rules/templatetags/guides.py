"""A game's guide and its remembered rules, for templates that are given only the game."""

from typing import Any

from django import template

from games.engine.game import Game
from rules.guides import guide_to

register = template.Library()
register.filter("guide", guide_to)


@register.filter
def last_chosen(user: object, game: Game) -> Any:
    """What this visitor last played with: `options` and `level`, or nothing."""
    return getattr(user, "last_rules", {}).get(game.slug, {})
