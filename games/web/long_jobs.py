"""Jobs that write for long while tables play."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction


@contextmanager
def step() -> Iterator[None]:
    """A transaction, and then a pause as long, in which other processes get the lock."""
    with transaction.atomic():
        began = time.monotonic()
        yield
    if not connection.in_atomic_block:
        time.sleep(time.monotonic() - began)
