"""What a backup says of itself, in its `about.json`."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, Literal

import msgspec

from games.accounts.models import Player
from games.history.models import MatchResult

VERSION = 1
MIGRATIONS = "django_migrations"

# Runs SQL on whichever database is being read, and gives all the rows.
Ask = Callable[[str], list[Any]]


class BackupError(Exception):
    """Nothing was changed. The message is written for the operator."""


class DiskFull(BackupError):
    pass


class Layout(msgspec.Struct):
    columns: list[str]
    # Logs name players by id, so the id of a deleted row must not be given out again.
    last_id: int | None


class Contents(msgspec.Struct):
    migrations: list[tuple[str, str]]
    tables: dict[str, Layout]
    players: int
    matches: int

    def __str__(self) -> str:
        players = f"{self.players:,} player{'' if self.players == 1 else 's'}"
        return f"{players} and {self.matches:,} match{'' if self.matches == 1 else 'es'}"


class About(msgspec.Struct):
    format: Literal["cardsite-backup"]
    version: int
    made_at: datetime
    database: Literal["sqlite", "postgresql"]
    # Tells whether a site has the same secret key, and nothing of the key itself.
    key_mark: str
    contents: Contents


def survey(ask: Ask, tables: Iterable[str], layout: Callable[[str], Layout]) -> Contents:
    """Goes by the database's own record of migrations, which may be older or newer than we are."""
    tables = sorted(tables)
    migrations = ask(f"SELECT app, name FROM {MIGRATIONS}") if MIGRATIONS in tables else []
    prefixes = ("django_", *(f"{app}_" for app, _ in migrations))
    ours = [name for name in tables if name.startswith(prefixes) and name != MIGRATIONS]
    players, matches = (
        ask(f"SELECT COUNT(*) FROM {name}")[0][0] if name in ours else 0
        for name in (Player._meta.db_table, MatchResult._meta.db_table)
    )
    return Contents(migrations, {name: layout(name) for name in ours}, players, matches)
