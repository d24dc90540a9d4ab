"""Behind PgBouncer in transaction mode, where no two transactions need share a session."""

from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest

from tests.programs import program
from tests.rig.processes import HOST, Process

RELEASE = Path(__file__).with_name("releases") / "2"
RESTORE_BUT_DO_NOT_MIGRATE = f"""
from pathlib import Path
from cardsite.backups import archive, postgresql
with archive.opened(Path({str(RELEASE / "backup-postgresql.zip")!r})) as backup:
    postgresql.load(*backup)
"""


class PgBouncer(Process):
    def __init__(self, postgres):
        super().__init__()
        self.postgres, self.spawn_options = postgres, postgres.spawn_options
        self.folder.chmod(0o755)

    def command(self):
        (file := self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={HOST} port={self.postgres.port} user=cardsite\n"
            f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 4\n"
            "ignore_startup_parameters = options\n"
        )
        return [program("pgbouncer"), file]


@pytest.mark.slow
def test_two_processes_upgrade_together_with_one_backup(new_server, postgres, tmp_path):
    direct = postgres.new_database()
    with ExitStack() as stack:
        bouncer = stack.enter_context(PgBouncer(postgres))
        shared = {
            "DATABASE_URL": direct.replace(f":{postgres.port}/", f":{bouncer.port}/"),
            "SECRET_KEY": "the same key for both",
            "AUTO_BACKUP": "true",
            "BACKUP_DIR": str(tmp_path),
        }
        sites = [stack.push(new_server(**shared)) for _ in range(2)]
        assert sites[0].manage("shell", "-c", RESTORE_BUT_DO_NOT_MIGRATE).returncode == 0
        for site in [site.spawn() for site in sites]:
            player = site.wait().client()
            with player.table(player.play(hands=1, level="beginner")) as table:
                assert table.act()["seq"]
        assert len(list(tmp_path.glob("before-upgrade-*.zip"))) == 1
        with psycopg.connect(direct) as link:
            held = "SELECT 1 FROM pg_locks JOIN pg_database ON oid = database"
            held += " WHERE locktype = 'advisory' AND datname = current_database()"
            assert not link.execute(held).fetchall()
