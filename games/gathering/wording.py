"""Days and times as people say them, in the current time zone."""

from collections.abc import Sequence
from datetime import date, datetime, time

from django.utils import dateformat, timezone

from games.engine.cards import listed
from games.gathering.evenings import Evening

EVENING_BEGINS = time(17)
MOST_NAMES = 8


def clock(moment: datetime) -> str:
    """Such as "7 pm" or "7:30 pm"."""
    return dateformat.format(timezone.localtime(moment), "f\N{NO-BREAK SPACE}A").lower()


def dated(day: date) -> str:
    return dateformat.format(day, "l j F")


def day_name(day: date) -> str:
    return {0: "Today", 1: "Tomorrow"}.get((day - timezone.localdate()).days) or dated(day)


def day_of(moment: datetime) -> str:
    local = timezone.localtime(moment)
    ahead = (local.date() - timezone.localdate()).days
    # An evening that began yesterday is shown only while it lasts.
    if ahead < 0 or (ahead == 0 and local.time() >= EVENING_BEGINS):
        return "Tonight"
    return day_name(local.date())


def standing(evening: Evening) -> str:
    return f"{evening.missing} more needed" if evening.missing else "Enough to play"


def when(evening: Evening) -> str:
    """By its date, since a message may be read tomorrow."""
    return f"{dated(timezone.localdate(evening.starts_at))} from {clock(evening.starts_at)}"


def who_is_in(evening: Evening) -> str:
    names = [one.name for one in evening.people]
    if len(names) > MOST_NAMES:
        names[MOST_NAMES - 1 :] = [f"{len(names) - MOST_NAMES + 1} others"]
    return f"{listed(names, 'and')} {'is' if len(names) == 1 else 'are'} in." if names else ""


def for_the_chat(game: str, evenings: Sequence[Evening], link: str) -> str:
    """Its readers may be anywhere, so it names the zone."""
    lines = []
    for evening in evenings:
        zone = timezone.localtime(evening.starts_at).tzname()
        parts = (f"{game}, {when(evening)} {zone}.", who_is_in(evening), f"{standing(evening)}.")
        lines.append(" ".join(filter(None, parts)))
    return "\n".join([*(lines or [f"Who can play {game}, and when?"]), f"Say if you can: {link}"])
