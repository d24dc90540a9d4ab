"""A night's result in words: its prize places, the most loners and last place."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal

from games.clubs import wording
from games.clubs.models import Entrant
from games.clubs.models.rounds import stage_name
from games.clubs.nights.board import Board
from games.clubs.nights.final import stages
from games.clubs.nights.final.result import Placed, Result
from games.engine.result import counted

register = template.Library()

NAMES_IN_A_LINE = 6


@dataclass(frozen=True, slots=True)
class Prize:
    title: str
    names: str
    how: str

    def __str__(self) -> str:
        return f"{self.title}: {self.names}"


@register.simple_tag
def prizes(board: Board) -> list[Prize]:
    result, found = Result(board), []
    for place, level in groupby(result.prizes, lambda one: one.place):
        first, *_ = sharing = [*level]
        title = f"{'Joint ' if len(sharing) > 1 else ''}{ordinal(place)}"
        found.append(Prize(title, _names(board, sharing), _how(board, first)))
    if rows := result.most_loners:
        names = _some([board.name(row.person) for row in rows])
        found.append(Prize("Most loners", names, counted(rows[0].loners, "loner")))
    if last := result.last:
        found.append(Prize("Last place", _names(board, last), _how(board, last[0])))
    return found


def _names(board: Board, sharing: list[Placed]) -> str:
    return _some([board.side(one.people) for one in sharing])


def _some(names: list[str]) -> str:
    more = len(names) - NAMES_IN_A_LINE
    return ", ".join(names[:NAMES_IN_A_LINE]) + f" and {more} more" * (more > 0)


def _how(board: Board, one: Placed) -> str:
    if one.row:
        made = f"{wording.total(one.row.total)} {board.night.score_word}"
        made += "" if abs(one.row.total) == 1 else "s"
        return f"{made}; {parted}" if (parted := wording.parted_by(board, one.row)) else made
    last = stages.bracket_of(board)[1][0].played
    if one.stage == 1 and last and last.scores:
        score = last.scores[last.seeds.index(one.seed)]
        by_seed = f", as seed {one.seed}" * (last.scores.count(score) > 1)
        if board.night.has_partners:
            both = f"{score}–{sum(last.scores) - score}"
            return f"{'Won' if one.place == 1 else 'Lost'} the final {both}{by_seed}"
        return f"{wording.total(score)} in the final{by_seed}"
    return f"Reached the {stage_name(one.stage or 1).lower()}, as seed {one.seed}"


@register.filter
def final_is_unplayed(board: Board) -> bool:
    return bool(board.final and not stages.bracket_of(board)[1][0].winner)


@register.inclusion_tag("clubs/winners.html")
def winners(board: Board, me: Entrant | None = None, television: bool = False) -> dict[str, Any]:
    result, night = Result(board), board.night
    return {
        "night": night,
        "board": board,
        "first": result.winners,
        "names": _names(board, result.winners),
        "mine": me and result.of(me.pk),
        "television": television,
        # A plain night's television names nobody as last.
        "prizes": prizes(board)[1:] if television and (board.final or night.prizes) else [],
    }
