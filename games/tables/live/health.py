"""Whether this process can store moves, and since when."""

from django.db import InterfaceError, OperationalError
from django.utils import timezone

# A lost connection or a lock, which every table shares. Any other error is one table's own.
OUTAGES = (InterfaceError, OperationalError)


class Health:
    def __init__(self) -> None:
        # A turn clock that was running before this moment starts again.
        self.serving_since = timezone.now()
        # The sweep cannot read the database.
        self.stalled = False
        # The tables whose writes are being tried again.
        self.retrying: set[int] = set()

    @property
    def waiting_for_database(self) -> bool:
        return self.stalled or bool(self.retrying)

    def interrupted(self) -> None:
        self.serving_since = timezone.now()
