"""The home page's way into matchmaking."""

from typing import Any

from django import template

from games.engine.game import Game
from games.matchmaking import choices, news

register = template.Library()
register.filter("last_preset", choices.recall)


@register.inclusion_tag("matchmaking/choices.html", takes_context=True)
def queue_choices(context: template.RequestContext, game: Game) -> dict[str, Any]:
    """The fields of a form that posts to the queue."""
    refused = context.request.POST
    chosen = refused.get("preset") or choices.recall(context.request, game)
    return {"game": game, "chosen": chosen, "patient": refused.get("wait") == "true"}


@register.inclusion_tag("matchmaking/count.html")
def lobby_count(game: Game) -> dict[str, Any]:
    return {"game": game, "line": news.lobby_line(game)}


@register.inclusion_tag("matchmaking/scripts.html")
def lobby_scripts() -> dict[str, Any]:
    """Keeps every `lobby_count` on the page up to date."""
    return {}
