"""Work that no request waits for. Its jobs are in the database, so a restart loses none."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import DatabaseError, connection, transaction

from games.faults import without_message

logger = logging.getLogger(__name__)


class Worker:
    """Runs `work` on one thread, and again if it was woken meanwhile."""

    def __init__(self, name: str, work: Callable[[], None]) -> None:
        self._name, self._work = name, work
        self._woken = threading.Event()
        self._working = threading.Lock()

    @property
    def woken_again(self) -> bool:
        return self._woken.is_set()

    def wake(self) -> None:
        """Returns at once. Inside a transaction, the work begins after the commit."""
        transaction.on_commit(self.start)

    def start(self) -> None:
        """Like `wake`, for code that may not touch the database."""
        self._woken.set()
        if not self._working.locked():
            threading.Thread(target=self._run, name=self._name, daemon=True).start()

    def _run(self) -> None:
        while self._woken.is_set() and self._working.acquire(blocking=False):
            self._woken.clear()
            try:
                with survives_faults(self._name):
                    self._work()
            except DatabaseError as error:
                logger.warning("%s waits for the database: %s", self._name, error)
            finally:
                connection.close()
                self._working.release()


@contextmanager
def survives_faults(job: str) -> Iterator[None]:
    """So that one job's fault holds up no other. An outage is no job's own fault, and passes."""
    try:
        yield
    except DatabaseError:
        raise
    except Exception as error:
        logger.error("%s failed:%s", job, without_message(error))
