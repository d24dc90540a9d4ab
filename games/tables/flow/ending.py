"""Calling the end of a match, and what lapses with it."""

from msgspec import structs

from games.engine.errors import RulesError
from games.tables.flow import guards, seating
from games.tables.flow.entries import END, TIME
from games.tables.flow.people import Removal
from games.tables.flow.state import TableState
from games.tables.flow.statuses import Status
from games.web.refused import Refused


def call_time(table: TableState) -> TableState:
    """Stop after the hand in play; between hands, at once. It asks nobody's leave."""
    return _called(table, TIME) if table.playing else table


def for_new_size(table: TableState) -> TableState:
    """The match ends with its hand, so that its result is shown before the next one starts."""
    return call_time(table) if table.playing and _hand_is_scored(table) else table


def ended_for_new_size(table: TableState) -> bool:
    over = table.status == Status.FINISHED
    return over and table.arranged.next_size is not None and _hand_is_scored(table)


def call_last(table: TableState, host: int | None, call: str) -> TableState:
    """`LAST_HAND` or `LAST_ROUND`."""
    return _called(guards.in_play(guards.hosted_by(table, host)), call)


def abandon(table: TableState, host: int | None) -> TableState:
    """Back to the waiting room, with the match unfinished. Its finished hands stand."""
    if not guards.hosted_by(table, host).playing:
        return table
    return seating.waiting_room(finished(table)).noted("abandoned")


def finished(table: TableState) -> TableState:
    table, arranged = table.changing(status=Status.FINISHED), table.arranged
    sat_out = [one.player for one in table.everyone if one.removed == Removal.MATCH]
    if not (sat_out or arranged.paused or arranged.holds):
        return table
    for player in sat_out:
        table = table.changing_person(player, removed=Removal.NONE)
    return table.arranging(paused=False, holds=()).noted("over")


def _called(table: TableState, call: str) -> TableState:
    try:
        called = table.logged(END, action=call)
    except RulesError as error:
        raise Refused(str(error)) from None
    if called.match.winners:
        return finished(called)
    same = structs.replace(called.match, last_deal=table.match.last_deal) == table.match
    return table if same else called


def _hand_is_scored(table: TableState) -> bool:
    return (result := table.match.hand.result) is not None and result.scored
