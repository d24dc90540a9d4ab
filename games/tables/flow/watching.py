"""The host's say over those who have no seat."""

from games.tables.flow import guards, people
from games.tables.flow.people import Person, Removal
from games.tables.flow.state import TableState
from games.web.refused import Refused

MOST_TURNED_AWAY = 100


def let_in(table: TableState, host: int | None, watcher: Person) -> TableState:
    """To the chat, from now on."""
    table = _knowing(table, host, watcher)
    known = people.now(table.everyone, watcher.player)
    if known and known.let_in_at and not known.removed:
        return table
    changes = {"let_in_at": table.moment.now, "removed": Removal.NONE}
    return table.changing_person(watcher.player, **changes).noted("let in")


def remove(table: TableState, host: int | None, watcher: Person) -> TableState:
    table = _knowing(table, host, watcher)
    table = table.changing_person(watcher.player, removed=Removal.WATCHING, let_in_at=None)
    requests = tuple(one for one in table.arranged.requests if one.player != watcher.player)
    return table.arranging(requests=requests).noted("watcher removed")


def turn_away(table: TableState, host: int | None, browser: str) -> TableState:
    """A watcher who is no player yet is known only by their browser."""
    earlier = guards.hosted_by(table, host).arranged.turned_away[1 - MOST_TURNED_AWAY :]
    return table.arranging(turned_away=(*earlier, browser)).noted("watcher removed")


def is_shut_out(table: TableState, player: int | None, browser: str) -> bool:
    return table.seat_of(player) is None and people.is_shut_out(
        table.everyone, player, turned_away=browser in table.arranged.turned_away
    )


def _knowing(table: TableState, host: int | None, watcher: Person) -> TableState:
    known = people.now(guards.hosted_by(table, host).everyone, watcher.player) or watcher
    if table.seat_of(known.player) is not None:
        raise Refused(f"{watcher.name} has a seat now.")
    guards.room_for(table, watcher.player)
    return table.changing(everyone=people.including(table.everyone, watcher))
