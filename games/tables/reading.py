"""From tables' rows to their states: whole, or what is new since a move."""

import json
from collections import defaultdict
from collections.abc import Collection
from datetime import UTC, datetime
from typing import NamedTuple

from django.db import connection

from games.catalog import GAMES
from games.tables import arranging, log, parking, people
from games.tables.flow.entries import LogEntry
from games.tables.flow.kinds import KINDS
from games.tables.flow.moment import Moment
from games.tables.flow.state import Setup, Sitter, TableState
from games.tables.flow.statuses import Status
from games.tables.models import Move, Seat, Table

# Plain SQL, since it runs for every move that another process stores.
_NEWS = (
    "SELECT t.seq, t.status, t.due_at, m.seq, m.kind, m.at, m.seat, m.action, m.by_bot, m.data "
    f"FROM {Table._meta.db_table} t LEFT JOIN {Move._meta.db_table} m "
    "ON m.table_id = t.id AND m.seq > %s WHERE t.id = %s ORDER BY m.seq"
)


class News(NamedTuple):
    seq: int
    status: str
    due_at: datetime | None
    entries: list[LogEntry]


class StoredTables:
    """Read in five statements, however many there are."""

    def __init__(self, table_ids: Collection[int]) -> None:
        self._seats: dict[int, list[Seat]] = defaultdict(list)
        # One statement reads a table with its seats, so both are of the same moment.
        for seat in Seat.objects.filter(table_id__in=table_ids).select_related("table", "player"):
            self._seats[seat.table_id].append(seat)
        rows = [seats[0].table for seats in self._seats.values()]
        self._matches, self._requests = log.LatestMatches(rows), arranging.requests_at(rows)
        self._everyone = people.load([row.pk for row in rows if KINDS[row.kind].chat])

    def state(self, table_id: int, moment: Moment) -> TableState:
        """Raises `Table.DoesNotExist`, `Parked` or `Damaged`."""
        if not (seats := self._seats.get(table_id)):
            raise Table.DoesNotExist
        row = seats[0].table
        if row.parked:
            raise parking.Parked
        played = self._matches.at(row)
        fits = played is not None and played.match.game.seats == len(seats)
        if row.status == Status.PLAYING and not fits:
            raise log.Damaged(table_id, "Its log does not fit its seats.")
        return TableState(
            id=row.pk,
            code=row.code,
            short_code=row.short_code,
            game=GAMES[row.game],
            kind=KINDS[row.kind],
            status=row.status,
            setup=Setup(row.options, row.level, row.pace, row.clock, row.hints, row.until_we_stop),
            seats=tuple(map(_sitter, seats)),
            open=row.open,
            host=row.host,
            retired=row.retired,
            everyone=self._everyone[table_id],
            arranged=arranging.load(row, self._requests[table_id]),
            played=played,
            match_seq=row.match_seq,
            seq=row.seq,
            due_at=row.due_at,
            moment=moment,
        )


def news_of(table_id: int, after: int) -> News | None:
    """None if there is no such table."""
    with connection.cursor() as cursor:
        cursor.execute(_NEWS, [after, table_id])
        rows = cursor.fetchall()
    entries = [
        LogEntry(seq, kind, _aware(at), seat, action, by_bot, data and json.loads(data))
        for *_, seq, kind, at, seat, action, by_bot, data in rows
        if seq
    ]
    if not rows:
        return None
    seq, status, due_at = rows[0][:3]
    return News(seq, status, due_at and _aware(due_at), entries)


def _aware(stored: datetime) -> datetime:
    """SQLite keeps UTC without saying so."""
    return stored if stored.tzinfo else stored.replace(tzinfo=UTC)


def _sitter(seat: Seat) -> Sitter:
    name, guest = str(seat.player or ""), bool(seat.player and seat.player.is_guest)
    return Sitter(seat.status, seat.player_id, name, seat.bot_name, seat.ready, guest)
