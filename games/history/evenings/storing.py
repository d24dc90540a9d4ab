"""A table's evenings, kept up in the transaction of each hand's last card.

Each is one row, which only the holder of the table's own row changes.
"""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import partial

import msgspec
from django.utils import timezone

from games.accounts.models import Player
from games.accounts.zones import zone_named
from games.history.evenings.counting import LONGEST_BREAK, EveningCount, count_on, date_of_evening
from games.history.models import ChipValue, Evening
from games.tables.flow.entries import StoredMatch
from games.tables.flow.state import TableState


def enter_hand(table: TableState, played: StoredMatch, *, new_hand: bool) -> None:
    latest = Evening.objects.filter(table=table.id).order_by("-date")[:1]
    evenings = {row.date: row.count for row in latest}
    host = None if table.host is None else table.seats[table.host].player
    day = count_on(evenings, played, partial(local_date, host=host), new_hand=new_hand)
    _store(table.id, day, evenings[day])


def local_date(played: StoredMatch, host: int | None = None) -> date:
    """By the host's zone, or else that of the first player who has one."""
    return _date_among([host, *(one.player for one in played.lineups[-1])], played.at)


def is_going_on(evening: Evening) -> bool:
    """Whether a hand that ended now would be this evening's."""
    now, table = timezone.now(), evening.table
    seats = sorted(table.seats.all(), key=lambda seat: seat.number != table.host)
    today = _date_among([seat.player_id for seat in seats], now)
    return now - evening.count.ended_at <= LONGEST_BREAK or today <= evening.date


def pass_on(tables: Iterable[int], earlier: int, player: int) -> None:
    """What one player did at these tables is now another's."""
    for row in Evening.objects.filter(table__in=tables):
        if (count := row.count.renamed({earlier: player})) != row.count:
            _store(row.table_id, row.date, count)


def stored(table_id: int) -> dict[date, EveningCount]:
    return {row.date: row.count for row in Evening.objects.filter(table=table_id)}


def replace_all(table_id: int, evenings: Mapping[date, EveningCount]) -> None:
    Evening.objects.filter(table=table_id).exclude(date__in=evenings).delete()
    for day, count in evenings.items():
        _store(table_id, day, count)


def _date_among(players: list[int | None], at: datetime) -> date:
    found = Player.objects.filter(pk__in=[one for one in players if one]).exclude(zone="")
    zones: dict[int | None, str] = dict(found.values_list("pk", "zone"))
    return date_of_evening(
        at, zone_named(next((zones[one] for one in players if one in zones), ""))
    )


def _store(table_id: int, day: date, count: EveningCount) -> None:
    figures = msgspec.to_builtins(count, str_keys=True)
    if not Evening.objects.filter(table=table_id, date=day).update(figures=figures):
        usual = ChipValue.objects.filter(table=table_id).values_list("amount", flat=True).first()
        Evening.objects.create(table_id=table_id, date=day, figures=figures, chip_value=usual)
