"""When a match starts among people, and who is dealt into it."""

from collections.abc import Collection

from games.tables.flow import guards, play, seating, waiting
from games.tables.flow.state import TableState
from games.tables.flow.statuses import Status
from games.web.refused import Refused


def start_as_host(table: TableState, host: int | None, connected: Collection[int]) -> TableState:
    # A second tap on Start finds the match already under way.
    if guards.hosted_by(table, host).playing:
        return table
    return _start_for_the_room(table, [*connected, guards.own_seat(table, host)])


def rematch(
    table: TableState,
    player: int | None,
    connected: Collection[int],
    *,
    change_partners: bool = False,
) -> TableState:
    """The player asks to play again."""
    seat = table.seat_of(player)
    if seat is None:
        raise Refused("Only someone with a seat can ask to play again.")
    if not guards.still_open(table).kind.rematch:
        raise Refused(f"This table plays one {table.game.match_word} only.")
    if table.kind.restart:
        return play.start(table)
    if table.status != Status.FINISHED:
        raise Refused(f"You can play again once this {table.game.match_word} is over.")
    table, connected = seating.come_back(table, player), [*connected, seat]
    if change_partners and not table.arranged.change_partners:
        if not table.kind.hosted or len(table.match.game.teams) == len(table.seats):
            raise Refused("This table has no partners to change.")
        table = table.arranging(change_partners=True).noted("new partners", seat)
    if not table.seats[seat].ready:
        table = table.arranging(asked_at=table.arranged.asked_at or table.moment.now)
        table = table.changing_seat(seat, ready=True).noted("ready", seat)
    return start_if_ready(table, connected)


def start_if_ready(table: TableState, connected: Collection[int]) -> TableState:
    """Play again once everyone who is still there has asked to."""
    if table.status != Status.FINISHED:
        return table
    there = [seat for seat in table.present if seat in connected]
    ready = there and all(table.seats[seat].ready for seat in there)
    return play.start_with(table, there) if ready else table


def start_anyway(table: TableState, player: int | None, connected: Collection[int]) -> TableState:
    """Without waiting any longer for the host, or for those who have not asked to play again."""
    seat = guards.own_seat(table, player)
    if table.playing:
        return table
    if seat != table.host and not waiting.has_waited(table, waiting.PASS_OVER_AFTER):
        raise Refused(f"Ask first, and give them {waiting.PASS_OVER_AFTER.seconds} seconds.")
    if table.status == Status.WAITING:
        return _start_for_the_room(table, [*connected, seat])
    ready = [other for other in table.people if table.seats[other].ready and other in connected]
    return play.start_with(table, [*ready, seat])


def not_yet(table: TableState, host: int | None) -> TableState:
    """The host is there, and is waiting for somebody."""
    if guards.hosted_by(table, host).status != Status.WAITING or not table.arranged.asked_at:
        return table
    return table.arranging(asked_at=None).noted("not yet")


def _start_for_the_room(table: TableState, connected: Collection[int]) -> TableState:
    """To sit down is to ask for the first match. For a later one, they must still be there."""
    if table.played is None:
        return play.start(table)
    there = [seat for seat in table.present if seat in connected or table.seats[seat].ready]
    return play.start_with(table, there)
