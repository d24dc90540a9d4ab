"""Adding and dropping seats, so that a table fits whoever is there."""

from dataclasses import replace

from games.engine.options import LENGTH_AND_SIZE, Value
from games.tables.flow.state import Sitter, TableState
from games.tables.flow.statuses import FREE, SeatStatus


def resized(table: TableState, size: int) -> TableState:
    """Nobody loses a seat, and those who have asked for one get the free ones."""
    size = max(size, len(table.people))
    dropped = _free(table.seats)[: max(len(table.seats) - size, 0)]
    kept = [seat for seat in range(len(table.seats)) if seat not in dropped]
    seats = [table.seats[seat] for seat in kept] + [Sitter()] * (size - len(kept))
    asking = [request for request in table.arranged.requests if request.earlier is None]
    seated = dict(zip(sorted(_free(tuple(seats))), asking, strict=False))
    for seat, request in seated.items():
        seats[seat] = Sitter(
            SeatStatus.HERE, request.player, request.name, ready=True, guest=request.guest
        )
    rules = _full_rules(table)
    options = table.game.options.fitted(rules | {"seats": size}).changed()
    return table.changing(
        seats=tuple(seats),
        host=None if table.host is None else kept.index(table.host),
        open=table.open and size == table.game.seats,
        setup=replace(table.setup, options=options),
    ).arranging(
        next_size=None,
        full_rules=rules,
        requests=tuple(one for one in table.arranged.requests if one not in seated.values()),
    )


def as_agreed(table: TableState) -> TableState:
    """With the change of size, if any, that has been waiting for a hand to end."""
    size = table.arranged.next_size
    return resized(table, size).noted("size") if size else table


def _free(seats: tuple[Sitter, ...]) -> list[int]:
    """The seats that no person has, those least missed first."""
    last_first = list(enumerate(seats))[::-1]
    return [seat for status in FREE for seat, sitter in last_first if sitter.status == status]


def _full_rules(table: TableState) -> dict[str, Value]:
    if table.arranged.full_rules:
        return table.arranged.full_rules
    chosen = table.setup.options
    preset = table.game.preset_of(table.game.options.read(chosen))
    if preset is None:
        return chosen
    style = {
        name: value
        for name, value in preset.options.changed().items()
        if name not in LENGTH_AND_SIZE
    }
    return style | chosen
