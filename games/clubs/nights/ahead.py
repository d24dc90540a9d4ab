"""Taking someone who has gone out of the rounds that were drawn ahead.

People may be walking to those tables already, so as few as possible are moved.
"""

from games.clubs.draw.seating import Seating, Turnout
from games.clubs.models import Night, NightTable
from games.clubs.nights.board import Board


def take_out(night: Night, person: int) -> None:
    """Inside `changing`."""
    board = Board.read(night)
    for drawn in board.ahead:
        rows = board.tables[drawn.number]
        before = Seating(tuple(tuple(row.seats) for row in rows), tuple(drawn.byes))
        after = without(before, person, board.turnout)
        if not after.tables:
            night.rounds.filter(number__gte=drawn.number).delete()
            return
        if after != before:
            drawn.byes = list(after.byes)
            drawn.save(update_fields=["byes"])
            for row, seats in zip(rows, after.tables, strict=False):
                row.seats = list(seats)
            NightTable.objects.bulk_update(rows, ["seats"])
            drawn.tables.filter(number__gt=len(after.tables)).delete()


def without(seating: Seating, person: int, turnout: Turnout) -> Seating:
    """Someone sitting out takes the seat. If nobody can, the table breaks up."""
    tables = [list(seats) for seats in seating.tables]
    byes = [one for one in seating.byes if one != person]
    table = next((seats for seats in tables if person in seats), None)
    if table is not None and not _fill(table, table.index(person), tables, byes, turnout):
        # The last table takes its number, so that only one other moves.
        tables[tables.index(table)] = tables[-1]
        tables.pop()
        for one in (one for one in table if one and one != person):
            smallest = min(tables, key=len, default=None)
            if smallest and len(smallest) < turnout.largest:
                smallest.append(one)
            else:
                byes.append(one)
    return Seating(tuple(map(tuple, tables)), tuple(byes))


def _fill(
    table: list[int | None],
    seat: int,
    tables: list[list[int | None]],
    byes: list[int],
    turnout: Turnout,
) -> bool:
    if turnout.pairs is not None:
        pair = next((two for two in turnout.pairs if {*two} <= {*byes}), None)
        if pair and (partner := table[seat - 2]):
            table[seat], table[seat - 2] = pair
            byes[:] = [*(one for one in byes if one not in pair), partner]
        return pair is not None
    largest = max(tables, key=len)
    movable = [one for one in largest if one not in turnout.kept]
    if byes:
        table[seat] = byes.pop()
    elif len(table) > turnout.size:
        del table[seat]
    elif len(largest) > turnout.size and movable:
        largest.remove(movable[-1])
        table[seat] = movable[-1]
    else:
        return False
    return True
