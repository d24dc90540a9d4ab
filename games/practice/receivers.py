"""What practice hears from accounts."""

from typing import Any

from django.dispatch import receiver

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.practice.models import Practice


@receiver(accounts.player_deleted)
def forget_the_player(player: Player, **_: Any) -> None:
    Practice.objects.filter(table__sittings__player=player).delete()


@receiver(accounts.data_requested)
def the_players_tables(player: Player, **_: Any) -> dict[str, Any]:
    own = Practice.objects.filter(table__sittings__player=player).select_related("table")
    return {
        "practice_tables": [
            {"table": one.table.code, "opened": one.table.created_at.isoformat(), "from": one.back}
            for one in own.order_by("pk")
        ]
    }
