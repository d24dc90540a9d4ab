"""A real `serve`, with a way to reach into its database."""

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
