"""How a television shows a round that is too large for the usual cards."""

import math
from typing import Any

from games.clubs import wording
from games.clubs.models import Entrant
from games.clubs.nights.board import Board

# What 1280 by 720 holds, to be read across a hall.
LARGE_CARDS, TABLES, NAMES_A_PAGE = 4, 16, 45
BESIDE_THE_STANDINGS = 9


def of(board: Board, cards: list[wording.TableCard], by_name: list[Entrant]) -> dict[str, Any]:
    """Empty for a few tables. With a round drawn ahead, only names can say where each goes next."""
    if len(cards) <= LARGE_CARDS or board.in_play is None:
        return {}
    if len(cards) > TABLES or board.ahead:
        return {"pages": _pages(board, by_name)}
    return {
        "cards": cards,
        "byes": [board.name(one) for one in board.in_play.byes],
        "full_screen": len(cards) > BESIDE_THE_STANDINGS and bool(board.unscored),
    }


def _pages(board: Board, by_name: list[Entrant]) -> list[list[dict[str, Any]]]:
    places = []
    for one in by_name:
        drawn = board.round_for(one.pk)
        table = board.table_of(one.pk, drawn)
        if drawn and (table or one.pk in drawn.byes):
            places.append({"name": one.name, "table": table, "next": drawn != board.in_play})
    size = math.ceil(len(places) / math.ceil(len(places) / NAMES_A_PAGE))
    return [places[first : first + size] for first in range(0, len(places), size)]
