"""A visitor becomes a guest the first time they sit down."""

import secrets

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from games.accounts import limits
from games.accounts.models import Player
from games.accounts.names import clean_name, mark_if_taken, pleasant_name, rename


class Banned(PermissionDenied):
    def __init__(self) -> None:
        contact = settings.SUPPORT_EMAIL or "whoever runs it"
        super().__init__(
            f"You have been banned from this site. If that is a mistake, write to {contact}."
        )


def player_for(request: HttpRequest, name: str = "") -> Player:
    """The signed-in player, or a new guest, logged in on the spot. A name renames a guest.

    Raises `ValidationError` for a bad name, `TooMany` and `Banned`.
    """
    name = name.strip()
    if isinstance(request.user, Player):
        if request.user.is_guest and name and name != request.user.name:
            rename(request.user, name)
        elif request.user.is_guest:
            mark_if_taken(request.user)
        return request.user
    if is_banned(request):
        raise Banned
    name = clean_name(name) if name else pleasant_name()
    limits.check(limits.GUESTS, limits.address(request))
    guest = Player(username=f"guest-{secrets.token_hex(12)}", name=name, is_guest=True)
    guest.set_unusable_password()
    guest.save()
    # Logging in replaces the CSRF secret, which would break the forms in other tabs and behind
    # the Back button. A new guest has nothing to protect yet, so it is put back.
    csrf_secret = request.META.get("CSRF_COOKIE")
    auth.login(request, guest)
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest


def set_guest_aside(request: HttpRequest) -> None:
    """Make a guest a stranger for the rest of this request, so that they can sign up or log in."""
    if isinstance(request.user, Player) and request.user.is_guest:
        request.guest, request.user = request.user, AnonymousUser()  # type: ignore[attr-defined]


def guest_set_aside(request: HttpRequest) -> Player | None:
    return getattr(request, "guest", None)


def is_banned(request: HttpRequest) -> bool:
    """Django takes a banned player for a stranger, but their session still says who they are."""
    if request.user.is_authenticated or auth.SESSION_KEY not in request.session:
        return False
    banned = Player.objects.filter(is_active=False, is_deleted=False)
    return banned.filter(pk=request.session[auth.SESSION_KEY]).exists()
