"""A table's usual evening, for people's calendars."""

from datetime import datetime

from django.http import HttpResponse
from icalendar import Event

from games.gathering.group import Group
from games.web import calendars


def download(group: Group, first: datetime, link: str) -> HttpResponse:
    table, event = group.table, Event()
    # Not from the link, which can change.
    event.add("uid", f"table-{table.pk}-{table.created_at:%Y%m%d%H%M%S%f}@cardsite")
    event.add("sequence", group.plan.revision)
    event.add("summary", table.title or table.game_name)
    event.add("description", f"Say if you can play, and sit down: {link}")
    event.add("url", link)
    event.add("dtstart", first)
    event.add("dtend", first + calendars.AN_EVENING)
    event.add("rrule", {"freq": "weekly"})
    return calendars.download(event, first.date(), table.game)
