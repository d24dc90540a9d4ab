"""The queue of reviews. It lives in the database, so any process may add to it or work on it.

A page asks again and again until its review is done. Each asking queues a few more hands and
wakes this process's reviewer, so a closed page stops costing, and a restart loses nothing.
Visitors take turns, a hand at a time.
"""

import threading
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.bots import review, runner
from games.bots.players import VERSION
from games.catalog import CATALOG
from games.history.models import Review
from games.history.replays import excerpts
from games.history.replays.replay import ShownHands
from games.tables.flow import play
from games.tables.flow.kinds import KINDS
from games.web.background import Worker, survives_faults

# Visitors who may wait, and the hands that each may have waiting, over all their matches.
MOST_VISITORS = 100
PLACES = 4
# A reviewer renews its lease with each decision. After a crash, another takes over this much later.
LEASE = timedelta(seconds=30)

_working = threading.Lock()


class Busy(Exception):
    """Its text is fit to show the player."""


class Failed(Busy):
    pass


def stored(replay: ShownHands, seat: int, hands: Sequence[int]) -> list[Review]:
    """Done or waiting. Those of older bots are as good as missing."""
    return list(_reviews(replay, seat, hands).filter(version__gte=VERSION).order_by("hand"))


def ask(replay: ShownHands, seat: int, hands: Sequence[int], visitor: str = "site") -> None:
    """Queue the next few of these hands that have no review. Raises Busy."""
    if not CATALOG[replay.game.slug].expert:
        raise Failed(f"{replay.game.name} has no expert yet to review it.")
    known = stored(replay, seat, hands)
    if failed := [one.pk for one in known if one.failed]:
        # Forgotten once told, so that asking again tries again.
        Review.objects.filter(pk__in=failed).delete()
        raise Failed("The review could not be worked out. Please try again later.")
    missing = sorted(set(hands) - {one.hand for one in known})
    if not missing:
        return
    taken = set(Review.objects.filter(asked_by=visitor).values_list("place", flat=True))
    waiting = Review.objects.filter(asked_by__isnull=False).values("asked_by").distinct()
    if not taken and waiting.count() >= MOST_VISITORS:
        raise Busy("Many hands are waiting to be reviewed just now. Please try again in a minute.")
    free = (place for place in range(PLACES) if place not in taken)
    queued = [
        Review(
            **replay.source,
            hand=hand,
            seat=seat,
            version=VERSION,
            decisions=len(excerpts.read(replay.source, hand).decisions(seat)),
            due_at=timezone.now(),
            asked_by=visitor,
            place=place,
        )
        for hand, place in zip(missing, free, strict=False)
    ]
    if queued:
        _reviews(replay, seat, [one.hand for one in queued]).filter(version__lt=VERSION).delete()
        # A place holds one hand, so askings that race each other get no more than their share.
        Review.objects.bulk_create(queued, ignore_conflicts=True)


def wake() -> None:
    """Have this process work through the queue, on a thread of its own."""
    _worker.wake()


def work() -> None:
    """Review hands until none is due. One thread does so at a time, to leave cores for tables."""
    with _working:
        while job := _due().order_by("due_at", "pk").first():
            if job.version != VERSION:
                job.version, job.grades = VERSION, []
            if _renew(job):
                _review(job)
                # This visitor's other hands go behind everybody else's.
                _due().filter(asked_by=job.asked_by).update(due_at=timezone.now())


def _reviews(replay: ShownHands, seat: int, hands: Sequence[int]) -> QuerySet[Review]:
    return Review.objects.filter(**replay.source, seat=seat, hand__range=(hands[0], hands[-1]))


def _due() -> QuerySet[Review]:
    return Review.objects.filter(due_at__lte=timezone.now())


def _review(job: Review) -> None:
    job.failed = True
    with survives_faults(f"Reviewing hand {job.hand} of review {job.pk}"):
        if not _grade(job):
            return
        job.failed = False
    _mine(job).update(failed=job.failed, due_at=None, asked_by=None, place=None)


def _grade(job: Review) -> bool:
    """False if another process has taken the job."""
    of_table = {"table_id": job.table_id, "number": job.number}
    excerpt = excerpts.read(of_table if job.table else {"upload_id": job.upload_id}, job.hand)
    for_points = excerpt.duplicate or (job.table and KINDS[job.table.kind].steady_bots)
    bots = CATALOG[excerpt.game.slug].bots
    for decision in excerpt.decisions(job.seat)[len(job.grades) :]:
        if for_points:
            decision = replace(decision, view=play.for_points(decision.view))
        grade = review.ungraded(decision, excerpt.guessed) or runner.grade(bots, decision)
        job.grades.append(asdict(grade))
        if not _renew(job):
            return False
    return True


def _renew(job: Review) -> bool:
    """Take or keep the job, and store its grades. False if another process has taken it."""
    mine, job.due_at = _mine(job), timezone.now() + LEASE
    return bool(mine.update(due_at=job.due_at, grades=job.grades, version=job.version))


def _mine(job: Review) -> QuerySet[Review]:
    return Review.objects.filter(pk=job.pk, due_at=job.due_at)


_worker = Worker("Reviewing", work)
