"""Banning, and the record that the admin keeps of it."""

from collections.abc import Collection, Iterable
from typing import Any

from django.contrib import messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest

from games.accounts.models import DELETED_NAME, Player
from games.accounts.signals import player_deleted

BAN_MEANS = (
    "They lose their seats among other people, and cannot play or log in. "
    "Their history and matches against bots stay, and you can lift the ban."
)


def open_to_action(request: HttpRequest, players: Iterable[Player]) -> list[Player]:
    """Those whom this member of staff may act on. Each of the rest gets a message saying why."""
    reached = []
    for player in players:
        if player.is_deleted:
            messages.error(request, "That player no longer exists.")
        elif player == request.user:
            messages.error(request, "You cannot do that to yourself.")
        elif (player.is_staff or player.is_superuser) and not is_administrator(request):
            messages.error(request, f"Only an administrator can do that to {player}, who is staff.")
        else:
            reached.append(player)
    return reached


def is_administrator(request: HttpRequest) -> bool:
    return isinstance(request.user, Player) and request.user.is_superuser


def set_banned(request: HttpRequest, player: Player, banned: bool) -> None:
    if player.is_banned == banned:
        messages.info(request, f"{player} is {'already' if banned else 'not'} banned.")
        return
    with transaction.atomic():
        player.is_active = not banned
        # Tables hear of the save: they give up the player's seats and close their sockets.
        player.save(update_fields=["is_active"])
        assert request.user.pk is not None
        what = "Banned." if banned else "Lifted the ban."
        LogEntry.objects.log_actions(request.user.pk, [player], CHANGE, what)
    messages.success(request, f"{player} {'is banned' if banned else 'may play again'}.")


def forget_names(players: Collection[int]) -> None:
    """The admin's record copies the names that a player has gone by."""
    LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Player),
        object_id__in=list(map(str, players)),
    ).update(object_repr=DELETED_NAME, change_message="")


@receiver(player_deleted)
def forget_the_name(player: Player, **_: Any) -> None:
    forget_names([player.pk])
