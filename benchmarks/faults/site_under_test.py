"""The processes of one site, and a note of when they could not be expected to work."""

import contextlib
import sqlite3
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import psycopg

from tests.rig.processes import Postgres, Redis, Site

Span = tuple[float, float]


@dataclass
class Freeze:
    span: Span
    port: int
    # The tables whose rows it held.
    tables: set[int]


@dataclass
class Outages:
    database: list[Span] = field(default_factory=list)
    every_server: list[Span] = field(default_factory=list)
    freezes: list[Freeze] = field(default_factory=list)
    # When each fault began, and its name.
    faults: list[tuple[float, str]] = field(default_factory=list)

    def fault_before(self, moment: float) -> str:
        return max((one for one in self.faults if one[0] < moment), default=(0, "no fault"))[1]

    def uptime(self, start: float, end: float, table: int, port: int | None = None) -> float:
        """The seconds between two moments in which that table, at that port, could be served."""
        frozen = [one.span for one in self.freezes if table in one.tables or port == one.port]
        spans = (*self.database, *self.every_server, *frozen)
        down = sum(max(min(end, until) - max(start, since), 0) for since, until in spans)
        return end - start - down


@contextlib.contextmanager
def noting(spans: list[Span]) -> Iterator[None]:
    since = time.time()
    yield
    spans.append((since, time.time()))


@dataclass
class SiteUnderTest:
    servers: Sequence[Site]
    postgres: Postgres | None = None
    redis: Redis | None = None
    outages: Outages = field(default_factory=Outages)

    def connect(self) -> Any:
        """Each statement commits by itself."""
        server = self.servers[0]
        if self.postgres:
            return psycopg.connect(server.environment["DATABASE_URL"], autocommit=True)
        file = server.folder / "data" / "cardsite.sqlite3"
        return contextlib.closing(sqlite3.connect(file, timeout=30, isolation_level=None))

    def sql(self, statement: str) -> list[Any]:
        with self.connect() as link:
            cursor = link.execute(statement)
            return list(cursor.fetchall()) if cursor.description else []
