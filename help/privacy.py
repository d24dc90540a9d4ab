"""Messages to support are a player's data too: they move, download and go with the player."""

from typing import Any

from django.dispatch import receiver

from games.accounts.models import Player
from games.accounts.signals import data_requested, guest_merged, player_deleted
from help.models import Message


@receiver(guest_merged)
def move_messages(guest: Player, account: Player, **signal: Any) -> None:
    Message.objects.filter(player=guest).update(player=account)


@receiver(player_deleted)
def delete_messages(player: Player, **signal: Any) -> None:
    Message.objects.filter(player=player).delete()


@receiver(data_requested)
def list_messages(player: Player, **signal: Any) -> dict[str, Any]:
    return {
        "messages_to_support": [
            {"sent": message.sent_at.isoformat(), "email": message.email, "text": message.text}
            for message in Message.objects.filter(player=player).order_by("sent_at")
        ]
    }
