"""What waiting players, and visitors to the home page, are told."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.template.defaultfilters import pluralize
from django.utils import timezone

from games.engine.game import Game
from games.matchmaking.grouping import ANY, SECONDS_BEFORE_BOTS
from games.matchmaking.models import Ticket
from games.tables.flow.statuses import Status
from games.tables.models import Table

Frame = dict[str, Any]
NOT_QUEUED: Frame = {"type": "left"}
# A match against bots can be left open for days; that is not a table in play.
IN_PLAY_FOR = timedelta(minutes=5)
NAMES_SHOWN = 3


def for_players(game: Game, players: Collection[int]) -> dict[int, Frame]:
    """The message for each of these players that holds a ticket for the game."""
    queue = list(Ticket.objects.waiting().filter(game=game.slug).values_list("preset", flat=True))
    fitting = {key: queue.count(key) + queue.count(ANY) for key in game.presets}
    fitting[ANY] = max(fitting.values())
    tickets = Ticket.objects.filter(game=game.slug, player__in=players, player__is_active=True)
    return {
        ticket.player_id: _frame(ticket, game, len(queue), fitting[ticket.preset])
        for ticket in tickets.select_related("table")
    }


def lobby_line(game: Game) -> str:
    """Such as "Ann (Tavern) and Bo are waiting · 3 tables in play". Empty when all is quiet."""
    queue = Ticket.objects.waiting().filter(game=game.slug).select_related("player")
    names = [_named(ticket, game) for ticket in queue[:NAMES_SHOWN]]
    if len(names) == NAMES_SHOWN and (others := queue.count() - NAMES_SHOWN):
        names.append(f"{others} more")
    if len(names) > 1:
        waiting = f"{', '.join(names[:-1])} and {names[-1]} are waiting"
    else:
        waiting = f"{names[0]} is waiting" if names else ""
    tables = Table.objects.filter(
        game=game.slug, status=Status.PLAYING, updated_at__gt=timezone.now() - IN_PLAY_FOR
    ).count()
    playing = f"{tables} table{pluralize(tables)} in play" if tables else ""
    return " · ".join(filter(None, (waiting, playing)))


def _frame(ticket: Ticket, game: Game, waiting: int, fitting: int) -> Frame:
    if ticket.table:
        return {"type": "matched", "url": ticket.table.get_absolute_url()}
    waited = (timezone.now() - ticket.joined_at).total_seconds()
    return {
        "type": "waiting",
        "waiting": waiting,
        "found": min(max(fitting, 1), game.seats),
        "seats": game.seats,
        "bots_in": None if ticket.patient else max(0, round(SECONDS_BEFORE_BOTS - waited)),
    }


def _named(ticket: Ticket, game: Game) -> str:
    # Isolated, so that a right-to-left name does not reorder the sentence around it.
    name = f"\u2068{ticket.player}\u2069"
    return name if ticket.preset == ANY else f"{name} ({game.presets[ticket.preset].name})"
