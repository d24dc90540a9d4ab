"""The things that go wrong while the tables play. Each checks what is particular to it."""

import json
import random
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

from benchmarks.faults.findings import Findings
from benchmarks.faults.site_under_test import Freeze, SiteUnderTest, noting
from tests.rig.processes import Site, wait_until
from tests.rig.sockets import act
from tests.rig.visitor import Visitor

OUTAGE = 4.0
BETWEEN_FAULTS = (0.5, 2.0)
TOO_LARGE, PARKED = 1009, 4010


class InjectedFaults:
    def __init__(self, site: SiteUnderTest, found: Findings, long_outage: float) -> None:
        self.site, self.found, self.long_outage = site, found, long_outage
        self.outages, self.rng = site.outages, random.Random(0)

    def schedule(self, kills: int) -> list[Callable[[], None]]:
        faults: list[Callable[[], None]] = [self.kill_a_server] * kills
        faults += [
            self.fill_the_disk,
            self.damage_tables,
            self.set_the_clock_back,
            self.send_too_much,
        ]
        if self.site.postgres:
            faults += [self.stop_redis, self.stop_postgres, self.freeze_a_server]
        else:
            faults += [self.lock_the_file]
        self.rng.shuffle(faults)
        return faults

    def rest(self) -> None:
        time.sleep(self.rng.uniform(*BETWEEN_FAULTS))

    def kill_a_server(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        server = self.rng.choice(self.site.servers)
        with noting(self.outages.every_server if len(self.site.servers) == 1 else []):
            server.kill()
            meanwhile()
            server.start()

    def stop_redis(self) -> None:
        assert self.site.redis
        self.site.redis.stop()
        time.sleep(OUTAGE)
        ready = self._visitor().get("/readyz").status
        self.found.expect(ready == 200, f"Without Redis, /readyz answered {ready}.")
        self.site.redis.start()

    def stop_postgres(self) -> None:
        assert self.site.postgres
        visitor = self._visitor()
        with noting(self.outages.database):
            self.site.postgres.stop()
            until = time.monotonic() + self.long_outage
            while time.monotonic() < until:
                with self.found.timing("A page told of an outage within", 4):
                    page = visitor.get("/help/")
                self._expect_nothing_lost(page.status, page.text, "With PostgreSQL down, a page")
                time.sleep(0.5)
            self.site.postgres.start()
        with self.found.timing("Pages followed PostgreSQL back within", 3):
            for server in self.site.servers:
                page_of = Visitor(server.url).get
                wait_until(lambda get=page_of: get("/help/").status == 200, "pages")  # type: ignore[misc]

    def fill_the_disk(self) -> None:
        """Reads still work, and moves cannot be written."""
        trigger = "CREATE TRIGGER no_room BEFORE INSERT ON tables_move"
        with noting(self.outages.database):
            if self.site.postgres:
                self.site.sql(
                    "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS "
                    f"$$ BEGIN RAISE disk_full; END $$; {trigger} EXECUTE FUNCTION no_room()"
                )
            else:
                # SQLite's error for an unknown function is of the same class as a full disk's.
                self.site.sql(f"{trigger} BEGIN SELECT no_room(); END")
            self._post_a_form("With the disk full, a form")
            time.sleep(OUTAGE)
            self.site.sql(
                "DROP FUNCTION no_room CASCADE" if self.site.postgres else "DROP TRIGGER no_room"
            )

    def lock_the_file(self) -> None:
        with noting(self.outages.database), self.site.connect() as link:
            link.execute("BEGIN IMMEDIATE")
            self._post_a_form("With the database locked, a form")
            time.sleep(OUTAGE)

    def freeze_a_server(self) -> None:
        """SIGSTOP inside a move's transaction, while the same move is sent to another server."""
        frozen, other = self.rng.sample(list(self.site.servers), 2)
        visitor, code, table = self._lone_table()
        with _socket(visitor, frozen, code) as first, _socket(visitor, other, code) as second:
            state = _next(first, lambda frame: frame.get("legal"))
            move = act(state["seq"], state["legal"][0])
            self.site.sql(
                "CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql AS "
                "$$ BEGIN PERFORM pg_sleep(0.4); RETURN NEW; END $$; CREATE TRIGGER linger BEFORE "
                f"INSERT ON tables_move FOR EACH ROW WHEN (NEW.table_id = {table}) "
                "EXECUTE FUNCTION linger()"
            )
            with self.site.connect() as link:
                first.send(move)
                asleep = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
                wait_until(lambda: link.execute(asleep).fetchone(), "the move's transaction")
            with self._frozen(frozen), self.found.timing("A locked table was back within", 15):
                second.send(move)
                _next(second, lambda frame: frame.get("stalled"))
                _next(second, lambda frame: frame.get("seq", 0) > state["seq"])
        self.site.sql("DROP FUNCTION linger CASCADE")

    def damage_tables(self) -> None:
        """One entry that cannot be played, and one that is missing. Upkeep then runs as usual."""
        changes = (
            "UPDATE tables_move SET kind = 'act', action = 'play ZZ'",
            "DELETE FROM tables_move",
        )
        for change in changes:
            visitor, code, table = self._lone_table()
            # With nobody connected, it leaves the servers' caches.
            time.sleep(1.5)
            last = f"(SELECT seq FROM tables_table WHERE id = {table})"
            self.site.sql(f"{change} WHERE table_id = {table} AND seq = {last}")
            if change == changes[0]:
                rebuilt = self.site.servers[0].manage("rebuild_history")
                named = code in rebuilt.stdout + rebuilt.stderr
                self.found.expect(named, f"rebuild_history named no table:\n{rebuilt.stderr}")
            with _socket(visitor, self.site.servers[-1], code) as link:
                self.found.expect(_close_code(link) == PARKED, "A damaged table's socket stayed.")
            told = "set aside" in visitor.get(f"/t/{code}/").text
            left = visitor.post(f"/t/{code}/leave/").status == 302
            self.found.expect(told and left, "A damaged table's player met an error.")
        pruned = self.site.servers[0].manage("prune")
        self.found.expect(pruned.returncode == 0, f"prune failed:\n{pruned.stderr}")

    def set_the_clock_back(self) -> None:
        """By five minutes, across a restart. The stored times move, since the machine's may not."""
        ahead = (
            "{0} + interval '5 minutes'" if self.site.postgres else "datetime({0}, '+5 minutes')"
        )
        moved = ", ".join(f"{name} = {ahead.format(name)}" for name in ("due_at", "updated_at"))
        rows = "SELECT id FROM tables_table WHERE due_at IS NOT NULL"
        rows += " FOR NO KEY UPDATE SKIP LOCKED" if self.site.postgres else ""
        self.kill_a_server(
            lambda: self.site.sql(f"UPDATE tables_table SET {moved} WHERE id IN ({rows})")
        )
        soon = (
            "now() + interval '1 minute'" if self.site.postgres else "datetime('now', '+1 minute')"
        )
        with self.found.timing("Deadlines followed the clock back within", 3):
            frozen = f"SELECT 1 FROM tables_table WHERE due_at > {soon}"
            wait_until(lambda: not self.site.sql(frozen), "deadlines to come near again")

    def send_too_much(self) -> None:
        visitor, code, _ = self._lone_table()
        with _socket(visitor, self.site.servers[0], code) as link:
            link.send("x" * 20_000)
            closed = _close_code(link)
        self.found.expect(closed == TOO_LARGE, f"A message over 16 KB got close code {closed}.")

    @contextmanager
    def _frozen(self, server: Site) -> Iterator[None]:
        assert server.child
        since = time.time()
        server.child.send_signal(signal.SIGSTOP)
        try:
            # Others' locks last a moment, so a row that is held at every look is this server's.
            held = (
                "SELECT id FROM tables_table EXCEPT "
                "(SELECT * FROM (SELECT id FROM tables_table FOR SHARE SKIP LOCKED) AS free)"
            )
            tables = set.intersection(*({row[0] for row in self.site.sql(held)} for _ in range(3)))
            yield
        finally:
            server.child.send_signal(signal.SIGCONT)
        self.outages.freezes.append(Freeze((since, time.time()), server.port, tables))

    def _visitor(self) -> Visitor:
        visitor = Visitor(self.site.servers[0].url)
        visitor.get("/")
        return visitor

    def _lone_table(self) -> tuple[Visitor, str, int]:
        """A table of bots that waits for its player, with its code and its id."""
        visitor = self._visitor()
        code = visitor.open_table("/play/euchre/", level="club", pace="instant")
        waiting = f"SELECT id FROM tables_table WHERE code = '{code}' AND due_at IS NULL"
        return visitor, code, wait_until(lambda: self.site.sql(waiting), "the player's turn")[0][0]

    def _post_a_form(self, what: str) -> None:
        visitor = self._visitor()
        with self.found.timing("A form was refused within", 4):
            answer = visitor.post("/play/euchre/")
        self._expect_nothing_lost(answer.status, answer.text, what)

    def _expect_nothing_lost(self, status: int, text: str, what: str) -> None:
        self.found.expect(status == 503 and "Nothing is lost" in text, f"{what} got {status}.")


def _socket(visitor: Visitor, server: Site, code: str) -> ClientConnection:
    url = Visitor(server.url).socket_url(f"/ws/t/{code}/")
    return connect(url, additional_headers={"Cookie": visitor.cookie_header}, proxy=None)


def _next(link: ClientConnection, wanted: Callable[[Any], object]) -> Any:
    while not wanted(frame := json.loads(link.recv(60))):
        pass
    return frame


def _close_code(link: ClientConnection) -> int | None:
    try:
        _next(link, lambda _: False)
    except ConnectionClosed as closed:
        return closed.rcvd.code if closed.rcvd else None
    except TimeoutError:
        pass
    return None
