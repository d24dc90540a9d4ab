"""Getting the database and the static files ready, safely beside other processes doing the same."""

import gzip
import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from help import shipped

# Any number will do, so long as every process uses the same one.
MIGRATION_LOCK = 0x63617264
COMPRESSIBLE = {".css", ".js", ".svg", ".json", ".webmanifest"}


def migrate() -> None:
    with _one_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        else:
            shipped.install(connection.alias)
    connection.close()


def compress_static_files() -> Path:
    """A compressed copy in the data folder, named for its contents so it is made only once."""
    sources: dict[str, Path] = {}
    for finder in get_finders():
        for name, storage in finder.list([]):
            sources.setdefault(name, Path(storage.path(name)))
    digest = hashlib.sha256()
    for name, source in sorted(sources.items()):
        digest.update(name.encode() + source.read_bytes())
    folder: Path = settings.DATA_DIR / "static" / digest.hexdigest()[:16]
    folder.parent.mkdir(exist_ok=True)
    with FileLock(folder.parent / "lock"):
        if not folder.exists():
            _copy(sources, unfinished := folder.with_suffix(".part"))
            unfinished.rename(folder)
        folder.touch()
        # The one before may still be in use, by a process that this one is about to replace.
        copies = [path for path in folder.parent.iterdir() if path.is_dir()]
        for stale in sorted(copies, key=lambda path: path.stat().st_mtime)[:-3]:
            shutil.rmtree(stale, ignore_errors=True)
    return folder


def _copy(sources: dict[str, Path], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, source in sources.items():
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content := source.read_bytes())
        if target.suffix in COMPRESSIBLE:
            target.with_name(f"{target.name}.gz").write_bytes(gzip.compress(content, mtime=0))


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
