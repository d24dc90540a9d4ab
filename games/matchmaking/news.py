"""What waiting players are told."""

from collections.abc import Collection
from itertools import chain
from typing import Any

from django.utils import timezone

from games.engine.game import Game
from games.matchmaking import waiters
from games.matchmaking.grouping import (
    SECONDS_BEFORE_BOTS,
    SECONDS_TO_ANSWER,
    Waiter,
    fitting,
    heads,
)
from games.matchmaking.models import Ticket

Frame = dict[str, Any]
NOT_QUEUED: Frame = {"type": "left"}


def for_players(game: Game, players: Collection[int]) -> dict[int, Frame]:
    """The message for each of these players that holds a ticket for the game."""
    queue = waiters.in_line(game)
    places, count = {one.player: one for one in queue if not one.waits_at}, heads(queue)
    accepting = {key: [one for one in queue if one.accepts(key)] for key in game.presets}

    def frame(ticket: Ticket) -> Frame:
        if ticket.table:
            return {"type": "matched", "url": ticket.table.get_absolute_url()}
        me = places.get(ticket.player_id) or waiters.of_ticket(ticket, timezone.now())
        found = max(heads(_with(me, accepting[key], game)) for key in accepting if me.accepts(key))
        # Whom they avoid, or are avoided by, is not even counted.
        hidden = heads(one for one in queue if not me.sits_with(one)) if me.avoids else 0
        return {
            "type": "waiting",
            "waiting": count - hidden,
            "found": found,
            "seats": game.seats,
            "bots_in": None if me.patient else max(0, round(SECONDS_BEFORE_BOTS - me.waited)),
        } | ({} if me.asked is None else {"answer_in": max(0, round(SECONDS_TO_ANSWER - me.asked))})

    tickets = Ticket.objects.filter(game=game.slug, player__in=players, player__is_active=True)
    return {ticket.player_id: frame(ticket) for ticket in tickets.select_related("table")}


def _with(me: Waiter, others: list[Waiter], game: Game) -> tuple[Waiter, ...]:
    return fitting(chain([me], (one for one in others if one.player != me.player)), game.seats)
