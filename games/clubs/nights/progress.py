"""How far each online table has got, and who is holding it up."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from games.clubs.models import Entrant
from games.clubs.nights.board import Board
from games.engine.errors import RulesError
from games.history.models import MatchResult
from games.tables.flow.entries import CHANGE, LogEntry, StoredMatch, fold
from games.tables.flow.statuses import SeatStatus, Status
from games.tables.models import Move, Seat

SLOW = timedelta(seconds=15)


@dataclass(frozen=True, slots=True)
class Progress:
    hand: int
    of: int | None
    # Parked: its score has to be entered by hand.
    stuck: bool
    waiting_for: Entrant | None
    connected: bool
    seconds: int
    stood_in_for: list[str]


def of_tables(board: Board) -> dict[int, Progress]:
    """By the `NightTable`'s id. Only slow tables are replayed, and all in one query."""
    in_play = {table.table_id: table for table in board.unscored if table.table_id}
    now, seats = timezone.now(), defaultdict[int, list[Seat]](list)
    for seat in Seat.objects.filter(table__in=in_play).select_related("table"):
        seats[seat.table_id].append(seat)
    hands = dict(MatchResult.objects.filter(table__in=in_play).values_list("table", "hands"))
    slow = [number for number, (seat, *_) in seats.items() if now - seat.table.updated_at > SLOW]
    matches = _replayed(board, slow)
    found = {}
    for number, sitters in seats.items():
        row, drawn = sitters[0].table, in_play[number]
        holding = (
            _holding_up(matches.get(number), sitters) if row.status == Status.PLAYING else None
        )
        most = row.options.get("hands")
        found[drawn.pk] = Progress(
            hand=min(hands.get(number, 0) + 1, most or 999),
            of=most,
            stuck=row.status in (Status.PARKED, Status.CLOSED),
            waiting_for=board.people.get(drawn.seats[holding.number]) if holding else None,
            connected=bool(holding and holding.present_until > now),
            seconds=int((now - row.updated_at).total_seconds()),
            stood_in_for=[
                board.name(person)
                for person, seat in zip(drawn.seats, sitters, strict=True)
                if person and seat.status != SeatStatus.HERE
            ],
        )
    return found


def _replayed(board: Board, tables: list[int]) -> dict[int, StoredMatch | None]:
    played: dict[int, StoredMatch | None] = {}
    moves = Move.objects.filter(table__in=tables or [0]).exclude(kind=CHANGE)
    for table, *entry in moves.order_by("table", "seq").values_list("table", *LogEntry._fields):
        with suppress(RulesError):
            played[table] = fold(board.night.rules, played.get(table), LogEntry(*entry))
    return played


def _holding_up(played: StoredMatch | None, seats: list[Seat]) -> Seat | None:
    """Between hands, a table waits for someone who is alone there, or holds the summary open."""
    if played is None:
        return None
    here = [seat for seat in seats if seat.status == SeatStatus.HERE]
    if played.match.to_act is None:
        holds = seats[0].table.arrangements.get("holds", ())
        return next((seat for seat in here if len(here) == 1 or seat.player_id in holds), None)
    return next((seat for seat in here if seat.number == played.match.to_act), None)
