"""Whether this process can store moves, and since when."""

import math
import time
from datetime import datetime, timedelta

from django.db import InterfaceError, InternalError, OperationalError
from django.utils import timezone

# A lost connection, a full disk or a locked file, which every table shares. Any other error is one
# table's own. PostgreSQL ends the session of a frozen process with an `InternalError`.
OUTAGES = (InterfaceError, InternalError, OperationalError)


class Health:
    def __init__(self) -> None:
        self._started_at, self._interrupted_at = time.monotonic(), -math.inf
        # The sweep cannot read the database.
        self.stalled = False
        # The tables whose writes are being tried again.
        self.retrying: set[int] = set()

    @property
    def serving_since(self) -> datetime:
        """A turn clock that was running before this moment starts again."""
        serving = min(time.monotonic() - self._started_at, self.seconds_since_outage)
        return timezone.now() - timedelta(seconds=serving)

    @property
    def seconds_since_outage(self) -> float:
        return time.monotonic() - self._interrupted_at

    @property
    def waiting_for_database(self) -> bool:
        return self.stalled or bool(self.retrying)

    def interrupted(self) -> None:
        self._interrupted_at = time.monotonic()
