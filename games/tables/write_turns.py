"""Turns at SQLite's one write lock, between a process's moves and work that writes for long.

SQLite keeps no queue: a waiting writer sleeps for longer after each try, and misses short gaps.
"""

import threading
from contextlib import AbstractContextManager, nullcontext

from django.db import connection

_turn = threading.RLock()


def turn_to_write() -> AbstractContextManager[object]:
    """Take it before the transaction, never inside one."""
    return _turn if connection.vendor == "sqlite" else nullcontext()
