"""What coaching hears from tables and from accounts."""

from typing import Any

from django.dispatch import receiver

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.coaching import background
from games.coaching.models import Coaching, GradedHand
from games.tables import signals as tables
from games.tables.flow.state import TableState
from games.tables.models import Table


@receiver(tables.match_ended)
def grade_the_new_hands(table: Table, **_: Any) -> None:
    asked = Coaching.objects.filter(game=table.game, player__sittings__table=table)
    if players := list(asked.values_list("pk", flat=True)):
        background.wake(Coaching.objects.filter(pk__in=players))


@receiver(tables.seat_claimed)
def let_the_hands_go_with_the_seat(table: TableState, earlier: int, **_: Any) -> None:
    GradedHand.objects.filter(coaching__player=earlier, table=table.id).delete()


@receiver(accounts.guest_merged)
def keep_the_guests_grades(guest: Player, account: Player, **_: Any) -> None:
    """Follows the tables app, which leaves with the guest any table where both of them sat."""
    for theirs in Coaching.objects.filter(player=guest):
        own, _created = Coaching.objects.get_or_create(player=account, game=theirs.game)
        theirs.hands.exclude(table__sittings__player=guest).update(coaching=own)
        theirs.delete()


@receiver(accounts.player_deleted)
def forget_the_player(player: Player, **_: Any) -> None:
    Coaching.objects.filter(player=player).delete()


@receiver(accounts.data_requested)
def the_players_grades(player: Player, **_: Any) -> dict[str, Any]:
    """Figures and addresses, and no cards."""
    return {
        "coaching": [
            {"game": one.game, "asked": one.asked_at.isoformat(), "hands": _hands(one)}
            for one in Coaching.objects.filter(player=player).order_by("game")
        ]
    }


def _hands(coaching: Coaching) -> list[dict[str, Any]]:
    hands = coaching.hands.filter(state=GradedHand.State.COUNTED).order_by("started_at", "hand")
    return [
        {
            "table": hand.table.code,
            "match": hand.number,
            "hand": hand.hand,
            "version": hand.version,
            **(hand.figures or {}),
            "mistakes": [
                {
                    "action": one.action,
                    "kind": one.kind,
                    "loss": one.loss,
                    "missed": one.missed_on.isoformat(),
                    "right": one.right_on and one.right_on.isoformat(),
                }
                for one in hand.mistakes.all()
            ],
        }
        for hand in hands.select_related("table").prefetch_related("mistakes")
    ]
