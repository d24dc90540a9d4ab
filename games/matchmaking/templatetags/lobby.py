"""The home page's way into matchmaking."""

from typing import Any

from django import template

from games.engine.game import Game
from games.matchmaking import news

register = template.Library()


@register.inclusion_tag("matchmaking/choices.html")
def queue_choices(game: Game) -> dict[str, Any]:
    """The fields of a form that posts to the queue."""
    return {"game": game}


@register.inclusion_tag("matchmaking/count.html")
def lobby_count(game: Game) -> dict[str, Any]:
    return {"game": game, "line": news.lobby_line(game)}


@register.inclusion_tag("matchmaking/scripts.html")
def lobby_scripts() -> dict[str, Any]:
    """Keeps every `lobby_count` on the page up to date."""
    return {}
