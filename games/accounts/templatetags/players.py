"""What pages need to know about the visitor and their account."""

from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.forms import BoundField
from django.http import HttpRequest
from django.urls import reverse

from games.accounts import guests, names
from games.accounts.models import Player

register = template.Library()


@register.simple_tag
def mail_is_set_up() -> bool:
    return bool(settings.MAIL_IS_SET_UP)


@register.filter
def is_banned(request: HttpRequest | str) -> bool:
    """An error page may be drawn with no request, or before there is a user."""
    return (
        isinstance(request, HttpRequest) and hasattr(request, "user") and guests.is_banned(request)
    )


@register.filter
def has_made_up_name(user: object) -> bool:
    return isinstance(user, Player) and user.is_guest and names.is_made_up(user.name)


@register.filter
def and_back(request: HttpRequest | str) -> str:
    """The query that brings someone back to this page once they have logged in."""
    if not isinstance(request, HttpRequest) or request.method != "GET":
        return ""
    back = request.GET.get("next") if request.path.startswith(reverse("account")) else request.path
    return f"?{urlencode({'next': back})}" if back and back != "/" else ""


@register.filter
def without_placeholder(field: BoundField) -> str:
    """allauth repeats each label inside its box."""
    return field.as_widget(attrs={"placeholder": False})
