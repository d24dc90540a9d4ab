"""Where django-allauth meets our guests, names and mail."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from django.conf import settings
from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest
from django.urls import reverse

from games.accounts import limits
from games.accounts.guests import guest_set_aside
from games.accounts.models import Player
from games.accounts.names import clean_name

log = logging.getLogger(__name__)


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": "That name and password do not match.",
        "email_password_mismatch": "That email address and password do not match.",
        "email_taken": "Another account already uses this email address.",
    }

    def new_user(self, request: HttpRequest) -> Player:
        """A guest's own row becomes the account, so their seats and history need not move."""
        return guest_set_aside(request) or Player()

    def save_user(
        self, request: HttpRequest, user: Player, form: BaseForm, commit: bool = True
    ) -> Player:
        super().save_user(request, user, form, commit=False)
        user.name, user.is_guest = form.cleaned_data["username"], False
        user.username = Player.normalize_username(user.name)
        if commit:
            user.save()
        return user

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return clean_name(username)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_client_ip(self, request: HttpRequest) -> str:
        return limits.address(request)

    def send_mail(self, template_prefix: str, email: str, details: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, {**details, "site_name": settings.SITE_NAME})
        except OSError as failure:
            log.error("Could not send mail; check EMAIL_URL: %s", failure)
            context.request.mail_failed = True
            messages.error(context.request, "The email could not be sent. Try again later.")

    def add_message(self, request: HttpRequest, level: int, *args: Any, **kwargs: Any) -> None:
        """allauth announces an email as sent whatever became of it."""
        if level != messages.INFO or not getattr(request, "mail_failed", False):
            super().add_message(request, level, *args, **kwargs)
