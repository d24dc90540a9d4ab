"""The home page's way into matchmaking."""

from typing import Any
from urllib.parse import urlencode

from django import template

from games.accounts.models import Player
from games.engine.game import Game
from games.matchmaking import choices, lobby
from games.matchmaking.models import Ticket
from games.tables import frames
from games.tables.models import Table

register = template.Library()
register.filter("last_preset", choices.recall)
register.filter("waiting_topic", lobby.topic)


@register.inclusion_tag("matchmaking/choices.html", takes_context=True)
def queue_choices(context: template.RequestContext, game: Game) -> dict[str, Any]:
    """The fields of a form that posts to the queue."""
    refused = context.request.POST
    chosen = refused.get("preset") or choices.recall(context.request, game)
    return {"game": game, "chosen": chosen, "patient": refused.get("wait") == "true"}


def offers_to(viewer: int | None, game: Game) -> dict[str, Any]:
    offers = [(one, urlencode(one.fields)) for one in lobby.offers(game, viewer)]
    return {"game": game, "offers": offers, "playing": lobby.tables_in_play(game)}


@register.inclusion_tag("matchmaking/who_is_waiting.html", takes_context=True)
def who_is_waiting(context: template.RequestContext, game: Game) -> dict[str, Any]:
    return offers_to(context.request.user.pk, game)


@register.inclusion_tag("matchmaking/at_table.html", takes_context=True)
def matchmaking_at(context: template.RequestContext, table: Table) -> dict[str, Any]:
    """What the queue adds to a table's page."""
    me, ticket, avoided = context.request.user, None, []
    if isinstance(me, Player) and table.allows["restart"]:
        ticket = Ticket.objects.filter(player=me, playing_bots=True, table=None).first()
    if isinstance(me, Player) and table.allows["chat"]:
        avoided = [*map(frames.person, me.avoidances.values_list("other", flat=True))]
    return {"table": table, "ticket": ticket, "avoided": avoided}
