"""Getting the database and the static files ready, safely beside other processes doing the same."""

import logging
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate as migrate_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from cardsite.backups import automatic, postgresql, sqlite
from cardsite.backups.contents import BackupError, DiskFull
from help import shipped

# Any number will do, so long as every process uses the same one.
MIGRATION_LOCK = 0x63617264
STATIC_VERSIONS_KEPT = 3
# The admin asks for these only with DEBUG, and they are a third of all there is to compress.
UNMINIFIED = ("jquery.js", "select2.full.js", "xregexp.js")

logger = logging.getLogger(__name__)


def migrate(*, back_up: bool = False) -> None:
    with _one_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if back_up and executor.loader.applied_migrations:
                # On a connection of its own, since a backup is a transaction of another kind.
                with ThreadPoolExecutor(1) as thread:
                    thread.submit(_back_up).result()
            call_command(_Migrate(), interactive=False, verbosity=0, skip_checks=True)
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
            ignoring = [f"--ignore={name}" for name in UNMINIFIED]
            call_command("collectstatic", *ignoring, interactive=False, clear=True, verbosity=0)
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
    # Nothing here outlives the transaction: behind PgBouncer, the next may have another session.
    with transaction.atomic(), connection.cursor() as cursor:
        postgresql.take_as_long_as_needed()
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield


def _back_up() -> None:
    try:
        logger.warning("Backed up to %s before migrating.", automatic.before_upgrade())
    except DiskFull as refusal:
        logger.error("Migrating with no backup, so that play can go on. %s", refusal)
    except BackupError as refusal:
        raise CommandError(
            f"This version must change the database, and could not back it up first. {refusal}\n"
            "Nothing was changed, so the version that you had still works. "
            "To go on with no backup, set AUTO_BACKUP=false."
        ) from None
    finally:
        connection.close()


class _Migrate(migrate_command.Command):
    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        # They share a transaction, and PostgreSQL alters no table whose rows await their checks.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()
