"""A final on a night's pages: its bracket, your part in it, and the organiser's questions."""

from typing import Any

from django import template

from games.clubs import wording
from games.clubs.draw import bracket as brackets
from games.clubs.draw.bracket import Bracket, Match
from games.clubs.models import Entrant, Night, NightTable
from games.clubs.models.rounds import stage_name
from games.clubs.nights.board import Board
from games.clubs.nights.final import corrections, seeding, stages
from games.clubs.nights.final.corrections import Correction
from games.clubs.nights.final.seeding import Sides
from games.clubs.standings import TieBreak
from games.engine.cards import listed

register = template.Library()

# A television leaves out a finished stage that has more matches than this.
MATCHES_ON_A_SCREEN = 4


@register.inclusion_tag("clubs/final/bracket.html")
def bracket(board: Board, television: bool = False) -> dict[str, Any]:
    assert board.final
    laid_out = stages.bracket_of(board)
    if television:
        most = max(MATCHES_ON_A_SCREEN, board.stages[-1].stage or 0)
        laid_out = {stage: matches for stage, matches in laid_out.items() if stage <= most}
    return _columns(board, board.final.sides, laid_out)


@register.inclusion_tag("clubs/final/bracket.html")
def first_stage(board: Board, sides: Sides) -> dict[str, Any]:
    """As it would be drawn."""
    laid_out = brackets.lay_out(len(sides), {}, knock_out=board.night.has_partners)
    return _columns(board, sides, {max(laid_out): laid_out[max(laid_out)]})


def _columns(board: Board, sides: Sides, laid_out: Bracket) -> dict[str, Any]:
    tables = stages.tables_of(board)

    def shown(match: Match) -> dict[str, Any]:
        table = tables.get(match.spot) if match.spot else None
        scores = match.played and match.played.scores
        lines = [
            {
                "seed": seed,
                "name": seed and board.side(_people(sides, table, seed)),
                "score": scores[n] if scores else None,
                "won": bool(scores) and seed == match.winner,
            }
            for n, seed in enumerate(match.seeds)
        ]
        level = bool(scores and scores.count(max(scores)) > 1)
        return {"bye": match.spot is None, "table": table, "lines": lines, "level": level}

    return {"stages": [(stage_name(n), [*map(shown, matches)]) for n, matches in laid_out.items()]}


def _people(sides: Sides, table: NightTable | None, seed: int) -> list[int]:
    """Those who sat there, for whom a substitute may since have come in."""
    if table is None:
        return sides[seed - 1]
    return list(table.seats[table.seeds.index(seed) :: len(table.seeds)])


@register.inclusion_tag("clubs/final/mine.html")
def my_final(board: Board, me: Entrant) -> dict[str, Any]:
    """For someone who has no table to be at."""
    assert board.final
    seed = next((n for n, side in enumerate(board.final.sides, 1) if me.pk in side), None)
    laid_out = stages.bracket_of(board)
    reached = brackets.placing(laid_out).get(seed or 0)
    match = next((one for one in laid_out.get(reached or 0, ()) if seed in one.seeds), None)
    return {
        "night": board.night,
        "stage": reached and stage_name(reached),
        "decided": match and match.winner,
        "won": match and match.winner == seed,
        "last": reached == 1,
        "had_bye": me.pk in board.stages[-1].byes,
    }


@register.inclusion_tag("clubs/final/desk.html")
def final_desk(board: Board) -> dict[str, Any]:
    """Between stages, and after the last."""
    stage = stages.next_stage(board)
    return {
        "night": board.night,
        "round": board.round,
        "has_a_question": corrections.pending(board) is not None,
        "next_stage": stage and stage_name(stage),
        "next_round": len(board.rounds) + 1,
    }


@register.filter
def could_have_a_final(board: Board) -> bool:
    return bool(board.rounds and not (board.final or board.night.over) and seeding.sizes(board))


@register.filter
def is_a_tournament(night: Night) -> bool:
    """Otherwise its final is offered only among the page's links."""
    return bool(night.planned_rounds or night.prizes or night.tie_break != TieBreak.NONE)


@register.inclusion_tag("clubs/final/question.html")
def final_question(board: Board) -> dict[str, Any]:
    asked = corrections.pending(board)
    if asked is None:
        return {}
    return {
        "night": board.night,
        "asked": asked,
        "changes": _reseeding(board, asked) if asked.reseeded else _going_through(board, asked),
        "wrong": [wording.card(board, table) for table in asked.wrong],
        "to_correct": _decided_it(board, asked),
    }


def _reseeding(board: Board, asked: Correction) -> list[str]:
    now = {one for side in asked.sides for one in side}
    coming, going = sorted(now - board.finalists), sorted(board.finalists - now)
    if not coming:
        return ["The same people qualify, but they would be seeded differently."]
    new, old = (listed([*map(board.name, some)]) for some in (coming, going))
    return [f"{new} would now be in the final, in place of {old}."]


def _going_through(board: Board, asked: Correction) -> list[str]:
    tables, said = stages.tables_of(board), []
    for stage, matches in asked.bracket.items():
        for match in (one for one in matches if one.spot in tables):
            seated = tables[match.spot or (0, 0)].seeds
            for seed in (one for one in match.due if one and one not in seated):
                side = board.side(asked.sides[seed - 1])
                said.append(f"{side} now go through to the {stage_name(stage).lower()}.")
    return said


def _decided_it(board: Board, asked: Correction) -> NightTable | None:
    """The table whose corrected score has another winner, in case that was the slip."""
    tables = stages.tables_of(board)
    for stage, matches in () if asked.reseeded else asked.bracket.items():
        went_on = {seed for (n, _), one in tables.items() if n == stage // 2 for seed in one.seeds}
        for match in matches:
            if went_on and match.spot and match.winner and match.winner not in went_on:
                return tables[match.spot]
    return None
