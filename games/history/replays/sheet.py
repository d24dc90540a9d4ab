"""The score sheet, as a tavern keeps it."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.result import Result
from games.history.replays.replay import Replay


class SheetCell(NamedTuple):
    """One side's total, and what this hand added."""

    total: int
    change: int
    sat_out: bool


@dataclass(frozen=True, slots=True)
class SheetRow:
    number: int
    dealer: str
    maker: str
    partner: str
    result: Result
    cells: tuple[SheetCell, ...]
    stood_in: tuple[str, ...]


def rows(replay: Replay) -> list[SheetRow]:
    hands = zip(replay.match.hands, replay.holders, replay.totals()[1:], strict=True)
    return [
        SheetRow(
            number=number,
            dealer=holders[hand.dealer].name,
            maker="" if result.maker is None else holders[result.maker].name,
            partner="" if result.partner is None else holders[result.partner].name,
            result=result,
            cells=tuple(
                SheetCell(totals[seat], result.changes[seat], not hand.deal.hands[seat])
                for seat, *_ in replay.game.teams
            ),
            stood_in=tuple(holder.name for holder in holders if holder.stood_in),
        )
        for number, (hand, holders, totals) in enumerate(hands, 1)
        if (result := hand.result)
    ]
