"""Whose socket this is, and whether it still is."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.http import HttpRequest, parse_cookie
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games.accounts.guests import Banned, is_banned
from games.accounts.models import Player
from games.accounts.sessions import SessionStore


@dataclass(frozen=True, slots=True)
class Identity:
    player: int
    session_key: str
    # The stored hash: a change of password ends the player's other sessions.
    password: str


def identify(cookie_header: str) -> Identity | None:
    """None for a visitor who has never sat down."""
    if not (key := _session_key(cookie_header)):
        return None
    request = HttpRequest()
    request.session = SessionStore(key)
    request.user = player = auth.get_user(request)
    if isinstance(player, Player):
        return Identity(player.pk, key, player.password)
    if is_banned(request):
        raise Banned
    return None


def identify_all(cookie_headers: Sequence[str]) -> list[Identity | Banned | None]:
    """As `identify`, which takes two statements a person. Those plainly logged in share two."""
    keys = [_session_key(header) for header in cookie_headers]
    plain = _logged_in(set(keys))
    found: list[Identity | Banned | None] = []
    for key, header in zip(keys, cookie_headers, strict=True):
        try:
            found.append(plain.get(key) or identify(header))
        except Banned as banned:
            found.append(banned)
    return found


def _session_key(cookie_header: str) -> str:
    key = parse_cookie(cookie_header).get(settings.SESSION_COOKIE_NAME, "")
    # One that the database would refuse must not fail the read for others.
    return key if key.isascii() and key.isalnum() else ""


def _logged_in(keys: set[str]) -> dict[str, Identity]:
    stored = Session.objects.filter(session_key__in=keys - {""}, expire_date__gt=timezone.now())
    sessions = {one.session_key: one.get_decoded() for one in stored}
    ids = {data[auth.SESSION_KEY] for data in sessions.values() if auth.SESSION_KEY in data}
    active = Player.objects.filter(pk__in=ids, is_active=True).only("password")
    players = {str(player.pk): player for player in active}
    return {
        key: Identity(player.pk, key, player.password)
        for key, data in sessions.items()
        if (player := players.get(data.get(auth.SESSION_KEY, "")))
        and data.get(auth.BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS
        and constant_time_compare(
            data.get(auth.HASH_SESSION_KEY, ""), player.get_session_auth_hash()
        )
    }


def still_valid(identities: Collection[Identity]) -> dict[Identity, str]:
    """Those not logged out, banned or deleted since, each with the name they now go by."""
    sessions = Session.objects.filter(session_key__in=[one.session_key for one in identities])
    keys = set(sessions.values_list("session_key", flat=True))
    players = Player.objects.filter(pk__in=[one.player for one in identities], is_active=True)
    names = {
        (player, password): name or username
        for player, password, name, username in players.values_list(
            "pk", "password", "name", "username"
        )
    }
    return {
        one: names[one.player, one.password]
        for one in identities
        if one.session_key in keys and (one.player, one.password) in names
    }
