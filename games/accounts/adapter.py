"""Where django-allauth meets our guests, names and mail."""

import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from django.conf import settings
from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

from games.accounts import limits
from games.accounts.guests import BANNED_LOGIN, guest_set_aside
from games.accounts.models import Player
from games.accounts.names import clean_name
from games.web import addresses

# The mails and messages of allauth's that we word ourselves.
OUR_WORDS = {
    "account/email/email_confirmation": "accounts/email/email_confirmation",
    "account/email/email_confirmation_signup": "accounts/email/email_confirmation",
    "account/email/password_reset_key": "accounts/email/password_reset_key",
    "account/messages/logged_in.txt": "accounts/messages/logged_in.txt",
    "account/messages/logged_out.txt": "accounts/messages/logged_out.txt",
}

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

    def respond_user_inactive(self, request: HttpRequest, user: Player) -> Any:
        request.session[BANNED_LOGIN] = user.pk
        return super().respond_user_inactive(request, user)

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return at_this_site(super().get_email_confirmation_url(request, emailconfirmation))

    def get_reset_password_from_key_url(self, key: str) -> str:
        return at_this_site(super().get_reset_password_from_key_url(key))

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        try:
            limits.check(limits.CONFIRMATIONS, emailconfirmation.email_address.email)
        except limits.TooMany as refusal:
            _not_sent(str(refusal))
        else:
            super().send_confirmation_mail(request, emailconfirmation, signup)

    def send_mail(self, template_prefix: str, email: str, details: dict[str, Any]) -> None:
        try:
            details = {**details, "site_name": settings.SITE_NAME}
            super().send_mail(OUR_WORDS.get(template_prefix, template_prefix), email, details)
        except (OSError, ValueError) as failure:
            # The type alone where the server's answer would quote the player's address.
            cause = type(failure).__name__ if email in str(failure) else failure
            log.error("Could not send mail; check EMAIL_URL and FROM_EMAIL: %s", cause)
            limits.reset(limits.CONFIRMATIONS, email)
            _not_sent("The email could not be sent. Check the address, or try again later.")

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str = "",
        *args: Any,
        **kwargs: Any,
    ) -> None:
        """allauth announces an email as sent whatever became of it."""
        if level != messages.INFO or not getattr(request, "mail_failed", False):
            ours = OUR_WORDS.get(message_template, message_template)
            super().add_message(request, level, ours, *args, **kwargs)


def _not_sent(why: str) -> None:
    context.request.mail_failed = True
    messages.error(context.request, why)


def at_this_site(url: str) -> str:
    """Django has checked the name in the Host header, but not its port."""
    link = urlsplit(url)
    origins: list[str] = [one for one in settings.CSRF_TRUSTED_ORIGINS if "*" not in one]
    if f"{link.scheme}://{link.netloc}" in origins:
        return url
    if origins:
        return origins[0] + link.path
    # Mail is read on a phone as often as on the computer that runs the site.
    if addresses.is_only_here(url):
        for_others = addresses.origin_for_others(context.request)
        if not addresses.is_only_here(for_others):
            return for_others + link.path
    name, port = split_domain_port(link.netloc)
    return url if port == context.request.get_port() else f"{link.scheme}://{name}{link.path}"
