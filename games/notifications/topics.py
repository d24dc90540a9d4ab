"""For the apps above: what people may ask to be told of, and telling them."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.accounts import zones
from games.notifications import push, sending
from games.notifications.models import Destination, Event, Notice, Wish

# Words that are made once for each reader, in their own time zone.
Words = str | Callable[[], str]


class Topic(NamedTuple):
    """Draw its switch with `{% tell_me topic %}`, for those who may ask."""

    key: str
    # Finishes "Tell me when".
    label: str
    # What it is about, such as a table's title, for the list of all that a player has asked.
    about: str = ""
    # Some news is stale before a mail is read.
    by_mail: bool = True


def wished(topic: str) -> bool:
    return Wish.objects.filter(topic=topic).exists()


def tell(
    topic: str,
    *,
    event: str,
    title: str,
    body: Words,
    url: str,
    good_for: timedelta,
    only: Iterable[int] | None = None,
    but: Iterable[int] = (),
    pause: timedelta | None = None,
    by_mail: bool = True,
) -> None:
    """Tells those who asked, once for each `event`, after the transaction has committed.

    `only` and `but` are players. Nobody hears of the topic again within `pause`.
    """
    now = timezone.now()
    wishes = Wish.objects.filter(topic=topic, player__is_active=True).exclude(player__in=list(but))
    if only is not None:
        wishes = wishes.filter(player__in=list(only))
    if pause:
        wishes = wishes.filter(Q(told_at=None) | Q(told_at__lte=now - pause))
    if not wishes.exists():
        return
    with transaction.atomic():
        if not Event.objects.get_or_create(name=f"{topic} {event}")[1]:
            return
        locked = wishes.select_for_update(of=["self"]).order_by("pk")
        told = {wish.player_id: wish for wish in locked}
        Wish.objects.filter(topic=topic, player__in=told).update(told_at=now)
        notices = []
        for to in Destination.objects.filter(player__in=told).select_related("player"):
            service = push.service_of(to.endpoint) if to.endpoint else sending.BY_MAIL
            if service is None or (service == sending.BY_MAIL and not by_mail):
                continue
            with timezone.override(zones.zone_of(to.player)):
                words = body if isinstance(body, str) else body()
            notices.append(
                Notice(
                    wish=told[to.player_id],
                    destination=to,
                    service=service,
                    title=title,
                    body=words,
                    url=url,
                    expires_at=now + good_for,
                )
            )
        Notice.objects.bulk_create(notices)
        sending.wake({notice.service for notice in notices})


def forget(topics: Iterable[str], but: Iterable[int] = ()) -> None:
    """For topics that are no more, or no longer everybody's business."""
    Wish.objects.filter(topic__in=list(topics)).exclude(player__in=list(but)).delete()
