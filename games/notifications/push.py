"""Web Push: which addresses may be written to, and writing to one."""

import http.client
import re
from base64 import urlsafe_b64decode
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings

from games.notifications.models import Destination, SiteKey
from games.web.refused import Refused

SECONDS_TO_ANSWER = 10
# The service's way of saying that the browser has unsubscribed.
GONE = (404, 410)
AUTH_BYTES = 16


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str


def service_of(endpoint: str) -> str | None:
    """The entry of `PUSH_SERVICES` that it belongs to. The whole text must match, so that no
    reader of addresses can find another host in it."""
    for service in settings.PUSH_SERVICES:
        origin = re.escape(service).replace(r"\*", r"[a-z0-9-]+(\.[a-z0-9-]+)*")
        if re.fullmatch(f"{origin}/[!-~]*", endpoint):
            return str(service)
    return None


def checked(subscription: Subscription) -> Subscription:
    if len(subscription.endpoint) > 2000 or not service_of(subscription.endpoint):
        raise Refused("This browser’s push service is not one that the site sends to.", "invalid")
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _bytes(subscription.p256dh))
        whole = len(_bytes(subscription.auth)) == AUTH_BYTES
    except ValueError:
        whole = False
    if not whole or len(subscription.p256dh) > 100 or len(subscription.auth) > 30:
        raise Refused("The browser’s keys for notifications cannot be read.", "invalid")
    return subscription


def site_key() -> SiteKey:
    if key := SiteKey.objects.first():
        return key
    # The library is slow to load, and most processes never need it.
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    made = {"private_pem": private.decode(), "public_pem": public.decode()}
    return SiteKey.objects.get_or_create(pk=1, defaults={**made, "for_browsers": for_browsers})[0]


def send(key: SiteKey, to: Destination, message: dict[str, str], seconds: int) -> int:
    """The service's status. It may keep the message for `seconds`. No redirect is followed."""
    from webpush import WebPush
    from webpush.types import WebPushSubscription

    subscription = WebPushSubscription.model_validate(
        {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
    )
    sender = WebPush(key.private_pem.encode(), key.public_pem.encode(), _contact(to), seconds)
    sealed = sender.get(message, subscription)
    # At any lower urgency, a phone in a pocket may not hear for many minutes.
    headers = {name: str(value) for name, value in sealed.headers.items()} | {"urgency": "high"}
    address = urlsplit(to.endpoint)
    connect = (
        http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
    )
    with closing(connect(address.netloc, timeout=SECONDS_TO_ANSWER)) as link:
        path = to.endpoint.removeprefix(f"{address.scheme}://{address.netloc}")
        link.request("POST", path, sealed.encrypted, headers)
        return link.getresponse().status


def _contact(to: Destination) -> str:
    """Services want an address for the operator, and Apple's refuses one at localhost."""
    return str(settings.SUPPORT_EMAIL or f"webmaster@{urlsplit(to.origin).hostname}")


def _bytes(text: str) -> bytes:
    if not re.fullmatch(r"[\w-]+=*", text):
        raise ValueError
    return urlsafe_b64decode(f"{text}==")
