"""Who is connected, across processes.

Each process renews a lease on the seats whose sockets it holds, so a crash needs no cleaning up.
"""

from datetime import datetime, timedelta
from functools import partial

from django.db import connection
from django.utils import timezone

from games.tables import signals
from games.tables.flow import absence
from games.tables.flow.state import TableState
from games.tables.live.identity import still_valid
from games.tables.live.services import Services
from games.tables.live.shared_read import SharedRead
from games.tables.live.sockets import WHO_CHANGED
from games.tables.live.table import LiveTable
from games.tables.live.watcher_lists import WatcherLists
from games.tables.models import Seat

# Every table is renewed once in this many sweeps, a share of them each time.
SWEEPS_A_ROUND = 10
LEASE = timedelta(seconds=12)
# Nobody can renew during an outage. Afterwards, every process has this long to do so.
SECONDS_TO_RENEW = 4

# A table's id and a player's.
Place = tuple[int, int]
# When each player's lease at a table ends.
Leases = dict[int, datetime]


class Presence:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._read_leases = SharedRead(services.database, services.tasks, _leases)
        self._watcher_lists = WatcherLists(services)
        self._moved: set[LiveTable] = set()
        # All but the usual table, whose sockets here are just those of its seated players.
        self._unusual: set[LiveTable] = set()
        self._gone: set[Place] = set()
        self._recheck = False
        self._sweeps = 0

    def moved(self, live: LiveTable, gone: int | None = None) -> None:
        """Somebody came, went or changed seats: tell the other processes at the next sweep."""
        self._moved.add(live)
        self._unusual.add(live)
        if gone is not None:
            live.elsewhere -= {gone}
            self._gone.add((live.state.id, gone))

    def recheck_soon(self) -> None:
        self._recheck = True

    async def sweep(self, watched: list[LiveTable]) -> None:
        self._sweeps += 1
        in_turn = [live for live in watched if (live.state.id + self._sweeps) % SWEEPS_A_ROUND == 0]
        recheck, self._recheck = self._recheck, False
        await self._check_identities(watched if recheck else in_turn)
        await self._renew(watched if self._just_back() else in_turn)
        self._unusual = set(filter(_is_unusual, self._unusual))
        unusual = list(self._unusual)
        await self._look_at_all(unusual)
        for game in {live.state.game.slug for live in unusual if live.state.arranged.party}:
            signals.party_waiting.send(TableState, game=game)
        await self._watcher_lists.renew(unusual, afresh=self._sweeps % SWEEPS_A_ROUND == 0)
        await self._watcher_lists.tell_hosts(watched)

    async def look_at(self, live: LiveTable) -> None:
        """Read the leases of seated players who have no socket here."""
        if _has_unseen(live):
            await self._note_leases(live, await self._read_leases(live.state.id))

    async def _look_at_all(self, tables: list[LiveTable]) -> None:
        if unseen := list(filter(_has_unseen, tables)):
            leases = await self._services.database.read(_leases, [one.state.id for one in unseen])
            for live, its_own in zip(unseen, leases, strict=True):
                await self._note_leases(live, its_own)

    async def _note_leases(self, live: LiveTable, leases: Leases) -> None:
        now, since = timezone.now(), self._services.health.serving_since
        trusted = live.elsewhere if self._just_back() else frozenset()
        until = {player: leases.get(player, now) for player in _seated(live.state) - live.here}
        live.elsewhere = frozenset(
            player
            for player, end in until.items()
            if (end > now or player in trusted) and (live.state.id, player) not in self._gone
        )
        await live.show_presence()
        gone_for = {player: now - max(end, since) for player, end in until.items()}
        carry_on = partial(_carry_on, live, gone_for)
        if not live.busy and carry_on(live.state) is not live.state:
            self._services.tasks.spawn(live.change(carry_on))

    def _just_back(self) -> bool:
        return self._services.health.seconds_since_outage < SECONDS_TO_RENEW

    async def _renew(self, in_turn: list[LiveTable]) -> None:
        moved, gone, self._moved = self._moved, set(self._gone), set()
        here = {
            (live.state.id, player)
            for live in (*in_turn, *moved)
            for player in live.here & _seated(live.state)
        }
        if here or gone:
            await self._services.database.write(_write_leases, here, gone - here)
        self._gone -= gone
        for live in moved:
            if live.state.kind.chat:
                self._services.relay.tell(live.state.id)

    async def _check_identities(self, tables: list[LiveTable]) -> None:
        known = [
            (live, watcher, watcher.identity)
            for live in tables
            for watcher in live.watchers
            if watcher.identity
        ]
        if not known:
            return
        names = await self._services.database.read(still_valid, {one for _, _, one in known})
        for live, watcher, identity in known:
            seat = live.state.seat_of(identity.player)
            if identity not in names:
                await watcher.hang_up(WHO_CHANGED)
            elif seat is not None and live.state.seats[seat].name != names[identity]:
                self._services.tasks.spawn(live.rename(identity.player, names[identity]))


def _carry_on(live: LiveTable, gone_for: dict[int, timedelta], table: TableState) -> TableState:
    # Seats may have been swapped since the sweep, so who is connected is asked only now.
    return absence.carry_on_without(table, gone_for, live.connected)


def _seated(table: TableState) -> set[int]:
    return {sitter.player for sitter in table.seats if sitter.player is not None}


def _has_unseen(live: LiveTable) -> bool:
    table = live.state
    return bool(_seated(table) - live.here) or (table.host is None and table.kind.hosted)


def _is_unusual(live: LiveTable) -> bool:
    onlookers = {one.player for one in live.watchers} - _seated(live.state)
    return bool(live.watchers and (onlookers or _has_unseen(live) or live.state.arranged.party))


def _leases(table_ids: list[int]) -> list[Leases]:
    seats = Seat.objects.filter(table_id__in=table_ids)
    leases: dict[int, Leases] = {table_id: {} for table_id in table_ids}
    # One that ends later than any could was written before the clock was set back.
    latest = timezone.now() + 2 * LEASE
    for table_id, player, until in seats.values_list("table_id", "player_id", "present_until"):
        if player is not None:
            leases[table_id][player] = until if until < latest else latest - 10 * LEASE
    return [leases[table_id] for table_id in table_ids]


def _write_leases(here: set[Place], gone: set[Place]) -> None:
    now = timezone.now()
    # In no transaction, so that a process frozen here holds no seat.
    with connection.cursor() as cursor:
        for places, until in ((here, now + LEASE), (gone, now)):
            if not places:
                continue
            tables = ", ".join(f"{table:d}" for table in {table for table, _ in places})
            pairs = ", ".join(f"({table:d}, {player:d})" for table, player in places)
            # Waiting for a seat that a move has locked could deadlock with that move.
            skip = "FOR UPDATE SKIP LOCKED" if connection.features.has_select_for_update else ""
            cursor.execute(
                f"UPDATE {Seat._meta.db_table} SET present_until = %s WHERE id IN ("
                f"SELECT id FROM {Seat._meta.db_table} WHERE table_id IN ({tables}) "
                f"AND (table_id, player_id) IN (VALUES {pairs}) {skip})",
                [connection.ops.adapt_datetimefield_value(until)],
            )
