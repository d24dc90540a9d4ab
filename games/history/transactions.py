"""Long jobs that write while tables play."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction


@contextmanager
def taking_turns() -> Iterator[None]:
    """A transaction, and then a pause as long: SQLite's waiting writers form no queue."""
    with transaction.atomic():
        began = time.monotonic()
        yield
    if not connection.in_atomic_block:
        time.sleep(time.monotonic() - began)
