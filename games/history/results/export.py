"""A player's whole history, as a file to keep."""

from collections.abc import Iterator
from typing import Any

from django.utils import timezone

from games.accounts.models import Player
from games.history.models import Evening, MatchResult, PlayerResult
from games.history.spreadsheet import csv_text

HISTORY_COLUMNS = (
    "started",
    "game",
    "table",
    "match",
    "against",
    "outcome",
    "seat",
    "hands",
    "score",
    "conceded",
    "hands with a stand-in",
    "rating",
    "rating change",
    "players",
)


def history_rows(player: Player, game: str = "") -> Iterator[dict[str, Any]]:
    own_results = PlayerResult.objects.filter(player=player, **({"game": game} if game else {}))
    own_results = own_results.select_related("result__table").prefetch_related(
        *(f"result__{path}" for path in MatchResult.FOR_NAMES)
    )
    for own in own_results.order_by("started_at").iterator(chunk_size=500):
        result = own.result
        started = timezone.localtime(own.started_at).isoformat(timespec="seconds")
        match = (started, own.game, result.table.code)
        played = (result.number, own.against, own.outcome, own.seat, own.hands)
        scored = (own.score, own.conceded, own.stood_in, own.rating, own.rating_change)
        cells = (*match, *played, *scored, ", ".join(result.names))
        yield dict(zip(HISTORY_COLUMNS, cells, strict=True))


def history_file(player: Player, game: str) -> str:
    return csv_text(HISTORY_COLUMNS, (row.values() for row in history_rows(player, game)))


def evening_rows(player: Player) -> Iterator[dict[str, Any]]:
    own = Evening.objects.filter(table__in=player.sittings.values("table")).select_related("table")
    for evening in own.order_by("date", "table"):
        if line := evening.count.as_it_stands().people.get(player.pk):
            where = {"table": evening.table.code, "date": evening.date.isoformat()}
            yield where | {"hands": line.hands, "score": line.score, "won": line.wins}
