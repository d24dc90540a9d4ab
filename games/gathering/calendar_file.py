"""A table's usual evening, for people's calendars."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone
from icalendar import Calendar, Event

from games.gathering.group import Group

LASTS = timedelta(hours=3)


def write(group: Group, first: datetime, link: str) -> bytes:
    table, event = group.table, Event()
    # Not from the link, which can change.
    event.add("uid", f"table-{table.pk}-{table.created_at:%Y%m%d%H%M%S%f}@cardsite")
    event.add("sequence", group.plan.revision)
    event.add("dtstamp", timezone.now())
    event.add("summary", table.title or table.game_name)
    event.add("description", f"Say if you can play, and sit down: {link}")
    event.add("url", link)
    event.add("dtstart", first)
    event.add("dtend", first + LASTS)
    event.add("rrule", {"freq": "weekly"})
    calendar = Calendar()
    calendar.add("prodid", f"-//{settings.SITE_NAME}//cardsite//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    calendar.add_missing_timezones(first.date(), first.date() + timedelta(days=3650))
    return bytes(calendar.to_ical())
