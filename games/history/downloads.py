"""A match or a whole history, as a file to keep."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from games.accounts.models import Player
from games.engine import record
from games.engine.game import Game
from games.history import sheet, story
from games.history.models import Part
from games.history.replays import Replay
from games.recordfile import NOTATIONS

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


def formats(game: Game) -> dict[str, str]:
    """What a match of this game can be saved as, by the ending of the file's name."""
    notations = {one.suffix: one.name for one in NOTATIONS if one.game.slug == game.slug}
    return {"json": "Record", "csv": "Score sheet", **notations}


def match_file(replay: Replay, suffix: str) -> str:
    """Raises RulesError if the notation cannot hold this match."""
    if suffix == "csv":
        return _sheet(replay)
    if suffix == "json":
        sealed = {"seal": replay.seal, "secret": replay.secret or None}
        return json.dumps(record.write(replay.match, replay.names) | sealed) + "\n"
    notation = next(one for one in NOTATIONS if one.suffix == suffix)
    return json.dumps(notation.write(replay.match, replay.names), indent=2) + "\n"


def history_rows(player: Player, game: str = "") -> Iterator[dict[str, Any]]:
    parts = Part.objects.filter(player=player, **({"game": game} if game else {}))
    parts = parts.select_related("result__table").prefetch_related("result__parts__player")
    for part in parts.order_by("started_at").iterator(chunk_size=500):
        result = part.result
        match = (part.started_at.isoformat(timespec="seconds"), part.game, result.table.code)
        played = (result.number, part.against, part.outcome, part.seat, part.hands)
        scored = (part.score, part.conceded, part.stood_in, part.rating, part.rating_change)
        cells = (*match, *played, *scored, ", ".join(result.names))
        yield dict(zip(HISTORY_COLUMNS, cells, strict=True))


def history_file(player: Player, game: str) -> str:
    return _csv(HISTORY_COLUMNS, (row.values() for row in history_rows(player, game)))


def _sheet(replay: Replay) -> str:
    game = replay.game
    sides = story.sides(game, replay.names)
    return _csv(
        ["hand", "dealer", game.maker_word, "partner", "result", *sides, "stand-in for"],
        (
            [
                *(row.number, row.dealer, row.maker, row.partner, row.result.headline),
                *(total for total, _ in row.totals),
                ", ".join(row.stood_in),
            ]
            for row in sheet.rows(replay)
        ),
    )


def _csv(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    # Without the byte-order mark, Excel takes UTF-8 for its own code page.
    out.write("\ufeff")
    csv.writer(out).writerows(map(_as_text, row) for row in (header, *rows))
    return out.getvalue()


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name such as =1+1 as a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if risky else cell
