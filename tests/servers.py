"""A real `serve`, with a way to reach into its database."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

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
    """Starts from what the first of its kind migrated and collected."""

    def __init__(self, template, **settings):
        super().__init__(**settings)
        self.template, self.data = template, Path(self.environment["CARDSITE_DATA"])
        self.began_empty = False

    def spawn(self):
        self.began_empty = not self.data.exists()
        if self.began_empty:
            shutil.copytree(self.template, self.data, copy_function=shutil.copyfile)
        return super().spawn()

    def wait(self):
        super().wait()
        if self.began_empty and not (self.template / "static").exists():
            shutil.copytree(self.data / "static", self.template / "static")
        ours, kept = self.data / "cardsite.sqlite3", self.template / "cardsite.sqlite3"
        if self.began_empty and ours.exists() and not kept.exists():
            with closing(sqlite3.connect(ours)) as source, closing(sqlite3.connect(kept)) as copy:
                source.backup(copy)
        return self
