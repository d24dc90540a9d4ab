"""A real `serve`, with a way to reach into its database."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

from benchmarks.rig.processes import SETTINGS, Site
from tests.clients import Client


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
            spawn = multiprocessing.get_context("spawn")
            self._inside = ProcessPoolExecutor(1, spawn, _set_up, (dict(self.environment),))
        return self._inside.submit(function, *args, **kwargs).result(120)

    def rig(self, code, record, seat=None):
        """Begin this record as the table's next match; its only person moves to `seat`."""
        from tests.rigging import rig

        return self.call(rig, code, record, seat)


def _set_up(environment):
    import django

    for name in SETTINGS:
        os.environ.pop(name, None)
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="cardsite.settings")
    django.setup()
