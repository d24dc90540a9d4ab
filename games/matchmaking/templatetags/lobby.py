"""The home page's way into matchmaking."""

from typing import Any

from django import template

from games.engine.game import Game

register = template.Library()


@register.inclusion_tag("matchmaking/play_online.html")
def play_online(game: Game) -> dict[str, Any]:
    return {"game": game}


@register.inclusion_tag("matchmaking/scripts.html")
def lobby_scripts() -> dict[str, Any]:
    return {}
