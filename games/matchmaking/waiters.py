"""The queue and the open seats, read from tickets and tables for `grouping`."""

from dataclasses import replace
from datetime import datetime

from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from games.engine.game import Game
from games.matchmaking import avoiding
from games.matchmaking.grouping import Opening, Waiter
from games.matchmaking.models import Ticket
from games.tables import arranging
from games.tables.flow import kinds
from games.tables.flow.statuses import SeatStatus, Status
from games.tables.models import Seat, Table


def in_line(game: Game) -> list[Waiter]:
    """Longest wait first. Someone in a party waits with it, and not also alone or in another."""
    now, taken, queue = timezone.now(), set[int](), []
    alone = [of_ticket(one, now) for one in Ticket.objects.waiting().filter(game=game.slug)]
    for waiter in (*_parties(game, now), *alone):
        if taken.isdisjoint(waiter.players):
            queue.append(waiter)
            taken.update(waiter.players)
    apart = avoiding.kept_apart(taken)
    queue = [
        replace(one, avoids=one.avoids.union(*(apart.get(each, ()) for each in one.players)))
        for one in queue
    ]
    return sorted(queue, key=lambda one: -one.waited)


def of_ticket(ticket: Ticket, now: datetime) -> Waiter:
    return Waiter(
        ticket.player_id,
        ticket.preset,
        (now - ticket.joined_at).total_seconds(),
        ticket.patient,
        avoids=frozenset(ticket.just_left),
        wants=ticket.wants,
        playing=ticket.playing_bots,
        asked=_since(ticket.asked_at, now),
    )


def _since(then: datetime | None, now: datetime) -> float | None:
    return abs(now - then).total_seconds() if then else None


def _parties(game: Game, now: datetime) -> list[Waiter]:
    """Those whose people are all connected."""
    tables = Table.objects.filter(
        game=game.slug,
        kind=kinds.PRIVATE.slug,
        status__in=(Status.WAITING, Status.PLAYING, Status.FINISHED),
        arrangements__has_key="party",
    )
    found = []
    for table in tables.prefetch_related("seats").order_by("pk"):
        party = arranging.load(table, ()).party
        here = {seat.player_id for seat in table.seats.all() if seat.present_until > now}
        if party and here.issuperset(party.players):
            found.append(
                Waiter(
                    party.players[0],
                    party.preset,
                    (now - party.since).total_seconds(),
                    patient=True,
                    friends=party.players[1:],
                    waits_at=table.pk,
                    playing=party.playing,
                    asked=_since(party.asked_at, now),
                )
            )
    return found


def openings(game: Game) -> list[Opening]:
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
    found = []
    for table in tables:
        hosted, seats = kinds.KINDS[table.kind].hosted, table.seats.all()
        seated = frozenset(seat.player_id for seat in seats if seat.player_id)
        empty = tuple(seat.number for seat in seats if seat.status == SeatStatus.EMPTY)
        stay_together = hosted and (len(game.teams) == game.seats or empty in game.teams)
        found.append(
            Opening(
                table.pk,
                None if table.until_we_stop else presets.get(game.options.read(table.options)),
                table.free,
                hosted,
                # Whoever left strangers for the queue is looking for new ones.
                seated.union(
                    one.player_id for one in table.people.all() if one.removed or not hosted
                ),
                seated,
                together=len(empty) if stay_together else 1,
            )
        )
    return found
