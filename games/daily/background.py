"""The expert's work on the daily sets, on one thread that gives way to live tables.

What is left to do is read from the database, so a restart loses nothing, and two processes that
do the same job get the same answer.
"""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial

from django.db.models import Q

from games.bots.players import VERSION
from games.catalog import GAMES
from games.daily import attempts, choosing, days, skill
from games.daily.models import Attempt, DailySet
from games.engine.game import Game
from games.web.background import Worker, survives_faults

# An older attempt that is still ungraded waits until its player looks at it.
DAYS_GRADED_UNASKED = 3

Job = Callable[[], None]

_looked_at: set[int] = set()


def wake(looking_at: Attempt | None = None) -> None:
    """Returns at once."""
    if looking_at:
        _looked_at.add(looking_at.pk)
    _worker.wake()


def work() -> None:
    for job in _awaited_jobs():
        _try(job)
    for job in _other_jobs():
        _try(job)
        # Somebody has finished meanwhile, and comes first.
        if _worker.woken_again:
            return


def work_out_par(deals: DailySet) -> None:
    *_, match = choosing.played_out(deals.rules, deals.key, "expert")
    DailySet.objects.filter(pk=deals.pk).update(par=choosing.gains(match), par_version=VERSION)


def grade(attempt: Attempt) -> None:
    if (losses := skill.losses(attempt)) is not None:
        Attempt.objects.filter(pk=attempt.pk).update(losses=losses)


def choose(game: Game, day: date) -> None:
    attempts.keep_set(game, day, choosing.careful_choice(game))


def _awaited_jobs() -> Iterator[Job]:
    first, last = days.somewhere_today()
    # After an upgrade, today's players meet a different expert.
    for deals in DailySet.objects.filter(day__range=(first, last)).exclude(par_version=VERSION):
        yield partial(work_out_par, deals)
    asked = Q(pk__in=[_looked_at.pop() for _ in range(len(_looked_at))])
    recent = Q(deals__day__gt=first - timedelta(days=DAYS_GRADED_UNASKED))
    ungraded = Attempt.objects.filter(finished_at__isnull=False, losses__isnull=True)
    for attempt in ungraded.filter(recent | asked).order_by("finished_at"):
        yield partial(grade, attempt)


def _other_jobs() -> Iterator[Job]:
    first, _ = days.somewhere_today()
    for deals in DailySet.objects.filter(day__lt=first, par_version=None).order_by("-day"):
        yield partial(work_out_par, deals)
    # Only for a game that somebody opened today, so that a site nobody visits does no work.
    coming = DailySet.objects.filter(day__gte=first).values_list("game", "day")
    wanted = {
        (slug, day + days.DAY) for slug, day in coming.filter(attempts__isnull=False).distinct()
    }
    for slug, day in sorted(wanted - set(coming)):
        yield partial(choose, GAMES[slug], day)


def _try(job: Job) -> None:
    """One that fails is tried again at the next waking."""
    with survives_faults("A job for the daily sets"):
        job()


_worker = Worker("The daily sets’ worker", work)
