"""An event, as a file for people's calendars."""

from datetime import date, timedelta

from django.conf import settings
from django.http import HttpResponse
from django.utils import timezone
from icalendar import Calendar, Event

from games.web.attachments import attachment

AN_EVENING = timedelta(hours=3)
# An event that repeats needs its zone's changes of clock this far ahead.
ZONES_FOR = timedelta(days=3650)


def download(event: Event, first: date, name: str) -> HttpResponse:
    event.add("dtstamp", timezone.now())
    calendar = Calendar()
    calendar.add("prodid", f"-//{settings.SITE_NAME}//cardsite//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    calendar.add_missing_timezones(first, first + ZONES_FOR)
    return attachment(calendar.to_ical(), "text/calendar; charset=utf-8", f"{name}.ics")
