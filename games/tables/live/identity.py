"""Whose socket this is, and whether it still is."""

from collections.abc import Collection
from dataclasses import dataclass

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.http import HttpRequest, parse_cookie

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
    key = parse_cookie(cookie_header).get(settings.SESSION_COOKIE_NAME)
    if not key:
        return None
    request = HttpRequest()
    request.session = SessionStore(key)
    request.user = player = auth.get_user(request)
    if isinstance(player, Player):
        return Identity(player.pk, key, player.password)
    if is_banned(request):
        raise Banned
    return None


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
