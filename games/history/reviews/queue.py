"""The queue of reviews. It lives in the database, so any process may add to it or work on it.

A page asks again and again until its review is done. Each asking queues a few more hands and
wakes this process's reviewer, so a closed page stops costing, and a restart loses nothing.
"""

import logging
import threading
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import timedelta

from django.db import DatabaseError, connection
from django.utils import timezone

from games.bots import runner
from games.catalog import CATALOG
from games.history.models import Review
from games.history.replays import excerpts
from games.history.replays.replay import ShownHands
from games.tables.flow import play
from games.tables.flow.kinds import KINDS

# Hands that may wait: on the whole site, and of one seat's match.
MOST_WAITING = 40
MOST_AT_ONCE = 4
# A reviewer renews its lease with each decision. After a crash, another takes over this much later.
LEASE = timedelta(seconds=30)

logger = logging.getLogger(__name__)
_working = threading.Lock()


class Busy(Exception):
    """Its text is fit to show the player."""


def stored(replay: ShownHands, seat: int, hands: Sequence[int]) -> list[Review]:
    span = {"hand__gte": hands[0], "hand__lte": hands[-1]}
    return list(Review.objects.filter(**replay.source, seat=seat, **span).order_by("hand"))


def ask(replay: ShownHands, seat: int, hands: Sequence[int]) -> None:
    """Queue the next few of these hands that have no review. Raises Busy."""
    known = stored(replay, seat, hands)
    if failed := [one.pk for one in known if one.failed]:
        # Forgotten once told, so that asking again tries again.
        Review.objects.filter(pk__in=failed).delete()
        raise Busy("The review could not be worked out. Please try again later.")
    waiting = sum(one.due_at is not None for one in known)
    missing = sorted(set(hands) - {one.hand for one in known})[: max(MOST_AT_ONCE - waiting, 0)]
    if not missing:
        return
    room = MOST_WAITING - Review.objects.filter(due_at__isnull=False).count()
    if room <= 0 and not waiting:
        raise Busy("Many hands are waiting to be reviewed just now. Please try again in a minute.")
    queued = [
        Review(
            **replay.source,
            hand=hand,
            seat=seat,
            decisions=len(excerpts.read(replay.source, hand).decisions(seat)),
            due_at=timezone.now(),
        )
        for hand in missing[: max(room, 0)]
    ]
    Review.objects.bulk_create(queued, ignore_conflicts=True)


def wake() -> None:
    """Have this process work through the queue, on one thread of its own."""
    if not _working.locked():
        threading.Thread(target=_work_apart, name="review", daemon=True).start()


def work() -> None:
    """Review hands until none is due."""
    while job := Review.objects.filter(due_at__lte=timezone.now()).order_by("due_at").first():
        if _renew(job):
            try:
                _grade(job)
            except DatabaseError:
                raise
            except Exception:
                logger.exception("Cannot review hand %d of review %d.", job.hand, job.pk)
                Review.objects.filter(pk=job.pk).update(failed=True, due_at=None)


def _work_apart() -> None:
    if _working.acquire(blocking=False):
        try:
            work()
        except DatabaseError as error:
            logger.warning("Reviews wait for the database: %s", error)
        finally:
            connection.close()
            _working.release()


def _grade(job: Review) -> None:
    of_table = {"table_id": job.table_id, "number": job.number}
    excerpt = excerpts.read(of_table if job.table else {"upload_id": job.upload_id}, job.hand)
    for_points = job.table and KINDS[job.table.kind].steady_bots
    bots = CATALOG[excerpt.game.slug].bots
    for decision in excerpt.decisions(job.seat)[len(job.grades) :]:
        if for_points:
            decision = replace(decision, view=play.for_points(decision.view))
        job.grades.append(asdict(runner.grade(bots, decision)))
        if not _renew(job):
            return
    Review.objects.filter(pk=job.pk, due_at=job.due_at).update(due_at=None)


def _renew(job: Review) -> bool:
    """Take or keep the job, and store its grades. False if another process has taken it."""
    held, job.due_at = job.due_at, timezone.now() + LEASE
    mine = Review.objects.filter(pk=job.pk, due_at=held)
    return bool(mine.update(due_at=job.due_at, grades=job.grades))
