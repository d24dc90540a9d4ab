"""Work in the background. Whatever fails there is logged, and left for the next sweep."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from django.db import Error

from games.tables.live import faults, metrics
from games.web.refused import Refused


class Tasks:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = self.loop.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refused):
            if isinstance(error, Error):
                metrics.DATABASE_ERRORS.inc()
            faults.report("A table's task", error)
