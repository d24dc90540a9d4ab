"""The session engine. A guest's session is their only way to their history, so it must last."""

import copy
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.db import OperationalError
from django.utils import timezone

from games.accounts.models import Player

SAVED_AT = "saved_at"
SECONDS_BETWEEN_RENEWALS = 24 * 60 * 60


# Django salts a session's signature with this class's name.
class SessionStore(db.SessionStore):
    _as_loaded: dict[str, Any] | None = None

    def load(self) -> dict[str, Any]:
        data = super().load()
        if auth.SESSION_KEY in data:
            if timezone.now().timestamp() - data.get(SAVED_AT, 0) > SECONDS_BETWEEN_RENEWALS:
                self.modified = True
            if settings.SECRET_KEY_FALLBACKS:
                self._follow_the_secret_key(data)
        self._as_loaded = copy.deepcopy(data)
        return data

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # With the disk full, a page that only reads is still shown. The next one renews.
            only_renewing = dict(self.items()) == self._as_loaded
            if not (only_renewing and isinstance(error.__context__, OperationalError)):
                raise

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        return super().create_model_instance(data | {SAVED_AT: int(timezone.now().timestamp())})

    def _follow_the_secret_key(self, data: dict[str, Any]) -> None:
        """Django would replace the session, and a socket or another tab would not be told."""
        player = Player.objects.filter(pk=data[auth.SESSION_KEY]).first()
        signed = data.get(auth.HASH_SESSION_KEY)
        if player and signed in set(player.get_session_auth_fallback_hash()):
            data[auth.HASH_SESSION_KEY] = player.get_session_auth_hash()
            self.modified = True
