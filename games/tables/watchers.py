"""Who is watching private tables, on any process."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac

from games.accounts.models import Player
from games.tables import people
from games.tables.flow.people import Person
from games.tables.models import Watching

LEASE = timedelta(seconds=12)


class Place(NamedTuple):
    table: int
    watcher: str
    player: int | None


def browser_of(cookies: Mapping[str, str]) -> str:
    """Tells one browser from another, even for a visitor who has never sat down."""
    secret = cookies.get(settings.CSRF_COOKIE_NAME) or get_random_string(32)
    return salted_hmac("tables.browser", secret, algorithm="sha256").hexdigest()[:16]


@transaction.atomic
def renew(here: Collection[Place], gone: Collection[Place]) -> None:
    now = timezone.now()
    Watching.objects.exclude(until__range=(now, now + 2 * LEASE)).delete()
    for place in gone:
        Watching.objects.filter(table_id=place.table, watcher=place.watcher).delete()
    # A guest may have been pruned while they watched.
    players = {None, *Player.objects.in_bulk({one.player for one in here} - {None})}
    Watching.objects.bulk_create(
        [
            Watching(table_id=table, watcher=watcher, player_id=player, until=now + LEASE)
            for table, watcher, player in sorted(here, key=lambda one: one[:2])
            if player in players
        ],
        update_conflicts=True,
        unique_fields=["table", "watcher"],
        update_fields=["until"],
    )


def everywhere() -> dict[int, dict[str, Person | None]]:
    """By table, and in the order in which they came. None is a visitor who is no player."""
    found: dict[int, dict[str, Person | None]] = defaultdict(dict)
    rows = Watching.objects.filter(until__gt=timezone.now()).select_related("player")
    for row in rows.order_by("pk"):
        found[row.table_id][row.watcher] = people.newcomer(row.player) if row.player else None
    return found
