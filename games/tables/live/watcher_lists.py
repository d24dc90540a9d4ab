"""Telling each private table's host who is watching."""

from typing import Any

from games.tables import frames, watchers
from games.tables.flow import people, talk, watching
from games.tables.flow.people import Person
from games.tables.flow.state import TableState
from games.tables.live.services import Services
from games.tables.live.table import LiveTable


class WatcherLists:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._leased: set[watchers.Place] = set()
        # The tables at which a list may be showing.
        self._listed: set[int] = set()

    async def renew(self, tables: list[LiveTable], *, afresh: bool) -> None:
        here = {place for live in tables if _keeps_a_list(live.state) for place in _places(live)}
        due, gone = here if afresh else here - self._leased, self._leased - here
        if due or gone:
            await self._database.write(watchers.renew, due, gone)
        self._leased = here

    async def tell_hosts(self, watched: list[LiveTable]) -> None:
        if not any(_keeps_a_list(live.state) for live in watched):
            return
        found = await self._database.read(watchers.everywhere)
        concerned, self._listed = self._listed | found.keys(), set(found)
        for live in watched:
            table = live.state
            if table.id not in concerned or not _keeps_a_list(table):
                continue
            host = None if table.host is None else table.seats[table.host].player
            listed = _listed(table, found[table.id]) if table.id in found else []
            for socket in list(live.watchers):
                theirs = listed if host and socket.player == host else []
                if theirs != socket.watchers_shown:
                    socket.watchers_shown = theirs
                    await socket.tell(frames.encode({"type": "watchers", "watchers": theirs}))


def _keeps_a_list(table: TableState) -> bool:
    return table.kind.hosted and not table.closed


def _places(live: LiveTable) -> list[watchers.Place]:
    seated = {sitter.player for sitter in live.state.seats if sitter.player}
    return [
        watchers.Place(
            live.state.id, frames.person(one.player) if one.player else one.browser, one.player
        )
        for one in live.watchers
        if one.player not in seated
    ]


def _listed(table: TableState, found: dict[str, Person | None]) -> list[dict[str, Any]]:
    everyone = table.everyone
    for named in filter(None, found.values()):
        everyone = people.including(everyone, named)
    everyone = people.labelled(everyone)
    listed = []
    for key, person in found.items():
        player = person.player if person else None
        if table.seat_of(player) is None and not watching.is_shut_out(table, player, key):
            known = people.now(everyone, player)
            name = known.label if known else None
            listed.append({"person": key, "name": name, "chat": talk.hears(table, player)})
    return listed
