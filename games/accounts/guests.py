"""A visitor becomes a guest the first time they sit down."""

import secrets

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from games.accounts import limits, zones
from games.accounts.models import Player
from games.accounts.names import clean_name, mark_if_taken, pleasant_name, rename

# In the session: the banned account whose password this browser gave.
BANNED_LOGIN = "banned_login"


class Banned(PermissionDenied):
    def __init__(self) -> None:
        contact = settings.SUPPORT_EMAIL or "whoever runs it"
        super().__init__(
            "You have been banned from this site. Your matches and history are kept. "
            f"If the ban is a mistake, write to {contact}."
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
    refuse_the_banned(request)
    name = clean_name(name) if name else pleasant_name()
    limits.check(limits.GUESTS, limits.address(request))
    guest = Player(username=f"guest-{secrets.token_hex(12)}", name=name, is_guest=True)
    guest.zone = zones.sent_with(request)
    guest.set_unusable_password()
    guest.save()
    log_in(request, guest)
    return guest


def log_in(request: HttpRequest, guest: Player) -> None:
    """Keeps the CSRF secret, or the forms in other tabs and behind the Back button would break."""
    csrf_secret = request.META.get("CSRF_COOKIE")
    auth.login(request, guest)
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret


def set_guest_aside(request: HttpRequest) -> None:
    """Make a guest a stranger for the rest of this request, so that they can sign up or log in."""
    if isinstance(request.user, Player) and request.user.is_guest:
        request.guest, request.user = request.user, AnonymousUser()  # type: ignore[attr-defined]


def guest_set_aside(request: HttpRequest) -> Player | None:
    return getattr(request, "guest", None)


def is_banned(request: HttpRequest) -> bool:
    """Django takes a banned player for a stranger, but their session still says who they are."""
    return not request.user.is_authenticated and bool(_banned(request, auth.SESSION_KEY))


def refuse_the_banned(request: HttpRequest) -> None:
    if is_banned(request):
        raise Banned


def writer_of(request: HttpRequest) -> Player | None:
    """Whose message to the operator this is. A banned player's appeal is their own."""
    player = request.user if isinstance(request.user, Player) else None
    if player and player.has_account:
        return player
    return _banned(request, BANNED_LOGIN) or player or _banned(request, auth.SESSION_KEY)


def _banned(request: HttpRequest, session_key: str) -> Player | None:
    if session_key not in request.session:
        return None
    banned = Player.objects.filter(is_active=False, is_deleted=False)
    return banned.filter(pk=request.session[session_key]).first()
