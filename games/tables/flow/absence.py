"""What a table does about people who are not connected."""

from collections.abc import Collection
from datetime import timedelta

from games.tables.flow import seating, starting
from games.tables.flow.state import TableState

STAND_IN_AFTER = timedelta(seconds=30)
# Longer, because a host is often away in another app, sending the link.
NEW_HOST_AFTER = timedelta(seconds=60)


def carry_on_without(
    table: TableState, gone_for: dict[int, timedelta], connected: Collection[int]
) -> TableState:
    """The table carries on without those who have been gone too long."""
    if table.closed:
        return table
    for seat, sitter in enumerate(table.seats):
        if sitter.player not in gone_for or seat in connected:
            continue
        if gone_for[sitter.player] > STAND_IN_AFTER:
            if table.clock:
                table = seating.stand_in(table, seat)
            if sitter.player in table.arranged.holds:
                table = seating.without_hold(table, sitter.player).noted("passed over", seat)
        heirs = any(other in connected for other in table.people)
        if seat == table.host and heirs and gone_for[sitter.player] > NEW_HOST_AFTER:
            table = table.changing(host=None)
    return starting.start_if_ready(seating.with_host(table, connected), connected)
