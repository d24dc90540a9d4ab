"""Joining the queue, staying in it, and leaving."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models.functions import Least
from django.utils import timezone

from games.accounts.models import Player
from games.engine.game import Game
from games.matchmaking.models import Ticket
from games.tables import store
from games.tables.flow import kinds, seating
from games.tables.flow.state import TableState
from games.tables.flow.statuses import STILL_SEATED, Status
from games.tables.models import Table

# Also the time a new ticket has to open its socket.
LEASE = timedelta(seconds=10)
# Until then, a phone that slept or a page that reloaded finds its place again.
KEPT_FOR = timedelta(minutes=30)


@transaction.atomic
def join(
    player: Player,
    game: Game,
    preset: str,
    pace: str,
    *,
    patient: bool,
    wants: int | None = None,
    new_players: bool = False,
) -> None:
    """One ticket a player. Joining again changes their choices, and keeps their place."""
    now = timezone.now()
    choices: dict[str, Any] = {
        "game": game.slug,
        "preset": preset,
        "pace": pace,
        "patient": patient,
    }
    choices |= {"playing_bots": False, "asked_at": None, "wants": wants}
    # Holding the ticket keeps a matcher from seating the player meanwhile.
    ticket, _ = Ticket.objects.select_for_update().get_or_create(
        player=player, defaults={**choices, "joined_at": now, "present_until": now + LEASE}
    )
    _leave_finished_tables(player)
    in_line = ticket.game == game.slug and ticket.table_id is None and ticket.present_until > now
    Ticket.objects.filter(pk=ticket.pk).update(
        **choices,
        joined_at=ticket.joined_at if in_line else now,
        present_until=now + LEASE,
        just_left=_last_strangers(player) if new_players else ticket.just_left if in_line else [],
        table=_seated_at(player, game, ticket),
    )


def _last_strangers(player: Player) -> list[int]:
    last = player.known_at.filter(table__kind=kinds.PUBLIC.slug).order_by("pk").last()
    others = last.table.people.exclude(player=player) if last else ()
    return [one.player_id for one in others]


def held_by(player: Player, game: Game) -> Ticket | None:
    """The player's ticket, unless it led to a table that they are done with."""
    ticket = Ticket.objects.filter(player=player, game=game.slug).first()
    spent = ticket and ticket.table_id and not _seated_at(player, game, ticket)
    return None if spent else ticket


def cancel(player: Player, game: Game) -> Table | None:
    """Leave the queue. If that is too late, the table where the player now has a seat."""
    mine = Ticket.objects.filter(player=player, game=game.slug)
    with transaction.atomic():
        ticket = mine.select_for_update().first()
        mine.delete()
    return _seated_at(player, game, ticket) if ticket and ticket.table_id else None


def renew(game: str, players: Collection[int]) -> None:
    _lease(game, players, LEASE)


def lapse(game: str, players: Collection[int]) -> None:
    _lease(game, players, timedelta())


def forget_old() -> None:
    now = timezone.now()
    Ticket.objects.exclude(present_until__range=(now - KEPT_FOR, now + 2 * LEASE)).delete()


def hand_over(guest: Player, account: Player, **_: Any) -> None:
    if Ticket.objects.filter(player=guest).exists():
        Ticket.objects.filter(player=account).delete()
        Ticket.objects.filter(player=guest).update(player=account)


def delete_ticket(player: Player | None = None, user: Player | None = None, **_: Any) -> None:
    """Hears of a deleted `player`, and of a `user` who logged out."""
    if gone := player or user:
        Ticket.objects.filter(player=gone).delete()


def _leave_finished_tables(player: Player) -> None:
    """Whoever looks for new players is done with the last ones."""

    def leave(table: TableState) -> TableState:
        return table if table.playing else seating.leave(table, player.pk)

    finished = Table.objects.filter(
        kind=kinds.PUBLIC.slug,
        status=Status.FINISHED,
        seats__player=player,
        seats__status__in=STILL_SEATED,
    )
    for table_id in list(finished.values_list("pk", flat=True)):
        store.change_unless_parked(table_id, leave)


def _seated_at(player: Player, game: Game, ticket: Ticket) -> Table | None:
    """Where matchmaking has the player sitting already. Nobody is seated twice."""
    theirs = Table.objects.filter(
        game=game.slug,
        seats__player=player,
        seats__status__in=STILL_SEATED,
    )
    return (
        theirs.filter(kind=kinds.PUBLIC.slug, status=Status.PLAYING).first()
        or theirs.filter(
            pk=ticket.table_id or 0, status__in=(Status.WAITING, Status.PLAYING)
        ).first()
    )


def _lease(game: str, players: Collection[int], length: timedelta) -> None:
    if not players:
        return
    now = timezone.now()
    with transaction.atomic():
        # Everyone locks tickets in this order, so nobody deadlocks.
        tickets = Ticket.objects.filter(game=game, player__in=players).order_by("pk")
        held = list(tickets.select_for_update().values_list("pk", flat=True))
        Ticket.objects.filter(pk__in=held).update(
            # Nobody joined in the future, unless the clock has been set back.
            present_until=now + length,
            joined_at=Least("joined_at", now),
        )
