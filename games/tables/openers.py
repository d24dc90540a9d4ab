"""Who may open another table."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from games.accounts import limits
from games.accounts.guests import player_for
from games.accounts.models import Player
from games.tables.flow.statuses import STILL_SEATED, Status
from games.tables.models import Seat

# Unfinished tables, of any kind, that one player has used within the hour.
MOST_OPEN_TABLES = 60


def opener(request: HttpRequest) -> Player:
    """Whoever is about to open a table, if they have not opened too many."""
    player = player_for(request, request.POST.get("name", ""))
    limits.check(limits.TABLES, player.pk)
    limits.check(limits.TABLES_BY_ADDRESS, limits.address(request))
    held = Seat.objects.filter(
        player=player,
        status__in=STILL_SEATED,
        table__status__in=(Status.WAITING, Status.PLAYING),
        table__updated_at__gt=timezone.now() - timedelta(hours=1),
    )
    if held.count() >= MOST_OPEN_TABLES:
        raise limits.TooMany(f"You have {MOST_OPEN_TABLES} tables open. Finish or leave one first.")
    return player
