"""Days running on which a set of either game was finished. A change of zone costs none of them."""

from datetime import date, datetime
from typing import NamedTuple

from django.utils import timezone

from games.accounts.zones import zone_named
from games.daily.days import DAY, today
from games.daily.models import Attempt


class Streak(NamedTuple):
    """Today's set may be still to come."""

    days: int
    best: int


class PlayedDay(NamedTuple):
    day: date
    zone: str

    def is_followed_by(self, day: date, at: datetime) -> bool:
        """Going east can skip a date, so the next day of the zone that was left will do too."""
        return min(day, timezone.localdate(at, zone_named(self.zone))) <= self.day + DAY


def streak(player: int | None) -> Streak:
    if player is None:
        return Streak(0, 0)
    finished = Attempt.objects.filter(player=player, finished_at__isnull=False)
    in_order = finished.order_by("deals__day", "pk")
    last, running, best = None, 0, 0
    for day, zone, begun in in_order.values_list("deals__day", "zone", "table__created_at"):
        if last is None or day != last.day:
            running = running + 1 if last and last.is_followed_by(day, begun) else 1
        last, best = PlayedDay(day, zone), max(best, running)
    return Streak(running if last and last.is_followed_by(today(), timezone.now()) else 0, best)
