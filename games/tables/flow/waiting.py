"""Who is keeping a table waiting, and what the others can do: nudge, pass over, hold and pause."""

from collections.abc import Collection
from datetime import datetime, timedelta

from games.tables.flow import guards, play, seating
from games.tables.flow.arrangements import LatestNudge
from games.tables.flow.state import TableState
from games.tables.flow.statuses import SeatStatus, Status
from games.web.refused import Refused

NUDGE_AFTER = timedelta(seconds=20)
PASS_OVER_AFTER = timedelta(seconds=45)
BETWEEN_NUDGES = timedelta(seconds=10)


def awaited(table: TableState) -> list[int]:
    """The people that the table waits for, with no deadline to move it on."""
    if table.status == Status.WAITING:
        return [] if table.host is None else [table.host]
    if table.status == Status.FINISHED:
        return [seat for seat in table.present if not table.seats[seat].ready]
    if not table.playing:
        return []
    seat = table.match.to_act
    if seat is None:
        return [seat for seat in table.people if table.seats[seat].player in table.arranged.holds]
    return [seat] if table.seats[seat].status == SeatStatus.HERE and not table.clock else []


def since(table: TableState) -> datetime | None:
    """When the wait began: the turn, the end of the hand, or the first request to start."""
    if table.played is None or not table.playing:
        return table.arranged.asked_at
    return max(table.played.at, table.arranged.seated_at or table.played.at)


def has_waited(table: TableState, long: timedelta) -> bool:
    began = since(table)
    return began is not None and table.moment.now - began >= long


def nudge(table: TableState, player: int | None) -> TableState:
    """In the waiting room it asks the host to start."""
    own, now, last = guards.own_seat(table, player), table.moment.now, table.arranged.nudge
    seats = tuple(seat for seat in awaited(table) if seat != own)
    if not table.kind.nudge or not seats:
        raise Refused("There is nobody to nudge.")
    if table.status == Status.WAITING and table.arranged.asked_at is None:
        table = table.arranging(asked_at=now)
    elif table.status != Status.WAITING and not has_waited(table, NUDGE_AFTER):
        raise Refused(f"Give them {NUDGE_AFTER.seconds} seconds first.")
    elif last and abs(now - last.at) < BETWEEN_NUDGES:
        return table
    return table.arranging(nudge=LatestNudge(now, own, seats)).noted("nudged", own)


def stop_waiting(
    table: TableState, player: int | None, seat: int, connected: Collection[int]
) -> TableState:
    """A bot stands in for someone who has dropped or is idle. A holder just loses the hold."""
    guards.own_seat(table, player)
    sitter = table.seats[guards.real_seat(table, seat)]
    idle = table.kind.nudge and seat in awaited(table) and has_waited(table, PASS_OVER_AFTER)
    if seat in connected and not idle and sitter.status != SeatStatus.AWAY:
        wait = f", and may take {PASS_OVER_AFTER.seconds} seconds" if table.kind.nudge else ""
        raise Refused(f"{sitter.name} is still connected{'' if table.clock else wait}.")
    if sitter.player in table.arranged.holds:
        return seating.without_hold(table, sitter.player).noted("passed over", seat)
    return seating.stand_in(table, seat)


def hold(table: TableState, player: int | None, holding: bool) -> TableState:
    """Keep the summary of a hand open, or be ready for the next. Too late, it does nothing."""
    seat, holds = guards.own_seat(table, player), table.arranged.holds
    if not table.kind.hold:
        raise Refused("This table deals on time.")
    between_hands = table.playing and table.match.needs_deal and play.waits_for(table) is None
    if holding == (player in holds) or player is None or (holding and not between_hands):
        return table
    if holding:
        return table.arranging(holds=(*holds, player)).noted("held", seat)
    return seating.without_hold(table, player).noted("ready", seat)


def pause(table: TableState, player: int | None, paused: bool) -> TableState:
    """While its clock is paused, a table is as one with no clock."""
    seat = guards.own_seat(guards.in_play(table), player)
    if not (table.kind.pause and table.setup.clock):
        raise Refused("This table has no clock that can be paused.")
    if paused == table.arranged.paused:
        return table
    return table.arranging(paused=paused).noted("paused" if paused else "resumed", seat)
