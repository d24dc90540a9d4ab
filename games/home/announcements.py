"""The operator's word to everyone, and getting it to pages that are already open."""

import asyncio
from contextlib import suppress

from django.core.cache import cache
from django.db import Error
from django.db.models import Q
from django.utils import timezone
from django.utils.html import urlize

from games.home.models import Announcement
from games.tables import frames
from games.tables.live.registry import TableRegistry

SECONDS_BETWEEN_LOOKS = 3


def current() -> str:
    shown = Announcement.objects.filter(Q(until=None) | Q(until__gt=timezone.now()), shown=True)
    return shown.values_list("text", flat=True).last() or ""


def recent() -> str:
    """One query every few seconds, however many pages ask."""
    return str(cache.get_or_set("announcement", current, SECONDS_BETWEEN_LOOKS))


def message(text: str) -> frames.Frame:
    html = urlize(text, nofollow=True, autoescape=True)
    return {"type": "announcement", "text": text, "html": html}


async def tell_tables_forever(registry: TableRegistry) -> None:
    """Each process tells its own sockets, and only of a change."""
    told: str | None = None
    while True:
        # The sweep reports an outage.
        with suppress(Error):
            text = await registry.services.database.read(current)
            if told not in (None, text):
                frame = frames.encode(message(text))
                for watcher in [one for live in registry.tables.values() for one in live.watchers]:
                    await watcher.tell(frame)
            told = text
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
