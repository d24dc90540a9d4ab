"""What a table does about people who are not connected."""

from collections.abc import Collection
from datetime import timedelta

from games.tables.flow import play, seating
from games.tables.flow.state import TableState

STAND_IN_AFTER = timedelta(seconds=30)
# Longer, because a host is often away in another app, sending the link.
NEW_HOST_AFTER = timedelta(seconds=60)


def carry_on_without(
    table: TableState, gone_for: dict[int, timedelta], connected: Collection[int]
) -> TableState:
    """The table carries on without those who have been gone too long."""
    for seat, sitter in enumerate(table.seats):
        if sitter.player not in gone_for or table.closed:
            continue
        if table.setup.clock and gone_for[sitter.player] > STAND_IN_AFTER:
            table = seating.stand_in(table, seat)
        heirs = [other for other in table.present if other in connected]
        if heirs and gone_for[sitter.player] > NEW_HOST_AFTER:
            table = seating.pass_on_hosting(table, seat, heirs)
    return play.start_if_ready(table, connected)
