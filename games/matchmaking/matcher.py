"""Seats the groups that `grouping` finds. Any process may run it, at any time."""

import random
import threading
from functools import partial

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from games.catalog import GAMES
from games.engine.game import Game
from games.matchmaking.grouping import Group, Opening, Waiter, group
from games.matchmaking.models import Ticket
from games.tables import store
from games.tables.flow import kinds, seating
from games.tables.flow.deadlines import PUBLIC_CLOCK
from games.tables.flow.plan import FRESH
from games.tables.flow.state import Setup
from games.tables.flow.statuses import SeatStatus, Status
from games.tables.models import Seat, Table
from games.tables.parking import Parked
from games.web.refused import Refused

_planning = {slug: threading.Lock() for slug in GAMES}


def seat_those_ready(game: Game) -> None:
    """Does nothing while another thread is at it: a crowd would all wait on the same tickets.

    Whoever is passed over is seated in the next round, which their socket brings about.
    """
    if _planning[game.slug].acquire(blocking=False):
        try:
            _plan_and_seat(game)
        finally:
            _planning[game.slug].release()


def _plan_and_seat(game: Game) -> None:
    """Plan with no row locked, then seat each group only if all of it is still waiting."""
    now = timezone.now()
    queue = [
        Waiter(
            ticket.player_id,
            ticket.preset,
            (now - ticket.joined_at).total_seconds(),
            ticket.patient,
        )
        for ticket in Ticket.objects.waiting().filter(game=game.slug)
    ]
    if not queue:
        return
    for found in group(queue, game.seats, list(game.presets), _openings(game)):
        try:
            _seat(game, found)
        except Parked:
            # Its parking was rolled back with the seating. Loading it parks it for good.
            assert found.table is not None
            store.change_unless_parked(found.table, lambda table: table)
        except Refused:
            return


@transaction.atomic
def _seat(game: Game, found: Group) -> None:
    planned = {waiter.player: (waiter.preset, waiter.patient) for waiter in found.waiters}
    held = Ticket.objects.waiting().filter(game=game.slug, player__in=planned)
    tickets = list(held.select_related("player").select_for_update(of=["self"]).order_by("pk"))
    if {ticket.player_id: (ticket.preset, ticket.patient) for ticket in tickets} != planned:
        raise Refused("The queue has changed.")
    table = found.table
    if table is None:
        assert found.preset is not None
        table = _new_table(game, found.preset, tickets)
    else:
        for ticket in tickets:
            player = ticket.player
            store.change(table, partial(seating.fill_open_seat, player=player.pk, name=str(player)))
    Ticket.objects.filter(pk__in=[ticket.pk for ticket in tickets]).update(table=table)


def _new_table(game: Game, preset: str, tickets: list[Ticket]) -> int:
    paces = {ticket.pace for ticket in tickets}
    setup = Setup(
        options=game.presets[preset].options.changed(),
        pace=paces.pop() if len(paces) == 1 else Setup().pace,
        clock=PUBLIC_CLOCK,
    )
    # Seats are drawn, so that friends who queue together cannot count on being partners.
    players = random.sample([ticket.player for ticket in tickets], len(tickets))
    return store.open_table(game, kinds.PUBLIC, setup, dict(enumerate(players)), FRESH).id


def _openings(game: Game) -> list[Opening]:
    """Open seats at tables where somebody is present: hosts' first, and the fullest first."""
    present = Seat.objects.filter(
        table=OuterRef("pk"), status=SeatStatus.HERE, present_until__gt=timezone.now()
    )
    private = Q(status=Status.WAITING, open=True)
    public = Q(kind=kinds.PUBLIC.slug, status=Status.PLAYING)
    free = private & Q(seats__status=SeatStatus.EMPTY) | public & Q(seats__status=SeatStatus.BOT)
    tables = (
        Table.objects.filter(free, game=game.slug)
        .filter(Exists(present))
        .annotate(free=Count("seats"))
        .prefetch_related("seats", "people")
        .order_by("kind", "free", "pk")
    )
    presets = {preset.options: key for key, preset in game.presets.items()}
    return [
        Opening(
            table.pk,
            None if table.until_we_stop else presets.get(game.options.read(table.options)),
            table.free,
            kinds.KINDS[table.kind].hosted,
            _barred(table),
        )
        for table in tables
    ]


def _barred(table: Table) -> frozenset[int]:
    """Whoever left strangers for the queue is looking for new ones."""
    seated = {seat.player_id for seat in table.seats.all() if seat.player_id}
    return frozenset(seated).union(
        one.player_id for one in table.people.all() if one.removed or table.allows["matchmade"]
    )
