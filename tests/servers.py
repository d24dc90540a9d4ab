"""A real `serve`, with a way to reach into its database."""

import shutil
from pathlib import Path

from filelock import FileLock

from tests.clients import Client
from tests.rig.processes import Site


class Server(Site):
    _inside = None

    def __exit__(self, *_):
        if self._inside:
            self._inside.shutdown()
        super().__exit__()

    def client(self):
        return Client(self.url)

    def call(self, function, *args, **kwargs):
        """Run a module-level function in a process that has this server's settings."""
        if self._inside is None:
            self._inside = self.insider()
        return self._inside.submit(function, *args, **kwargs).result(120)

    def rig(self, code, record, seat=None):
        """Begin this record as the table's next match; its only person moves to `seat`."""
        from tests.rigging import rig

        return self.call(rig, code, record, seat)


class PreparedServer(Server):
    """Starts from what was migrated and collected once, for all of the run's workers."""

    def __init__(self, template, **settings):
        super().__init__(**settings)
        self.template, self.data = template, Path(self.environment["CARDSITE_DATA"])

    def spawn(self):
        prepare(self.template)
        if not self.data.exists():
            shutil.copytree(self.template, self.data, copy_function=shutil.copyfile)
        elif not (self.data / "static").exists():
            shutil.copytree(self.template / "static", self.data / "static")
        return super().spawn()


def prepare(template):
    with FileLock(template.with_suffix(".lock")):
        if template.exists():
            return
        first = Site()
        try:
            steps = "from cardsite import startup; startup.migrate(); startup.collect_static()"
            done = first.manage("shell", "--no-imports", "--command", steps)
            assert done.returncode == 0, done.stderr
            data = Path(first.environment["CARDSITE_DATA"])
            (data / "secret_key").unlink()
            shutil.move(data, template)
        finally:
            first.__exit__()
