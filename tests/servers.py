"""A real `serve`, with a way to reach into its database."""

import shutil
from pathlib import Path

from tests import prepared
from tests.clients import Client
from tests.rig.processes import Site


class Server(Site):
    _inside = None

    @property
    def data(self):
        return Path(self.environment["CARDSITE_DATA"])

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
    """Starts from what was migrated and collected before, unless it has a data folder already."""

    def spawn(self):
        data = self.data
        if not data.exists():
            data.mkdir(mode=0o700)
            shutil.copyfile(prepared.sqlite_database(), data / "cardsite.sqlite3")
        if not (data / "static").exists():
            shutil.copytree(prepared.static_files(), data / "static", copy_function=shutil.copyfile)
        return super().spawn()

    def __exit__(self, *_):
        # Its data goes too, and an orderly stop would cost half a second.
        self.kill()
        super().__exit__()
