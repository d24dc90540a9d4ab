"""Sends the stored notices. Each service has threads of its own, so a slow one delays no other."""

import logging
from collections.abc import Iterable
from functools import cache, partial
from http import HTTPStatus
from http.client import HTTPException

from django.conf import settings
from django.db import connection
from django.utils import timezone

from games.notifications import mail, push
from games.notifications.models import Destination, Notice
from games.web.background import Worker, survives_faults

BY_MAIL = ""
THREADS_A_SERVICE = 3

logger = logging.getLogger(__name__)


def wake(services: Iterable[str]) -> None:
    for service in services:
        for worker in _workers(service):
            worker.wake()


def resume() -> None:
    """Sends what a process left behind when it stopped."""
    _resuming.start()


def send_waiting(service: str) -> None:
    waiting = Notice.objects.filter(service=service).select_related("wish", "destination__player")
    while notice := waiting.order_by("pk").first():
        # Taken before it is sent: a crash or a fault may lose one, but never repeats it.
        taken, _ = Notice.objects.filter(pk=notice.pk).delete()
        if taken and notice.expires_at > timezone.now():
            with survives_faults("Sending a notification"):
                _send(notice)


def _send(notice: Notice) -> None:
    try:
        accepted = _push(notice) if notice.service else _mail(notice)
    except (OSError, HTTPException) as failure:
        # The type alone, since the answer may quote an address.
        logger.warning("Could not reach %s: %s", notice.service or "mail", type(failure).__name__)
        return
    if accepted:
        Destination.objects.filter(pk=notice.destination_id).update(used_at=timezone.now())


def _push(notice: Notice) -> bool:
    key, wish = push.site_key(), notice.wish
    message = {"title": notice.title, "body": notice.body, "url": notice.url}
    message |= {"tag": wish.topic, "stop": wish.stop_url}
    seconds = max(1, int((notice.expires_at - timezone.now()).total_seconds()))
    # Pages need the connection more than a thread that waits.
    connection.close()
    status = push.send(key, notice.destination, message, seconds)
    if status in push.GONE:
        Destination.objects.filter(pk=notice.destination_id).delete()
    elif status >= HTTPStatus.MULTIPLE_CHOICES:
        logger.warning("%s refused a notification with status %s.", notice.service, status)
    return status < HTTPStatus.MULTIPLE_CHOICES


def _mail(notice: Notice) -> bool:
    if address := mail.address_of(notice.destination.player):
        connection.close()
        mail.send(notice, address)
    return bool(address)


@cache
def _workers(service: str) -> list[Worker]:
    work = partial(send_waiting, service)
    return [Worker("Sending notifications", work) for _ in range(THREADS_A_SERVICE)]


def _wake_for_waiting() -> None:
    waiting = Notice.objects.filter(service__in=[BY_MAIL, *settings.PUSH_SERVICES])
    wake(set(waiting.values_list("service", flat=True)))


_resuming = Worker("Resuming notifications", _wake_for_waiting)
