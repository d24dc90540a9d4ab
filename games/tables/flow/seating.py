"""Who sits where: arriving, moving, leaving, standing in, and the host's say in it."""

from collections.abc import Collection
from dataclasses import replace

from games.bots.names import BOT_NAMES
from games.tables.flow.state import Refused, Setup, Sitter, TableState
from games.tables.flow.statuses import STILL_SEATED, SeatStatus, Status

FULL = "Every seat at this table is taken. You are welcome to watch."


def sit(table: TableState, player: int, name: str, seat: int | None = None) -> TableState:
    """Take a seat at a private table, or move to another: the one asked for, or the first free."""
    current = table.seat_of(player)
    if current is not None and seat in (None, current):
        return come_back(table, player)
    if player in table.removed:
        raise Refused("The host removed you from this table. You can still watch.")
    if not table.kind.hosted:
        raise Refused(FULL)
    if table.playing:
        if current is not None or seat is None or table.seats[seat].status != SeatStatus.BOT:
            raise Refused(FULL)
        return _join_at_next_deal(table, player, name, seat)
    table = _waiting_room(table)
    free = [
        number
        for status in (SeatStatus.EMPTY, SeatStatus.BOT)
        for number, sitter in enumerate(table.seats)
        if sitter.status == status
    ]
    if not free:
        raise Refused(FULL)
    if seat is None:
        seat = free[0]
    elif _checked(table, seat) not in free:
        raise Refused(f"{table.seats[seat].name} has that seat. Choose another.")
    if current is not None:
        table = table.with_seat(current, table.seats[seat])
    if table.host in (None, current):
        table = replace(table, host=seat)
    return table.with_seat(seat, Sitter(SeatStatus.HERE, player, name)).noted("sat", seat)


def change_seat(table: TableState, player: int | None, seat: int) -> TableState:
    current = table.seat_of(player)
    if player is None or current is None:
        raise Refused("Sit down before changing seats.")
    return sit(_between_matches(table), player, table.seats[current].name, seat)


def fill_open_seat(table: TableState, player: int, name: str) -> TableState:
    """Matchmaking's way in: an empty seat the host opened, or a bot's at the next public deal."""
    if table.seat_of(player) is None:
        statuses = [sitter.status for sitter in table.seats]
        if table.open and table.status == Status.WAITING and SeatStatus.EMPTY in statuses:
            return sit(table, player, name)
        if table.kind.matchmade and table.playing and SeatStatus.BOT in statuses:
            return _join_at_next_deal(table, player, name, statuses.index(SeatStatus.BOT))
    raise Refused("That table has no open seat.")


def leave(table: TableState, player: int) -> TableState:
    seat = table.seat_of(player)
    if seat is None or table.closed or table.seats[seat].status == SeatStatus.LEFT:
        return table
    if table.kind.keeps_seat:
        return table
    sitter = table.seats[seat]
    if table.status == Status.WAITING:
        gone = Sitter()
    elif sitter.status == SeatStatus.JOINING:
        gone = Sitter(SeatStatus.BOT, bot_name=sitter.bot_name)
    else:
        gone = replace(sitter, status=SeatStatus.LEFT, ready=False)
    table = pass_on_hosting(table.with_seat(seat, gone).noted("left", seat), seat, table.present)
    anyone = any(sitter.status in STILL_SEATED for sitter in table.seats)
    # A rated match is played out by the stand-ins, so that leaving dodges no loss.
    rated = table.playing and table.played and table.played.rated
    return table if anyone or rated else close(table)


def pass_on_hosting(table: TableState, gone: int, candidates: list[int]) -> TableState:
    if table.host != gone:
        return table
    heir = next((seat for seat in candidates if seat != gone), None)
    return replace(table, host=heir).noted("host", heir)


def stop_waiting(
    table: TableState, player: int | None, seat: int, connected: Collection[int]
) -> TableState:
    if table.cards_of(player) is None:
        raise Refused("Only the players at the table can decide that.")
    if _checked(table, seat) in connected:
        raise Refused(f"{table.seats[seat].name} is still connected.")
    return stand_in(table, seat)


def stand_in(table: TableState, seat: int) -> TableState:
    sitter = table.seats[seat]
    if not table.playing or sitter.status != SeatStatus.HERE or table.kind.keeps_seat:
        return table
    return table.with_seat(seat, replace(sitter, status=SeatStatus.AWAY)).noted("away", seat)


def come_back(table: TableState, player: int | None) -> TableState:
    seat = table.seat_of(player)
    if seat is None or table.closed:
        return table
    if table.seats[seat].status not in (SeatStatus.AWAY, SeatStatus.LEFT):
        return table
    if table.kind.hosted and table.host is None:
        table = replace(table, host=seat)
    return table.with_seat(seat, replace(table.seats[seat], status=SeatStatus.HERE)).noted(
        "back", seat
    )


