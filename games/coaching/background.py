"""Grading for those who have asked: a hand for each in turn, on a thread that rests half the time.

What is left to do is read from the database, so a restart loses nothing.
"""

import time

from django.db.models import QuerySet
from django.utils import timezone

from games.coaching import grading
from games.coaching.models import Coaching, GradedHand
from games.web.background import Worker, survives_faults

# Seconds before a hand is asked for again, when the queue is full or another process has it.
RETRY_AFTER = 0.5


def wake(players: QuerySet[Coaching]) -> None:
    """Puts them in line, and returns at once."""
    players.filter(due_at=None).update(due_at=timezone.now())
    worker.wake()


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
    with survives_faults(f"Grading a hand of {coaching}"):
        return grading.grade(coaching, waiting[0])
    return grading.keep(coaching, waiting[0], GradedHand.State.FAILED)


def _work() -> None:
    while True:
        began = time.monotonic()
        if (moved := take_turn()) is None:
            return
        # By the clock, so the busier the machine, the longer the rest.
        time.sleep(min(time.monotonic() - began, 5) if moved else RETRY_AFTER)


worker = Worker("Grading", _work)
