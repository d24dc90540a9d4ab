"""Watches for the turns of those whose page is hidden. It reads the tables, so no move waits."""

import time
from datetime import timedelta

from django.db import connection
from django.db.models import F, QuerySet
from django.utils import timezone

from games.gathering import news
from games.gathering.models import HiddenPage
from games.tables import store
from games.tables.flow.state import TableState
from games.tables.flow.statuses import Status
from games.tables.models import Table
from games.web.background import Worker

SECONDS_BETWEEN_LOOKS = 1
# A reload hides the page too, and so does a glance at another.
HIDDEN_AT_LEAST = timedelta(seconds=3)
AT_A_TIME = 200


def hide(table: Table, player: int) -> None:
    afresh = {"since": timezone.now(), "seq": 0}
    HiddenPage.objects.update_or_create(table=table, player_id=player, defaults=afresh)
    watcher.wake()


def show(table: Table, player: int | None) -> None:
    hidden = HiddenPage.objects.filter(table=table, player=player)
    # Most often there is none, and a write would wait its turn behind the moves.
    if hidden.exists():
        hidden.delete()


def look() -> None:
    """Each is told once, and then not until they have looked at the page again."""
    moved = _watched().filter(
        table__status=Status.PLAYING,
        table__seq__gt=F("seq"),
        since__lte=timezone.now() - HIDDEN_AT_LEAST,
    )
    pages = list(moved.select_related("table")[:AT_A_TIME])
    ids = list({page.table_id for page in pages})
    states = dict(zip(ids, store.load_all(ids), strict=True)) if ids else {}
    for page in pages:
        state = states[page.table_id]
        unchanged = HiddenPage.objects.filter(pk=page.pk, since=page.since)
        if not (isinstance(state, TableState) and _waits_for(state, page.player_id)):
            unchanged.update(seq=page.table.seq)
        elif unchanged.delete()[0]:
            news.tell_of_turn(state, page.table, page.player_id)


def _waits_for(state: TableState, player: int) -> bool:
    seat = state.match.to_act if state.playing else None
    if seat is None:
        return False
    return state.seats[seat].player == player and not state.seats[seat].played_by_bot


def _watched() -> QuerySet[HiddenPage]:
    asked = HiddenPage.current().filter(player__wishes__topic=news.TURN.key)
    return asked.exclude(table__status=Status.CLOSED)


def _watch() -> None:
    while _watched().exists():
        look()
        connection.close()
        time.sleep(SECONDS_BETWEEN_LOOKS)


watcher = Worker("Watching for turns", _watch)
