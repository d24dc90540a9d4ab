"""A match, as a file to keep."""

import json

from games.engine import record
from games.engine.errors import RulesError
from games.engine.game import Game
from games.history.replays import sheet
from games.history.replays.replay import Replay
from games.history.spreadsheet import csv_text
from games.records import story
from games.records.files import NOTATIONS


def formats(game: Game) -> dict[str, str]:
    """What a match of this game can be saved as, by the ending of the file's name."""
    notations = {one.suffix: one.name for one in NOTATIONS if one.game.slug == game.slug}
    return {"json": "Record", "csv": "Score sheet", **notations}


def refusals(replay: Replay) -> dict[str, str]:
    """Why a notation cannot hold this match, by its ending."""
    refused = {}
    for one in NOTATIONS:
        if one.game.slug == replay.game.slug:
            try:
                one.write(replay.match, replay.names)
            except RulesError as error:
                refused[one.suffix] = str(error)
    return refused


def match_file(replay: Replay, suffix: str) -> str:
    """Raises RulesError if the notation cannot hold this match."""
    if suffix == "csv":
        return _sheet(replay)
    if suffix == "json":
        sealed = {"seal": replay.seal, "secret": replay.secret or None}
        return json.dumps(record.write(replay.match, replay.names) | sealed) + "\n"
    notation = next(one for one in NOTATIONS if one.suffix == suffix)
    return json.dumps(notation.write(replay.match, replay.names), indent=2) + "\n"


def _sheet(replay: Replay) -> str:
    game = replay.game
    sides = story.sides(game, replay.names)
    return csv_text(
        ["hand", "dealer", game.maker_word, "partner", "result", *sides, "stand-in for"],
        (
            [
                *(row.number, row.dealer, row.maker, row.partner, row.result.headline),
                *(cell.total for cell in row.cells),
                ", ".join(row.stood_in),
            ]
            for row in sheet.rows(replay)
        ),
    )
