"""What the daily sets hear from tables and from accounts."""

from typing import Any

from django.dispatch import receiver

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.daily import attempts, background
from games.daily.models import Attempt
from games.tables import signals as tables
from games.tables.flow import kinds
from games.tables.models import Table


@receiver(tables.match_ended)
def score_the_attempt(table: Table, **_: Any) -> None:
    if table.kind == kinds.DAILY.slug and (attempt := Attempt.objects.filter(table=table).first()):
        attempts.score(attempt)
        background.wake()


@receiver(accounts.guest_merged)
def keep_the_guests_attempts(guest: Player, account: Player, **_: Any) -> None:
    attempts.merge(guest, account)


@receiver(accounts.player_deleted)
def forget_the_player(player: Player, **_: Any) -> None:
    player.attempts.all().delete()


@receiver(accounts.data_requested)
def the_players_days(player: Player, **_: Any) -> dict[str, Any]:
    """Figures and addresses, and no cards."""
    tried = player.attempts.select_related("deals", "table").order_by("deals__day", "deals__game")
    return {
        "daily_deals": [
            {
                "day": one.deals.day.isoformat(),
                "zone": one.zone,
                "game": one.deals.game,
                "table": one.table.code,
                "finished": one.finished_at and one.finished_at.isoformat(),
                "gains": one.gains,
                "par": one.finished_at and one.deals.par,
                "losses": one.losses,
            }
            for one in tried
        ],
    }
