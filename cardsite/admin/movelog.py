"""A table's log as staff may read it. No other part of the admin reads a `Move`."""

from datetime import datetime
from typing import NamedTuple

from games.engine.actions import verb_of
from games.engine.record import read_deal
from games.tables import log
from games.tables.flow.entries import ACT, DEAL, START, LogEntry
from games.tables.models import Table

ENTRIES_A_PAGE = 200


class Line(NamedTuple):
    seq: int
    at: datetime
    seat: int | None
    by_bot: bool
    kind: str
    text: str


def in_progress(table: Table, seq: int) -> bool:
    return not table.match_is_over(table.matches) and seq >= table.match_seq


def last_page(table: Table) -> int:
    return max(1, -(-table.seq // ENTRIES_A_PAGE))


def page(table: Table, number: int) -> list[Line]:
    # Never past this row's `seq`: a match begun since it was read would pass for a finished one.
    through = min(number * ENTRIES_A_PAGE, table.seq)
    return [
        Line(entry.seq, entry.at, entry.seat, entry.by_bot, entry.kind, _told(table, entry))
        for entry in log.entries(table.pk, (number - 1) * ENTRIES_A_PAGE, through)
    ]


def _told(table: Table, entry: LogEntry) -> str:
    """Until its match is over, an action is told by its first word alone, and a deal not at all."""
    hidden = in_progress(table, entry.seq)
    if entry.kind == START:
        return f"Match {entry.data['number']} begins"
    if entry.kind == DEAL:
        if hidden:
            return "Deal"
        deal = read_deal(entry.data)
        hands = " | ".join(" ".join(cards) for cards in deal.hands)
        return f"Deal: {hands}; left over: {' '.join(deal.rest)}"
    return verb_of(entry.action) if entry.kind == ACT and hidden else entry.action
