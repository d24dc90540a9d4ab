"""Announcing ended matches after their commit, away from the thread that stores moves."""

from datetime import timedelta

from django.utils import timezone

from games.tables import signals
from games.tables.models import Ending

# If the process announcing one dies, or a receiver fails, any process tries again after this.
AGAIN_AFTER = timedelta(seconds=10)
AT_A_TIME = 200


def announce() -> None:
    now = timezone.now()
    # One put off for longer was written before the clock was set back.
    due = Ending.objects.exclude(due_at__gt=now, due_at__lte=now + 2 * AGAIN_AFTER)
    while endings := list(due.select_related("table").order_by("pk")[:AT_A_TIME]):
        due.filter(pk__in=[ending.pk for ending in endings]).update(due_at=now + AGAIN_AFTER)
        heard = [ending.pk for ending in endings if _heard_by_all(ending)]
        Ending.objects.filter(pk__in=heard).delete()


def _heard_by_all(ending: Ending) -> bool:
    answers = signals.match_ended.send_robust(Ending, table=ending.table, number=ending.number)
    return not any(isinstance(answer, Exception) for _, answer in answers)
