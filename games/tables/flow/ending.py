"""Calling the end of a match, and what lapses with it."""

from dataclasses import replace

from games.engine.errors import RulesError
from games.tables.flow import guards, seating
from games.tables.flow.entries import END, TIME
from games.tables.flow.state import TableState
from games.tables.flow.statuses import Status
from games.web.refused import Refused


def call_time(table: TableState) -> TableState:
    """Stop after the hand in play; between hands, at once. It asks nobody's leave."""
    return _called(table, TIME) if table.playing else table


def call_last(table: TableState, host: int | None, call: str) -> TableState:
    """`LAST_HAND` or `LAST_ROUND`."""
    return _called(guards.in_play(guards.hosted_by(table, host)), call)


def abandon(table: TableState, host: int | None) -> TableState:
    """Back to the waiting room, with the match unfinished. Its finished hands stand."""
    if not guards.hosted_by(table, host).playing:
        return table
    return seating.waiting_room(finished(table)).noted("abandoned")


def finished(table: TableState) -> TableState:
    table, arranged = replace(table, status=Status.FINISHED), table.arranged
    if not (arranged.removed_for_match or arranged.paused or arranged.holds):
        return table
    removed = tuple(one for one in table.removed if one not in arranged.removed_for_match)
    table = table.arranging(removed_for_match=(), paused=False, holds=())
    return replace(table, removed=removed).noted("over")


def _called(table: TableState, call: str) -> TableState:
    try:
        called = table.logged(END, action=call)
    except RulesError as error:
        raise Refused(str(error)) from None
    if called.match.winners:
        return finished(called)
    same = called.match == table.match and called.match.open_ended == table.match.open_ended
    return table if same else called
