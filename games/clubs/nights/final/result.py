"""How a night came out: everyone in order, with a final's sides first, and the side prizes."""

from dataclasses import dataclass
from functools import cached_property

from games.clubs.draw import bracket
from games.clubs.nights.board import Board
from games.clubs.nights.final import stages
from games.clubs.standings import Standing

USUAL_PRIZES = 3


@dataclass(frozen=True, slots=True)
class Placed:
    """Partners, or one person. A pair takes up one place."""

    place: int
    people: list[int]
    # For a finalist, their seed and the stage that they reached. For anyone else, their row.
    seed: int | None = None
    stage: int | None = None
    row: Standing | None = None


@dataclass(frozen=True)
class Result:
    board: Board

    @cached_property
    def order(self) -> list[Placed]:
        board, order = self.board, list[Placed]()
        if board.final:
            for seed, stage in bracket.placing(stages.bracket_of(board)).items():
                order.append(Placed(len(order) + 1, board.final.sides[seed - 1], seed, stage))
        rest = {row.person: row for row in board.standings if row.place}
        rest = {one: row for one, row in rest.items() if one not in board.finalists}
        while rest:
            row = rest.pop(next(iter(rest)))
            partner = rest.get(board.fixed_partner.get(row.person, 0))
            together = [rest.pop(partner.person)] if partner and partner.place == row.place else []
            level = order and order[-1].row and order[-1].row.place == row.place
            place = order[-1].place if level else len(order) + 1
            order.append(Placed(place, [one.person for one in (row, *together)], row=row))
        return order

    @property
    def winners(self) -> list[Placed]:
        return [one for one in self.order if one.place == 1]

    @property
    def prizes(self) -> list[Placed]:
        return [one for one in self.order if one.place <= (self.board.night.prizes or USUAL_PRIZES)]

    @property
    def most_loners(self) -> list[Standing]:
        """In the rounds before a final, where everyone had the same chance."""
        most = max((row.loners for row in self.board.standings), default=0)
        return [row for row in self.board.standings if most and row.loners == most]

    @property
    def last(self) -> list[Placed]:
        """Of those who missed no round, since whoever left early did not come last."""
        rounds = {row.person: row.played + row.byes for row in self.board.standings}
        every = max(rounds.values(), default=0)
        stayed = [one for one in self.order if every in map(rounds.get, one.people)]
        return [one for one in stayed if 1 < one.place == stayed[-1].place]

    def of(self, person: int) -> Placed | None:
        return next((one for one in self.order if person in one.people), None)
