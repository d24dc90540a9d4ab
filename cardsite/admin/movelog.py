"""A table's log as staff may read it. No other part of the admin reads a `Move`."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from games.engine.actions import verb_of
from games.engine.record import read_deal
from games.tables import log
from games.tables.flow import visibility
from games.tables.flow.entries import ACT, DEAL, START, LogEntry
from games.tables.models import Table

ENTRIES_A_PAGE = 200


class LogLine(NamedTuple):
    seq: int
    at: datetime
    seat: int | None
    by_bot: bool
    kind: str
    text: str


def hidden_from(table: Table) -> int | None:
    """Where the cards that staff may not see begin: in a match in progress, or a private one."""
    played = log.read_match(table, sound_part=True)
    if played and not visibility.is_public(played, timezone.now()):
        return 0
    return None if table.match_is_over(table.matches) else table.match_seq


def last_page(table: Table) -> int:
    return max(1, -(-table.seq // ENTRIES_A_PAGE))


def page(table: Table, number: int) -> list[LogLine]:
    # Never past this row's `seq`: a match begun since it was read would pass for a finished one.
    through = min(number * ENTRIES_A_PAGE, table.seq)
    first_hidden = hidden_from(table)
    return [
        LogLine(
            entry.seq, entry.at, entry.seat, entry.by_bot, entry.kind, _told(entry, first_hidden)
        )
        for entry in log.entries(table.pk, (number - 1) * ENTRIES_A_PAGE, through)
    ]


def _told(entry: LogEntry, first_hidden: int | None) -> str:
    """Until its match is over, an action is told by its first word alone, and a deal not at all."""
    hidden = first_hidden is not None and entry.seq >= first_hidden
    if entry.kind == START:
        return f"Match {entry.data['number']} begins"
    if entry.kind == DEAL:
        if hidden:
            return "Deal"
        deal = read_deal(entry.data)
        hands = " | ".join(" ".join(cards) for cards in deal.hands)
        return f"Deal: {hands}; left over: {' '.join(deal.rest)}"
    return verb_of(entry.action) if entry.kind == ACT and hidden else entry.action
