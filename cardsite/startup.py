"""Getting the database and the static files ready, safely beside other processes doing the same."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from cardsite.backups import sqlite
from help import shipped

# Any number will do, so long as every process uses the same one.
MIGRATION_LOCK = 0x63617264
STATIC_VERSIONS_KEPT = 3


def migrate() -> None:
    with _one_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        else:
            shipped.install(connection.alias)
    connection.close()


def collect_static() -> None:
    """Once for each version of the files. With DEBUG, they are served from their sources."""
    if settings.DEBUG:
        return
    root = settings.STATIC_ROOT
    root.mkdir(parents=True, exist_ok=True)
    with FileLock(root.parent / "lock"):
        if not (done := root / "collected").exists():
            call_command("collectstatic", interactive=False, clear=True, verbosity=0)
            done.touch()
        root.touch()
        # The one before may still be in use, by a process that this one is about to replace.
        versions = [path for path in root.parent.iterdir() if path.is_dir()]
        versions.sort(key=lambda path: path.stat().st_mtime)
        for stale in versions[:-STATIC_VERSIONS_KEPT]:
            shutil.rmtree(stale, ignore_errors=True)


@contextmanager
def explaining_failure() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        # The subclasses are for full disks, locks and the like.
        if connection.vendor == "sqlite" and type(error) is DatabaseError:
            raise CommandError(
                f"{sqlite.damaged(error)} Put a backup in its place with `restore FILE --replace`."
            ) from None
        raise CommandError(f"Cannot use the database: {error}. Check DATABASE_URL.") from None
    except OSError as error:
        raise CommandError(
            f"Cannot write to {settings.DATA_DIR}: {error.strerror}. Check CARDSITE_DATA."
        ) from None


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        # Another process may migrate for long, and a migration may think between statements.
        cursor.execute("SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
            cursor.execute("RESET lock_timeout; RESET idle_in_transaction_session_timeout")
