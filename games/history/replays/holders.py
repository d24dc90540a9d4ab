"""Who sat in each seat, by the names they go by now."""

from collections.abc import Container, Sequence

from games.history.names import names_at
from games.history.replays.replay import SeatHolder
from games.tables.flow.entries import Occupant


def holders_of(
    table_id: int, lineups: Sequence[Sequence[Occupant]], stand_ins: Sequence[Container[int]]
) -> list[tuple[SeatHolder, ...]]:
    names = names_at(table_id)
    return [
        tuple(
            SeatHolder(names.get(player or 0, bot_name), player, not player, seat in bots)
            for seat, (player, bot_name, _) in enumerate(lineup)
        )
        for lineup, bots in zip(lineups, stand_ins, strict=True)
    ]
