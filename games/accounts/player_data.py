"""All that is a player's: merged into an account, handed over, or erased."""

import secrets
from typing import Any, cast

from allauth.account.models import EmailAddress
from django.db import transaction
from django.http import HttpRequest

from games.accounts import signals
from games.accounts.guests import guest_set_aside
from games.accounts.models import DELETED_NAME, Player


def merge_on_login(request: HttpRequest, user: Player, **_: Any) -> None:
    guest = guest_set_aside(request)
    if guest and guest.pk != user.pk:
        merge(guest, user)


@transaction.atomic
def merge(guest: Player, account: Player) -> None:
    """The account takes the guest's seats and history, and any setting it has not made itself."""
    # A login sent twice must merge once.
    if not Player.objects.filter(pk=guest.pk, is_deleted=False).update(is_deleted=True):
        return
    signals.guest_merged.send(Player, guest=guest, account=account)
    account.preferences = guest.preferences | account.preferences
    account.last_rules = account.last_rules | guest.last_rules
    account.zone = guest.zone or account.zone
    account.save(update_fields=["preferences", "last_rules", "zone"])
    _empty(guest)


@transaction.atomic
def erase(player: Player) -> None:
    signals.player_deleted.send(Player, player=player)
    _empty(player)


def gather(player: Player) -> dict[str, Any]:
    """Everything kept about the player, for them to download."""
    emails = EmailAddress.objects.filter(user=player).values("email", "verified")
    data: dict[str, Any] = {
        "account": {
            "name": str(player),
            "email": player.email,
            "email_addresses": list(emails),
            "joined": player.date_joined,
            "last_login": player.last_login,
            "preferences": player.preferences,
            "last_rules": player.last_rules,
            "zone": player.zone,
        }
    }
    for _, sections in signals.data_requested.send(Player, player=player):
        data |= cast(dict[str, Any], sections)
    return data


def _empty(player: Player) -> None:
    """Write a blank player over the row. Others' matches still point at it."""
    EmailAddress.objects.filter(user=player).delete()
    player.device_links.all().delete()
    player.groups.clear()
    player.user_permissions.clear()
    blank = Player(
        pk=player.pk,
        username=f"former-{secrets.token_hex(12)}",
        name=DELETED_NAME,
        is_guest=player.is_guest,
        is_active=False,
        is_deleted=True,
    )
    blank.set_unusable_password()
    blank.save()
