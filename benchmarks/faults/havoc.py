"""The things that go wrong, and a note of when the site could not be expected to work."""

import contextlib
import random
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import psycopg

from tests.rig.processes import Postgres, Redis, Site

OUTAGE = 4.0
BETWEEN_FAULTS = (0.5, 2.0)

Span = tuple[float, float]


@dataclass
class Outages:
    database: list[Span] = field(default_factory=list)
    every_server: list[Span] = field(default_factory=list)

    def uptime(self, start: float, end: float) -> float:
        """The seconds between two moments in which a server and the database were both up."""
        spans = (*self.database, *self.every_server)
        down = sum(max(min(end, until) - max(start, since), 0) for since, until in spans)
        return end - start - down


class Havoc:
    def __init__(
        self, sites: Sequence[Site], postgres: Postgres | None = None, redis: Redis | None = None
    ) -> None:
        self.sites, self.postgres, self.redis = sites, postgres, redis
        self.outages, self.rng = Outages(), random.Random(0)

    def schedule(self, kills: int) -> list[Callable[[], None]]:
        faults = [self.kill_a_server] * kills + [self.fail_writes]
        if self.postgres:
            faults += [self.stop_redis, self.restart_postgres]
        self.rng.shuffle(faults)
        return faults

    def rest(self) -> None:
        time.sleep(self.rng.uniform(*BETWEEN_FAULTS))

    def kill_a_server(self) -> None:
        site = self.rng.choice(self.sites)
        with _noting(self.outages.every_server if len(self.sites) == 1 else []):
            site.kill()
            site.start()

    def stop_redis(self) -> None:
        assert self.redis
        self.redis.stop()
        time.sleep(OUTAGE)
        self.redis.start()

    def restart_postgres(self) -> None:
        assert self.postgres
        with _noting(self.outages.database):
            self.postgres.stop()
            time.sleep(OUTAGE)
            self.postgres.start()

    def fail_writes(self) -> None:
        """Reads still work, as on a full disk."""
        trigger = "CREATE TRIGGER no_room BEFORE INSERT ON tables_move"
        with _noting(self.outages.database):
            if self.postgres:
                self._sql(
                    "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS "
                    f"$$ BEGIN RAISE disk_full; END $$; {trigger} EXECUTE FUNCTION no_room()"
                )
            else:
                self._sql(f"{trigger} BEGIN SELECT RAISE(ABORT, 'disk full'); END")
            time.sleep(OUTAGE)
            self._sql("DROP FUNCTION no_room CASCADE" if self.postgres else "DROP TRIGGER no_room")

    def _sql(self, statement: str) -> None:
        site = self.sites[0]
        if self.postgres:
            with psycopg.connect(site.environment["DATABASE_URL"]) as link:
                link.execute(statement.encode())
        else:
            file = site.folder / "data" / "cardsite.sqlite3"
            with contextlib.closing(sqlite3.connect(file, timeout=30)) as database:
                database.execute(statement)


@contextlib.contextmanager
def _noting(spans: list[Span]) -> Iterator[None]:
    since = time.time()
    yield
    spans.append((since, time.time()))
