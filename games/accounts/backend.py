"""Checks passwords, for the site's login page and the admin's alike."""

from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from games.accounts import limits
from games.accounts.guests import set_guest_aside
from games.accounts.likeness import likeness
from games.accounts.models import Player


class NameOrEmail(AuthenticationBackend):  # type: ignore[misc]
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> Player | None:
        typed = credentials.get("username") or credentials.get("email") or ""
        target = likeness(typed[:200])
        if request:
            try:
                limits.check(limits.LOGINS, limits.address(request))
                limits.check(limits.PASSWORDS, target)
            except limits.TooMany as refusal:
                # Passwords are checked while a form is cleaned, so the form shows this.
                raise ValidationError(str(refusal)) from None
        # Nobody should be locked out by a capital letter or an accent.
        if "email" not in credentials and (account := Player.accounts_like(typed).first()):
            credentials["username"] = account.username
        player: Player | None = super().authenticate(request, **credentials)
        if player and request:
            limits.reset(limits.PASSWORDS, target)
            set_guest_aside(request)
        return player
