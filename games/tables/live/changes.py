"""The change that each message asks of a table."""

from games.tables.flow import ending, hosting, parties, requests, seating, starting, waiting
from games.tables.flow.entries import LAST_HAND, LAST_ROUND
from games.tables.flow.state import TableState
from games.tables.live import messages


def asked_for(
    message: messages.Message, table: TableState, player: int | None, connected: list[int]
) -> TableState:
    match message:
        case messages.Pace(pace):
            return hosting.set_pace(table, player, pace)
        case messages.Sit(seat):
            return seating.change_seat(table, player, seat)
        case messages.Back():
            return seating.come_back(table, player)
        case messages.Answer(number, yes):
            return requests.answer(table, player, number, yes, connected)
        case messages.Nudge():
            return waiting.nudge(table, player)
        case messages.StandIn(seat):
            return waiting.stop_waiting(table, player, seat, connected)
        case messages.Hold(holding):
            return waiting.hold(table, player, holding)
        case messages.Pause(paused):
            return waiting.pause(table, player, paused)
        case messages.Rematch(change_partners):
            return starting.rematch(table, player, connected, change_partners=change_partners)
        case messages.StartAnyway():
            return starting.start_anyway(table, player, connected)
    return _asked_by_host(message, table, player, connected)


def _asked_by_host(
    message: messages.Message, table: TableState, host: int | None, connected: list[int]
) -> TableState:
    match message:
        case messages.AddBot(seat):
            return hosting.add_bot(table, host, seat)
        case messages.Remove(seat, for_good):
            return hosting.remove(table, host, seat, for_good)
        case messages.Swap(seats):
            return hosting.swap(table, host, *seats)
        case messages.DrawSeats():
            return hosting.draw_seats(table, host)
        case messages.Size(seats):
            return hosting.set_size(table, host, seats)
        case messages.MakeHost(seat):
            return hosting.make_host(table, host, seat, connected)
        case messages.Open(is_open):
            return hosting.set_open(table, host, is_open)
        case messages.Queue(False):
            return parties.leave(table, host)
        case messages.Queue(True, playing):
            table = parties.join(table, host, playing=playing)
            return starting.start_as_host(table, host, connected) if playing else table
        case messages.NotYet():
            return starting.not_yet(table, host)
        case messages.Last(what):
            return ending.call_last(table, host, LAST_HAND if what == "hand" else LAST_ROUND)
        case messages.EndMatch():
            return ending.abandon(table, host)
    assert isinstance(message, messages.Start)
    return starting.start_as_host(table, host, connected)
