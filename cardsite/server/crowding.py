"""Windows watches at most 512 sockets at once, and with one more the server would crash."""

import logging
import sys
import time
from typing import Any

from twisted.internet import tcp

# The rest are for the listening port, Redis and the event loop itself.
MOST_CONNECTIONS = 480 if sys.platform == "win32" else None
SECONDS_BETWEEN_LOGS = 60

logger = logging.getLogger(__name__)


class Crowding:
    """A browser keeps up to six idle connections, and opens another if we close one."""

    def __init__(self, reactor: Any, in_use: dict[Any, dict[str, Any]]) -> None:
        # Daphne's record of requests and websockets.
        self._reactor, self._in_use = reactor, in_use
        self._quiet_until = 0.0

    def make_room(self) -> bool:
        """For one more connection. False if every one is in use."""
        if MOST_CONNECTIONS is None:
            return True
        readers, busy = self._reactor.getReaders(), set(self._reactor.getWriters())
        if len(busy.union(readers)) < MOST_CONNECTIONS:
            return True
        busy |= {
            one.transport for one, about in self._in_use.items() if "disconnected" not in about
        }
        for connection in readers:
            if isinstance(connection, tcp.Server) and connection not in busy:
                connection.abortConnection()  # type: ignore[no-untyped-call]
                return True
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + SECONDS_BETWEEN_LOGS
            logger.warning("Turning visitors away: this system holds %d.", MOST_CONNECTIONS)
        return False
