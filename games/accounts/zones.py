"""The visitor's own time zone, which decides their day and the times that pages show them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import tzinfo
from functools import cache
from typing import TypeVar
from zoneinfo import ZoneInfo, available_timezones

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from games.accounts.models import Player
from games.web.refusals import explain
from games.web.refused import Refused

# A field of any form, and the cookie by which a browser says the same when it only reads.
FIELD = COOKIE = "zone"

View = TypeVar("View", bound=Callable[..., HttpResponse])


def zone_named(name: str) -> tzinfo:
    """The site's own, for a name that is empty or unknown."""
    return ZoneInfo(name) if name in _names() else timezone.get_default_timezone()


def zone_of(player: Player) -> tzinfo:
    return zone_named(player.zone)


def sent_with(request: HttpRequest) -> str:
    """The name of the zone that this request gave, if it gave one."""
    return getattr(request, "zone", "")


def shows_no_times(view: View) -> View:
    """For a view that must answer without the database, where the player's zone is kept."""
    view.shows_no_times = True  # type: ignore[attr-defined]
    return view


class FollowTheVisitorsZone(MiddlewareMixin):
    """Makes it Django's current zone for the request, and keeps what a form says with the player.

    The admin site stays in `TIME_ZONE`, so that staff all speak of the same days.
    """

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponse | None:
        if getattr(view, "shows_no_times", False):
            return None
        browsers = request.COOKIES.get(COOKIE, "")
        name = _take_field(request) or browsers
        if name in _names():
            request.zone = name  # type: ignore[attr-defined]
        # A browser that knows a zone which we do not must still be able to play.
        elif name != browsers:
            message = f"“{name[:64]}” is not a time zone. Give one such as America/Chicago."
            return explain(request, Refused(message, "invalid"))
        if request.resolver_match and request.resolver_match.app_name != "admin":
            timezone.activate(zone_named(sent_with(request) or getattr(request.user, "zone", "")))
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        timezone.deactivate()
        if request.method == "POST" and (name := sent_with(request)):
            # The form's own work is done, and its answer must not be lost for want of this.
            with suppress(DatabaseError):
                if isinstance(request.user, Player) and request.user.zone != name:
                    Player.objects.filter(pk=request.user.pk, is_deleted=False).update(zone=name)
        return response


def _take_field(request: HttpRequest) -> str:
    """Out of the form, since views refuse fields that they do not know."""
    if FIELD not in request.POST:
        return ""
    fields = request.POST.copy()
    name = fields.pop(FIELD)[-1]
    request.POST = fields  # type: ignore[assignment]
    return name.strip()


@cache
def _names() -> set[str]:
    return available_timezones()
