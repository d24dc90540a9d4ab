"""Whose day it is. A date lasts fifty hours, from the first zone's midnight to the last one's."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from django.utils import timezone

# These names have their signs the other way round: 14 hours ahead of UTC, and 12 behind.
FIRST_ZONE, LAST_ZONE = ZoneInfo("Etc/GMT-14"), ZoneInfo("Etc/GMT+12")
DAY = timedelta(days=1)


def today(zone: tzinfo | None = None) -> date:
    """The visitor's, by default."""
    return timezone.localdate(timezone=zone)


def end_of(day: date, zone: tzinfo | None = None) -> datetime:
    """In UTC, since two times in one zone are subtracted as if its clocks never changed."""
    midnight = datetime.combine(day + DAY, time.min, zone or timezone.get_current_timezone())
    return midnight.astimezone(UTC)


def over_everywhere_at(day: date) -> datetime:
    return end_of(day, LAST_ZONE)


def is_over_everywhere(day: date) -> bool:
    return day < today(LAST_ZONE)


def somewhere_today() -> tuple[date, date]:
    """The first and the last of the dates that are somebody's today."""
    return today(LAST_ZONE), today(FIRST_ZONE)
