"""The line in which one process's writers wait for SQLite's one write lock.

SQLite keeps none: a waiting writer sleeps for longer after each try, and misses short gaps.
"""

import threading
from collections import deque
from concurrent.futures import Future, wait

from django.db import OperationalError


class Line:
    """First come, first served. Whoever is at its head has the turn."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._waiting: deque[Future[None]] = deque()

    def wait_for_turn(self, patience: float) -> None:
        """However long the line, it gives up only on one turn that outlasts its patience."""
        own: Future[None] = Future()
        with self._guard:
            self._waiting.append(own)
            head = self._waiting[0]
        if head is own:
            return
        while not wait([own], patience).done:
            with self._guard:
                if not own.done() and self._waiting[0] is head:
                    self._waiting.remove(own)
                    raise OperationalError("database is locked")
                head = self._waiting[0] if self._waiting else own
        own.result()

    def end_turn(self) -> None:
        with self._guard:
            self._waiting.popleft()
            if self._waiting:
                self._waiting[0].set_result(None)

    def turn_away(self) -> None:
        """Another process holds the lock. Those behind need not each wait to find that out."""
        with self._guard:
            while len(self._waiting) > 1:
                self._waiting.pop().set_exception(OperationalError("database is locked"))
