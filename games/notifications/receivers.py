"""What notifications do when something happens to a player."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.notifications import wishes
from games.notifications.models import Destination


@receiver(user_logged_out)
def stop_this_browser(request: HttpRequest, **_: Any) -> None:
    Destination.objects.filter(token=request.COOKIES.get(wishes.COOKIE)).delete()


@receiver(accounts.guest_merged)
def hand_over(guest: Player, account: Player, **_: Any) -> None:
    guest.wishes.filter(topic__in=account.wishes.values("topic")).delete()
    guest.wishes.update(player=account)
    guest.destinations.update(player=account)


@receiver(accounts.player_deleted)
def forget_the_player(player: Player, **_: Any) -> None:
    player.wishes.all().delete()
    player.destinations.all().delete()


@receiver(accounts.data_requested)
def the_players_notifications(player: Player, **_: Any) -> dict[str, Any]:
    """Without the browsers' endpoints and keys, which are as good as passwords."""
    asked = player.wishes.order_by("asked_at")
    places = player.destinations.order_by("used_at")
    return {
        "notifications": {
            "asked_for": [{"when": wish.label, "since": wish.asked_at} for wish in asked],
            "sent_through": [{"service": str(to), "last_used": to.used_at} for to in places],
        }
    }
