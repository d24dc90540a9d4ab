"""What a corrected score means for a final. Nothing in it changes until an organiser agrees."""

import zlib
from dataclasses import dataclass
from typing import Any

from games.accounts.models import Player
from games.clubs.draw import bracket
from games.clubs.draw.bracket import Bracket, Spot
from games.clubs.models import Final, Night, NightTable
from games.clubs.nights import online
from games.clubs.nights.board import Board, changing, still_on
from games.clubs.nights.final import seeding, stages
from games.clubs.nights.final.seeding import Sides
from games.web.refused import Refused


@dataclass(frozen=True, slots=True)
class Correction:
    """The final as today's scores would have it."""

    sides: Sides
    # True if the rounds before the final now seed it differently.
    reseeded: bool
    bracket: Bracket
    # The tables that stand, in their new seeds, and those that seat the wrong sides.
    good: dict[Spot, dict[str, Any]]
    wrong: list[NightTable]

    @property
    def key(self) -> str:
        """A form sends it back, so that an answer is only taken for what was asked."""
        lost = [(table.pk, table.scores) for table in self.wrong]
        return str(zlib.crc32(repr((self.sides, lost)).encode()))


def pending(board: Board) -> Correction | None:
    final = board.final
    if final is None or board.missed:
        return None
    sides = _seeded_again(board, final) or final.sides
    seed_of = {frozenset(side): seed for seed, side in enumerate(sides, 1)}
    now = {seed: seed_of.get(frozenset(side), 0) for seed, side in enumerate(final.sides, 1)}
    tables = stages.tables_of(board)
    stored = {(one["stage"], one["number"]): one for one in final.set_aside}
    stored |= {spot: _as_json(spot, table) for spot, table in tables.items()}
    stored = {spot: one | {"seeds": [*map(now.get, one["seeds"])]} for spot, one in stored.items()}
    played = {spot: stages.as_played(one["seeds"], one["scores"]) for spot, one in stored.items()}
    earned = bracket.lay_out(
        len(sides), played, knock_out=board.night.has_partners, earned_only=True
    )
    matches = [match for stage in earned.values() for match in stage]
    good = {match.spot: stored[match.spot] for match in matches if match.spot and match.played}
    wrong = [table for spot, table in tables.items() if spot not in good]
    reseeded = sides != final.sides
    return Correction(sides, reseeded, earned, good, wrong) if reseeded or wrong else None


def _as_json(spot: Spot, table: NightTable) -> dict[str, Any]:
    fields = {name: getattr(table, name) for name in ("seeds", "seats", "scores", "loners")}
    return {"stage": spot[0], "number": spot[1], **fields}


def _ranking(board: Board, final: Final) -> list[int]:
    """Those who are level stay in the order that was agreed."""
    return seeding.ranking(board, {one: n for n, one in enumerate(final.ranking)})


def _seeded_again(board: Board, final: Final) -> Sides | None:
    """Only the standings can call for it. Who has come, gone or been substituted cannot."""
    before, after = (
        seeding.sides_from(board, seeding.entries(board, ranked, board.finalists), len(final.sides))
        for ranked in (final.ranking, _ranking(board, final))
    )
    changed = [*map(set, after)] not in ([*map(set, before)], [*map(set, final.sides)])
    return after if changed and len(after) == len(final.sides) else None


def keep(night: Night, key: str) -> None:
    """The final goes on as it was seeded."""
    with changing(night):
        board = Board.read(night)
        correction = pending(board)
        if board.final and correction and correction.key == key:
            board.final.ranking = _ranking(board, board.final)
            board.final.save(update_fields=["ranking"])


def follow(night: Night, key: str, by: Player) -> None:
    """Tables that seat the wrong sides are drawn again. Every other result stands."""
    online.catch_up(night)
    with changing(night):
        board = Board.read(night)
        final, correction = board.final, pending(board)
        if final is None or correction is None or correction.key != key:
            return
        if correction.wrong:
            still_on(night)
        for table in correction.wrong:
            _strike_out(night, table, by)
        final.sides, final.ranking = correction.sides, _ranking(board, final)
        drawn = _seat_again(board, correction)
        later = [one for spot, one in correction.good.items() if spot[0] not in drawn]
        final.set_aside = [one for one in later if one["scores"]]
        final.save()
    undrawn = (table for spot, table in stages.tables_of(board).items() if spot[0] not in drawn)
    online.close(table for table in {*correction.wrong, *undrawn} if table.scores is None)
    online.catch_up(night)


def _strike_out(night: Night, table: NightTable, by: Player) -> None:
    where = {"round": table.round.number, "table": table.number}
    night.score_entries.filter(**where).update(in_dispute=False)
    if table.scores:
        night.score_entries.create(by=by, **where)


def _seat_again(board: Board, correction: Correction) -> set[int]:
    """Gives the stages that stay drawn. One that now waits for a result is taken back."""
    drawn = set()
    for one, (stage, matches) in zip(board.stages, correction.bracket.items(), strict=False):
        if any(None in match.due for match in matches):
            board.night.rounds.filter(number__gte=one.number).delete()
            break
        drawn.add(stage)
        one.byes = stages.byes(correction.sides, matches)
        if any(table.round == one for table in correction.wrong):
            one.time_called, one.ends_at = False, None
        one.save(update_fields=["byes", "time_called", "ends_at"])
        for match in matches:
            if match.spot:
                again = stages.seated(correction.sides, match) | {"table": None}
                fields = {"seeds": [*match.seeds]} if match.played else again
                one.tables.filter(number=match.spot[1]).update(**fields)
    return drawn


def draw_next_stage(night: Night, number: int | None, allow: stages.Allow) -> None:
    """Draws round `number`, unless it has been."""
    with changing(night):
        board = Board.read(night)
        if board.final is None or (number and number <= len(board.rounds)):
            return
        stages.check_ready(board)
        if pending(board):
            raise Refused("A correction changes the final. Answer its question first.")
        if not (stage := stages.next_stage(board)):
            raise Refused("The final has been played. End the night to show the result.")
        stages.draw_stage(board, board.final, stage, stages.bracket_of(board)[stage], allow)
    online.catch_up(night)


def is_unsettled(board: Board) -> bool:
    """Whether the final has a stage to come, or a question to be answered."""
    return bool(stages.next_stage(board) or pending(board))
