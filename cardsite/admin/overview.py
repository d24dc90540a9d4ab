"""The front page's figures. Each reads an index or a few rows, however long the history."""

from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Count, Min, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.catalog import GAMES
from games.history.models import MatchResult
from games.matchmaking.models import Ticket
from games.tables.flow import kinds
from games.tables.flow.statuses import Status
from games.tables.models import ChatReport, Table
from help.models import Message

# A table is live if it is waiting or playing, and something happened there this lately.
LIVE_FOR = timedelta(minutes=10)
TABLES_LISTED = 8
DAYS = 14


class Day(NamedTuple):
    date: date
    matches: int


def shown_to(request: HttpRequest) -> dict[str, Any]:
    """Only the parts whose lists this member of staff may open."""
    may, parts = request.user.has_perm, dict[str, Any]()
    if may("tables.view_table") or may("tables.change_table"):
        parts |= {"live": _live(), "queues": _queues()}
        parts["parked"] = Table.objects.filter(status=Status.PARKED).order_by("pk")[:TABLES_LISTED]
    if may("history.view_matchresult"):
        days = _days()
        parts |= {"days": days, "busiest": max(day.matches for day in days) or 1}
    if may("tables.view_chatreport") or may("tables.change_chatreport"):
        parts["reports"] = ChatReport.objects.filter(handled=False).count()
    if may("help.view_message") or may("help.change_message"):
        parts["letters"] = Message.objects.filter(handled=False).count()
    return parts


def live(tables: QuerySet[Table]) -> QuerySet[Table]:
    return tables.filter(
        status__in=(Status.WAITING, Status.PLAYING), updated_at__gt=timezone.now() - LIVE_FOR
    )


def start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))


def _live() -> dict[str, Any]:
    tables = live(Table.objects.all())
    groups = tables.values_list("game", "kind").annotate(Count("pk"))
    counts = {(game, kind): count for game, kind, count in groups}
    return {
        "total": sum(counts.values()),
        "minutes": LIVE_FOR // timedelta(minutes=1),
        "games": GAMES.values(),
        "kinds": [
            (kind, [(game, counts.get((game, kind.slug), 0)) for game in GAMES])
            for kind in kinds.KINDS.values()
        ],
        "latest": tables.order_by("-updated_at").prefetch_related("seats__player")[:TABLES_LISTED],
    }


def _queues() -> list[dict[str, Any]]:
    by_game = Ticket.objects.waiting().order_by().values("game")
    rows = by_game.annotate(
        waiting=Count("pk"), for_people=Count("pk", Q(patient=True)), since=Min("joined_at")
    )
    found = {row["game"]: row for row in rows}
    return [{**found.get(slug, {}), "name": game.name} for slug, game in GAMES.items()]


def _days() -> list[Day]:
    """Latest first. Grouping by date would have SQLite call into Python for every match."""
    days = [timezone.localdate() - timedelta(days=back) for back in range(DAYS)]
    count = (
        f"(SELECT COUNT(*) FROM {MatchResult._meta.db_table} "
        "WHERE started_at >= %s AND started_at < %s)"
    )
    bounds = [
        connection.ops.adapt_datetimefield_value(start_of(edge))
        for day in days
        for edge in (day, day + timedelta(days=1))
    ]
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {', '.join([count] * DAYS)}", bounds)
        return list(map(Day, days, cursor.fetchone()))
