"""A table's evenings, kept up in the transaction of each hand's last card.

Each is one row, which only the holder of the table's own row changes.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import partial

import msgspec
from django.utils import timezone

from games.accounts.models import Player
from games.accounts.zones import zone_named
from games.history.evening_count import LONGEST_BREAK, EveningCount, count_on, date_of_evening
from games.history.models import ChipValue, Evening
from games.tables.flow.entries import StoredMatch
from games.tables.flow.state import TableState
from games.web.rows import run_for_rows, update_rows

# Plain SQL, since it runs for every hand among friends.
_EVENINGS = Evening._meta.db_table
_LATEST = (
    f"SELECT table_id, id, date, figures FROM (VALUES {{}}) AS wanted JOIN {_EVENINGS} ON id = "
    f"(SELECT id FROM {_EVENINGS} WHERE table_id = column1 ORDER BY date DESC LIMIT 1)"
)


def enter_hands(hands: Sequence[tuple[TableState, StoredMatch, bool]]) -> None:
    """One for each table, with whether it is new. If not, only the end of its match is."""
    ids, changed = {}, []
    latest: dict[int, dict[date, EveningCount]] = {table.id: {} for table, *_ in hands}
    for table_id, row, day, text in run_for_rows(_LATEST, [(table_id,) for table_id in latest]):
        ids[table_id, day] = row
        latest[table_id][day] = msgspec.json.decode(text, type=EveningCount)
    for table, played, new_hand in hands:
        host = None if table.host is None else table.seats[table.host].player
        evenings = latest[table.id]
        day = count_on(evenings, played, partial(local_date, host=host), new_hand=new_hand)
        if (table.id, day) in ids:
            changed.append((ids[table.id, day], msgspec.json.encode(evenings[day]).decode()))
        else:
            _store(table.id, day, evenings[day])
    update_rows(Evening, ["figures"], changed)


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
    return {row.date: row.count for row in Evening.objects.filter(table=table_id).order_by("date")}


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
