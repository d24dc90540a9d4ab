"""Notices by mail, which go only to an address that its account has confirmed."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string

from games.accounts.models import Player
from games.notifications.models import Notice


def address_of(player: Player) -> str:
    """Empty if they cannot be written to."""
    if not (settings.MAIL_IS_SET_UP and player.has_account and player.email):
        return ""
    confirmed = EmailAddress.objects.filter(user=player, email__iexact=player.email, verified=True)
    return player.email if confirmed.exists() else ""


def send(notice: Notice, address: str) -> None:
    origin = notice.destination.origin
    stop = origin + notice.wish.stop_url
    context = {"notice": notice, "link": origin + notice.url, "stop": stop}
    EmailMessage(
        subject=f"[{settings.SITE_NAME}] {' '.join(notice.title.split())}",
        body=render_to_string("notifications/mail.txt", context),
        to=[address],
        headers={
            "Auto-Submitted": "auto-generated",
            "List-Unsubscribe": f"<{stop}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    ).send()
