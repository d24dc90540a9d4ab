"""The private tables that a player belongs to, with who is there now."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.tables.flow import names, people
from games.tables.flow.kinds import KINDS
from games.tables.flow.people import Removal
from games.tables.flow.statuses import STILL_SEATED, Status
from games.tables.models import Move, Table, TablePerson

MOST_LISTED = 30


class Listed(NamedTuple):
    table: Table
    title: str
    # Labels, without the viewer's own.
    regulars: list[str]
    here: list[str]
    last_played: datetime | None


def of(player: int) -> list[Listed]:
    """Those with someone at them first, and then the latest played."""
    unwelcome = TablePerson.objects.filter(
        table=OuterRef("table"),
        player=Coalesce(OuterRef("same_as"), OuterRef("player")),
        removed__in=(Removal.GOOD, Removal.WATCHING),
    )
    mine = TablePerson.objects.filter(~Exists(unwelcome), player=player, has_sat=True)
    began = Move.objects.filter(table=OuterRef("pk"), seq=OuterRef("match_seq")).values("at")
    tables = (
        Table.objects.filter(pk__in=mine.values("table"), retired=False, parked__isnull=True)
        .filter(kind__in=[kind.slug for kind in KINDS.values() if kind.hosted])
        # One that never played is kept in view if its people are looking for an evening.
        .exclude(status=Status.CLOSED, matches=0, plan=None)
        .annotate(last_played=Subquery(began))
        .order_by(Coalesce("last_played", "created_at").desc())
        .select_related("plan")
        .prefetch_related("seats", "people__player")
    )
    rows = [_listed(table, player, table.last_played) for table in tables[:MOST_LISTED]]
    return sorted(rows, key=lambda row: not row.here)


def listed(table: Table, viewer: int | None) -> Listed:
    began = table.moves.filter(seq=table.match_seq).values_list("at", flat=True)
    return _listed(table, viewer, began.first())


def _listed(table: Table, viewer: int | None, last_played: datetime | None) -> Listed:
    everyone, now = people.labelled(table.everyone), timezone.now()
    others = {
        one.player: one.label
        for one in everyone
        if one.label
        and people.is_regular(everyone, one.player)
        and one != people.now(everyone, viewer)
    }
    here = [
        others[seat.player_id]
        for seat in table.seats.all()
        if seat.player_id in others and seat.status in STILL_SEATED and seat.present_until > now
    ]
    title = table.title or names.title(table.game_name, others.values(), started=False)
    return Listed(table, title, list(others.values()), here, last_played)
