"""The expert's work on the daily sets, on one thread that gives way to live tables.

What is left to do is read from the database, so a restart loses nothing, and two processes that
do the same job get the same answer.
"""

import logging
import threading
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Q

from games.bots.players import VERSION
from games.catalog import GAMES
from games.daily import attempts, choosing, skill
from games.daily.models import Attempt, DailySet, today

# Older attempts that are still ungraded wait until their players look at them.
DAYS_GRADED_UNASKED = 3

logger = logging.getLogger(__name__)
_asked = threading.Event()
_working = threading.Lock()
_looked_at: set[int] = set()


def wake(attempt: Attempt | None = None) -> None:
    """Returns at once."""
    if attempt:
        _looked_at.add(attempt.pk)
    transaction.on_commit(_start)


def work() -> None:
    work_out_pars()
    grade_attempts()
    choose_tomorrows()


def work_out_pars() -> None:
    # After an upgrade, the sets still to be played meet a different expert.
    outdated = Q(day__gte=today()) & ~Q(par_version=VERSION)
    for deals in DailySet.objects.filter(Q(par_version=None) | outdated).order_by("-day"):
        *_, match = choosing.played_out(deals.rules, deals.key, "expert")
        DailySet.objects.filter(pk=deals.pk).update(par=choosing.gains(match), par_version=VERSION)


def grade_attempts() -> None:
    asked = [_looked_at.pop() for _ in range(len(_looked_at))]
    recent = Q(deals__day__gt=today() - timedelta(days=DAYS_GRADED_UNASKED))
    ungraded = Attempt.objects.filter(finished_at__isnull=False, losses__isnull=True)
    for attempt in ungraded.filter(recent | Q(pk__in=asked)).order_by("finished_at"):
        if (losses := skill.losses(attempt)) is not None:
            Attempt.objects.filter(pk=attempt.pk).update(losses=losses)


def choose_tomorrows() -> None:
    """For each game that has a set today, so that a site nobody visits does no work."""
    day, tomorrow = today(), today() + timedelta(days=1)
    made = set(DailySet.objects.filter(day__gte=day).values_list("game", "day"))
    for slug, game in GAMES.items():
        if (slug, day) in made and (slug, tomorrow) not in made:
            attempts.keep_set(game, tomorrow, choosing.careful_choice(game))


def _start() -> None:
    _asked.set()
    if not _working.locked():
        threading.Thread(target=_work_apart, name="daily", daemon=True).start()


def _work_apart() -> None:
    while _asked.is_set() and _working.acquire(blocking=False):
        _asked.clear()
        try:
            work()
        except Exception as error:
            # Its message might name one of today's cards.
            logger.warning("The daily sets' work must wait: %s", type(error).__name__)
        finally:
            connection.close()
            _working.release()
