"""Grading for those who have asked: a hand for each in turn, on a thread that rests half the time.

What is left to do is read from the database, so a restart loses nothing.
"""

import logging
import threading
import time

from django.db import DatabaseError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.coaching import grading
from games.coaching.models import Coaching, GradedHand

# Seconds before a hand is asked for again, when the queue is full or another process has it.
RETRY_AFTER = 0.5

logger = logging.getLogger(__name__)
_asked = threading.Event()
_working = threading.Lock()


def wake(players: QuerySet[Coaching]) -> None:
    """Puts them in line, and returns at once."""
    players.filter(due_at=None).update(due_at=timezone.now())
    transaction.on_commit(start)


def start() -> None:
    _asked.set()
    if not _working.locked():
        threading.Thread(target=_work_apart, name="coaching", daemon=True).start()


def take_turn() -> bool | None:
    """Whether the turn got anywhere; None if nobody is waiting."""
    coaching = Coaching.objects.filter(due_at__isnull=False).order_by("due_at", "pk").first()
    if coaching is None:
        return None
    row = Coaching.objects.filter(pk=coaching.pk)
    if not (waiting := grading.progress(coaching).waiting):
        row.update(due_at=None)
        return True
    row.update(due_at=timezone.now())
    try:
        return grading.grade(coaching, waiting[0])
    except DatabaseError:
        raise
    except Exception as error:
        # Its message might name one of today's cards.
        logger.error("Cannot grade a hand of %s: %s", coaching, type(error).__name__)
        return grading.keep(coaching, waiting[0], GradedHand.State.FAILED)


def _work_apart() -> None:
    while _asked.is_set() and _working.acquire(blocking=False):
        _asked.clear()
        try:
            _work()
        except DatabaseError as error:
            logger.warning("Grading waits for the database: %s", error)
        finally:
            connection.close()
            _working.release()


def _work() -> None:
    while True:
        began = time.monotonic()
        if (moved := take_turn()) is None:
            return
        # By the clock, so the busier the machine, the longer the rest.
        time.sleep(min(time.monotonic() - began, 5) if moved else RETRY_AFTER)