def add_bot(table: TableState, host: int | None, seat: int) -> TableState:
    table = _waiting_room(hosted_by(table, host))
    if table.seats[_checked(table, seat)].status != SeatStatus.EMPTY:
        raise Refused("That seat is taken.")
    return seat_bot(table, seat).noted("bot", seat)


def remove(table: TableState, host: int | None, seat: int) -> TableState:
    sitter = hosted_by(table, host).seats[_checked(table, seat)]
    if seat == table.host:
        raise Refused("You cannot remove yourself. Leave the table instead.")
    if sitter.player is not None:
        table = replace(table, removed=(*table.removed, sitter.player))
    elif table.playing:
        raise Refused("A bot cannot be removed during a match.")
    table = (
        seat_bot(table, seat) if table.playing else _waiting_room(table.with_seat(seat, Sitter()))
    )
    return table.noted("removed", seat)


def set_up(table: TableState, host: int | None, setup: Setup) -> TableState:
    _between_matches(hosted_by(table, host))
    if table.game.options.read(setup.options).seats != len(table.seats):
        raise Refused("The number of seats is chosen when the table is opened.")
    return table if setup == table.setup else replace(table, setup=setup).noted("setup")


def set_open(table: TableState, host: int | None, is_open: bool) -> TableState:
    table = _waiting_room(hosted_by(table, host))
    return replace(table, open=is_open).noted("opened" if is_open else "shut")


def set_pace(table: TableState, player: int | None, pace: str) -> TableState:
    if not table.kind.set_pace or table.seat_of(player) is None:
        raise Refused("The pace can be changed only at your own table of bots.")
    if pace == table.setup.pace:
        return table
    return replace(table, setup=replace(table.setup, pace=pace)).noted("pace")


def hand_over(table: TableState, guest: int, account: int, name: str) -> TableState:
    """A guest logged in. If the account has a seat here too, it keeps that one alone."""
    seat = table.seat_of(guest)
    if guest in table.removed:
        table = replace(table, removed=(*table.removed, account))
    if seat is None:
        return table.noted("merged")
    if table.seat_of(account) is not None:
        return vacate(table, guest)
    sitter = replace(table.seats[seat], player=account, name=name)
    return table.with_seat(seat, sitter).noted("merged", seat)


def vacate(table: TableState, player: int) -> TableState:
    """Leave for good, keeping no claim on the seat."""
    table = leave(table, player)
    seat = table.seat_of(player)
    if seat is not None and table.kind.keeps_seat:
        table = close(table)
    return table if seat is None else seat_bot(table, seat).noted("vacated", seat)


def close(table: TableState) -> TableState:
    if table.closed:
        return table
    return replace(table, status=Status.CLOSED, open=False, short_code=None).noted("closed")


def seat_bot(table: TableState, seat: int) -> TableState:
    taken = {name for sitter in table.seats for name in (sitter.name, sitter.bot_name)}
    free = [name for name in BOT_NAMES if name not in taken]
    name = table.moment.shuffled(free, f"bot {table.seq} {seat}")[0]
    return table.with_seat(seat, Sitter(SeatStatus.BOT, bot_name=name))


def hosted_by(table: TableState, player: int | None) -> TableState:
    _still_open(table)
    if table.host is None or table.seat_of(player) != table.host:
        raise Refused("Only the host can do that.")
    return table


def _join_at_next_deal(table: TableState, player: int, name: str, seat: int) -> TableState:
    joining = replace(table.seats[seat], status=SeatStatus.JOINING, player=player, name=name)
    return table.with_seat(seat, joining).noted("joining", seat)


def _waiting_room(table: TableState) -> TableState:
    """Changing the seats after a match reopens the waiting room."""
    if _between_matches(table).status == Status.WAITING:
        return table
    seats = tuple(
        Sitter()
        if sitter.status == SeatStatus.LEFT
        else replace(sitter, status=SeatStatus.HERE, ready=False)
        if sitter.player
        else sitter
        for sitter in table.seats
    )
    return replace(table, status=Status.WAITING, seats=seats)


def _between_matches(table: TableState) -> TableState:
    if _still_open(table).playing:
        raise Refused(f"That must wait until the {table.game.match_word} is over.")
    return table


def _still_open(table: TableState) -> TableState:
    if table.closed:
        raise Refused("This table is closed.")
    return table


def _checked(table: TableState, seat: int) -> int:
    if not 0 <= seat < len(table.seats):
        raise Refused(f"The seat must be from 0 to {len(table.seats) - 1}.", "invalid")
    return seat
