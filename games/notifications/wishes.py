"""A player's side: asking to be told, and saying where."""

from django.core import signing
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from games.accounts.adapter import at_this_site
from games.accounts.models import Player
from games.notifications import mail, push
from games.notifications.models import Destination, Wish
from games.notifications.topics import Topic
from games.web.refused import Refused

MOST_WISHES = 200
MOST_BROWSERS = 10
COOKIE = "push"


def signed(topic: Topic) -> str:
    """Only a topic that some page has offered can be asked for."""
    return _signer().sign_object(topic)


def unsigned(text: str) -> Topic:
    try:
        return Topic(*_signer().unsign_object(text))
    except signing.BadSignature:
        raise Refused("That is not something to be told of. Reload the page.", "invalid") from None


def ask(player: Player, topic: Topic) -> None:
    if player.wishes.exclude(topic=topic.key).count() >= MOST_WISHES:
        raise Refused(f"You have asked to be told of {MOST_WISHES} things. Stop some first.")
    label = f"{topic.about}: {topic.label}" if topic.about else topic.label
    Wish.objects.update_or_create(player=player, topic=topic.key, defaults={"label": label[:200]})


@transaction.atomic
def add_browser(request: HttpRequest, player: Player, found: push.Subscription) -> Destination:
    """A browser belongs to whoever last used it. One too many replaces the longest unused."""
    details = {**found._asdict(), "player": player, "used_at": timezone.now()}
    browser, _ = Destination.objects.update_or_create(
        endpoint=found.endpoint, defaults={**details, "origin": _origin(request)}
    )
    # Its earlier subscription, and anything that waits for its earlier owner.
    Destination.objects.filter(token=request.COOKIES.get(COOKIE)).exclude(pk=browser.pk).delete()
    browser.notices.exclude(wish__player=player).delete()
    browsers = player.destinations.exclude(endpoint="").order_by("-used_at")
    extra = list(browsers.values_list("pk", flat=True)[MOST_BROWSERS:])
    Destination.objects.filter(pk__in=extra).delete()
    return browser


def add_mailbox(request: HttpRequest, player: Player) -> None:
    if not mail.address_of(player):
        raise Refused("Email goes only to an account’s confirmed address.", "invalid")
    details = {"origin": _origin(request), "used_at": timezone.now()}
    Destination.objects.update_or_create(player=player, endpoint="", defaults=details)


def standing(request: HttpRequest, browser: str | None = None) -> dict[str, object]:
    """What the page needs to say where this visitor is told, and where they could be."""
    player = request.user if isinstance(request.user, Player) else None
    places = list(player.destinations.all()) if player else []
    browser = browser or request.COOKIES.get(COOKIE)
    address = mail.address_of(player) if player else ""
    return {
        "topics": list(player.wishes.values_list("topic", flat=True)) if player else [],
        "here": any(place.token == browser for place in places),
        "elsewhere": sum(bool(place.endpoint) and place.token != browser for place in places),
        "address": address,
        "mailed": bool(address) and any(not place.endpoint for place in places),
    }


def _origin(request: HttpRequest) -> str:
    return at_this_site(request.build_absolute_uri("/")).rstrip("/")


def _signer() -> signing.Signer:
    return signing.Signer(salt="a topic to be told of")
