"""Starting a final and drawing its stages. Each stage is a round, scored like any other."""

from collections.abc import Callable, Collection
from typing import Any

from games.clubs.draw import bracket
from games.clubs.draw.bracket import Bracket, Match, Played, Spot
from games.clubs.models import Entrant, Final, Night, NightTable
from games.clubs.nights import online
from games.clubs.nights.board import Board, changing, still_on
from games.clubs.nights.final import seeding
from games.clubs.nights.final.seeding import Sides
from games.web.refused import Refused

# May refuse that many tables.
Allow = Callable[[int], None]


def tables_of(board: Board) -> dict[Spot, NightTable]:
    return {
        (one.stage or 0, table.number): table
        for one in board.stages
        for table in board.tables[one.number]
    }


def as_played(seeds: list[int], scores: list[int] | None) -> Played:
    return Played(tuple(seeds), tuple(scores[: len(seeds)]) if scores else None)


def bracket_of(board: Board) -> Bracket:
    """As it has been played so far. Empty if there is no final."""
    if board.final is None:
        return {}
    played = {spot: as_played(one.seeds, one.scores) for spot, one in tables_of(board).items()}
    return bracket.lay_out(len(board.final.sides), played, knock_out=board.night.has_partners)


def next_stage(board: Board) -> int:
    """0 once the last has been drawn."""
    return (board.stages[-1].stage or 0) // 2 if board.stages else 0


def check_ready(board: Board) -> None:
    still_on(board.night)
    if not board.rounds:
        raise Refused("A final is seeded by the standings, so play a round first.")
    if board.unscored:
        table = board.unscored[0]
        raise Refused(f"{table.round}, table {table.number} has no score yet.")
    if any(table.scores is None for tables, _ in board.results for table in tables):
        raise Refused("The last round’s scores are still being compared. Try again in a moment.")
    if board.night.score_entries.filter(in_dispute=True).exists():
        raise Refused("A score is in dispute, and could change who goes on. Settle it first.")


def start(night: Night, count: int | None, through: Collection[int], allow: Allow) -> None:
    """A second tap does nothing."""
    online.catch_up(night)
    with changing(night):
        board = Board.read(night)
        if board.final:
            return
        check_ready(board)
        sides, ranking = seeding.choose(board, count, through)
        laid_out = bracket.lay_out(len(sides), {}, knock_out=night.has_partners)
        stage, matches = next(iter(laid_out.items()))
        draw_stage(board, Final(sides=sides, ranking=ranking), stage, matches, allow)
    online.catch_up(night)


def draw_stage(board: Board, final: Final, stage: int, matches: list[Match], allow: Allow) -> None:
    """Inside `changing`. A match that was set aside comes back with its result."""
    allow(sum(match.spot is not None for match in matches))
    drawn = board.night.rounds.create(
        number=len(board.rounds) + 1, stage=stage, byes=byes(final.sides, matches)
    )
    aside = {(one["stage"], one["number"]): one for one in final.set_aside}
    for match in matches:
        if match.spot:
            fields, earlier = seated(final.sides, match), aside.pop(match.spot, None)
            if earlier and {*earlier["seeds"]} == {*match.due}:
                fields = {name: earlier[name] for name in fields}
            drawn.tables.create(number=match.spot[1], **fields)
    if final.pk is None:
        final.round = drawn
    final.set_aside = [*aside.values()]
    final.save()


def seated(sides: Sides, match: Match) -> dict[str, Any]:
    """A table that has not been played. Partners sit opposite each other."""
    people = zip(*(sides[seed - 1] for seed in match.due if seed), strict=True)
    seats = [one for across in people for one in across]
    return {"seeds": [*match.due], "seats": seats, "scores": None, "loners": None}


def byes(sides: Sides, matches: list[Match]) -> list[int]:
    seeds = (match.winner for match in matches if match.spot is None)
    return [one for seed in seeds if seed for one in sides[seed - 1]]


def replace(board: Board, out: Entrant, new: Entrant) -> None:
    """A substitute, or the entry that another is merged into, has their place in the final."""
    final = board.final
    if final is None or out.pk not in board.finalists:
        return
    if new.pk in board.finalists:
        raise Refused(f"{out} and {new} each have a place in the final of {board.night}.")
    final.sides = [[new.pk if one == out.pk else one for one in side] for side in final.sides]
    final.save(update_fields=["sides"])


def merge(board: Board, kept: Entrant, gone: Entrant) -> None:
    if final := board.final:
        replace(board, gone, kept)
        for people in (final.ranking, *(one["seats"] for one in final.set_aside)):
            people[:] = dict.fromkeys(kept.pk if one == gone.pk else one for one in people)
        final.save()
