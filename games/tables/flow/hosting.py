"""The host's say in a table's seats and settings."""

from dataclasses import replace
from typing import Any

from games.engine.cards import listed
from games.tables.flow import guards, seating, sizes
from games.tables.flow.people import Removal
from games.tables.flow.state import Setup, TableState
from games.tables.flow.statuses import SeatStatus
from games.web.refused import Refused

_ARRANGED = ("title", "call", "watchers_write")


def add_bot(table: TableState, host: int | None, seat: int) -> TableState:
    table = _waiting_room(table, host)
    if table.seats[guards.real_seat(table, seat)].status != SeatStatus.EMPTY:
        raise Refused("That seat is taken.")
    return seating.seat_bot(table, seat).noted("bot", seat)


def remove(table: TableState, host: int | None, seat: int, for_good: bool = True) -> TableState:
    """Otherwise for the match in play or, between matches, for the next."""
    player = guards.hosted_by(table, host).seats[guards.real_seat(table, seat)].player
    if player == host:
        raise Refused("You cannot remove yourself. Leave the table instead.")
    if player is not None:
        removal = Removal.GOOD if for_good else Removal.MATCH
        table = table.changing_person(player, removed=removal, let_in_at=None)
    elif table.playing:
        raise Refused("A bot cannot be removed during a match.")
    if table.playing:
        return seating.seat_bot(table, seat).noted("removed", seat)
    return seating.waiting_room(seating.unseated(table, seat).noted("removed", seat))


def swap(table: TableState, host: int | None, one: int, other: int) -> TableState:
    guards.between_matches(guards.hosted_by(table, host))
    if guards.real_seat(table, one) == guards.real_seat(table, other):
        raise Refused("Choose two different seats.", "invalid")
    return seating.waiting_room(seating.swapped(table, one, other).noted("swapped", one))


def draw_seats(table: TableState, host: int | None) -> TableState:
    table = _waiting_room(table, host)
    order = table.moment.shuffled(range(len(table.seats)), f"seats {table.seq}")
    return seating.reordered(table, order).noted("seats drawn")


def make_host(table: TableState, host: int | None, seat: int, connected: list[int]) -> TableState:
    if guards.real_seat(guards.hosted_by(table, host), seat) not in table.people:
        raise Refused("Only a person at the table can be its host.")
    if seat not in connected:
        raise Refused(f"{table.seats[seat].name} is not connected, so cannot be the host.")
    return table if seat == table.host else table.changing(host=seat).noted("host", seat)


def set_size(table: TableState, host: int | None, size: int) -> TableState:
    """At once between matches. In play, from the next deal."""
    _check_size(guards.hosted_by(table, host), size)
    wanted = None if size == len(table.seats) else size
    if wanted == table.arranged.next_size:
        return table
    table = table.arranging(next_size=wanted).noted("size asked")
    return table if table.playing or not wanted else sizes.as_agreed(seating.waiting_room(table))


def set_up(table: TableState, host: int | None, setup: Setup) -> TableState:
    """Everything that the host chooses, between matches."""
    guards.between_matches(guards.hosted_by(table, host))
    if setup == table.setup:
        return table
    if setup.options != table.setup.options:
        table = table.arranging(full_rules={})
    table, size = table.changing(setup=setup), table.game.options.read(setup.options).seats
    if size != len(table.seats):
        _check_size(table, size)
        table = sizes.as_agreed(seating.waiting_room(table.arranging(next_size=size)))
    return table.noted("setup")


def adjust(table: TableState, host: int | None, **settings: Any) -> TableState:
    """Those of the settings that are no house rule, at any time."""
    guards.hosted_by(table, host)
    own = {name: settings.pop(name) for name in _ARRANGED if name in settings}
    if own.get("watchers_write") and not table.arranged.watchers_write:
        own["watchers_since"] = table.moment.now
    old, new = table.setup, replace(table.setup, **settings)
    if new.until_we_stop != old.until_we_stop:
        guards.between_matches(table)
    changed = table.changing(setup=new).arranging(**own)
    if changed == table:
        return table
    if (new.clock, new.pace) != (old.clock, old.pace):
        changed = changed.changing(due_at=None)
    if new.clock != old.clock:
        changed = changed.arranging(paused=False)
    return changed.noted("setup")


def set_open(table: TableState, host: int | None, is_open: bool) -> TableState:
    table = _waiting_room(table, host)
    if is_open and len(table.seats) != table.game.seats:
        raise Refused(f"Strangers come only to a table of {table.game.seats}.")
    return table.changing(open=is_open).noted("opened" if is_open else "shut")


def set_pace(table: TableState, player: int | None, pace: str) -> TableState:
    if not table.kind.set_pace or table.seat_of(player) is None:
        raise Refused("The pace can be changed only at your own table of bots.")
    if pace == table.setup.pace:
        return table
    return table.changing(setup=replace(table.setup, pace=pace)).noted("pace")


def _waiting_room(table: TableState, host: int | None) -> TableState:
    return seating.waiting_room(guards.hosted_by(table, host))


def _check_size(table: TableState, size: int) -> None:
    game, people = table.game, len(table.people)
    if size not in game.sizes:
        played_by = listed([str(seats) for seats in game.sizes], "or")
        raise Refused(f"{game.name} is played by {played_by}.", "invalid")
    if size < people:
        raise Refused(f"{people} people are seated, so the table cannot have {size} seats.")
