"""Guides, glossary terms and remembered rules, for the pages of other apps."""

from typing import Any

from django import template

from games.engine.game import Game
from rules.glossary import terms_in
from rules.guides import guide_to

register = template.Library()
register.filter("guide", guide_to)
register.filter("terms_in", terms_in)


@register.filter
def last_chosen(user: object, game: Game) -> Any:
    """What this visitor last played with: `options` and `level`, or nothing."""
    return getattr(user, "last_rules", {}).get(game.slug, {})
