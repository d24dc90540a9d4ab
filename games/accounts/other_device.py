"""Continuing on another device: a link, good once, that makes its browser the same guest."""

import secrets
from datetime import timedelta

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.accounts import guests, limits, player_data
from games.accounts.models import DeviceLink, Player
from games.web import qr

# A reload shows the link that may just have been sent, while it still has nearly all its time.
SHOWN_AGAIN_FOR = timedelta(seconds=30)


@require_safe
@never_cache
def offer(request: HttpRequest) -> HttpResponse:
    """An account is sent to log in there, and a visitor with nothing to bring straight on."""
    guests.refuse_the_banned(request)
    player, destination = request.user, _destination(request)
    if not isinstance(player, Player):
        path = destination
    elif player.is_guest:
        path = _link_for(player, destination).get_absolute_url()
    else:
        path = reverse("account_login", query={"next": destination})
    url = qr.link_for_others(request, path)
    context = {"url": url, "qr": qr.inline(url), "destination": destination}
    return render(request, "accounts/other_device.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def accept(request: HttpRequest, key: str) -> HttpResponse:
    guests.refuse_the_banned(request)
    link = DeviceLink.objects.filter(key=key).select_related("player").first()
    if link and link.player == request.user:
        return redirect(link.destination)
    # The CSRF secret tells one browser from another, so that a second tap is not refused.
    browser = request.META.get("CSRF_COOKIE", "")
    usable = DeviceLink.current().filter(
        Q(used_by="") | Q(used_by=browser), key=key, player__is_guest=True, player__is_active=True
    )
    if link and request.method != "POST" and usable.exists():
        return render(request, "accounts/other_device_accept.html", {"link": link})
    with transaction.atomic():
        if link and request.method == "POST" and usable.update(used_by=browser or key):
            _take_over(request, link.player)
            return redirect(link.destination)
    return render(request, "accounts/other_device_gone.html", status=410)


def forget_used_links(user: Player | None, **_: object) -> None:
    """After a logout, the same browser is no longer the same person."""
    DeviceLink.objects.filter(player=user).exclude(used_by="").delete()


def _take_over(request: HttpRequest, guest: Player) -> None:
    """Whoever this browser was loses nothing: the two become one player."""
    if isinstance(request.user, Player) and request.user.has_account:
        player_data.merge(guest, request.user)
        messages.success(request, f"{guest}’s seats and history are now in your account.")
    else:
        guests.set_guest_aside(request)
        guests.log_in(request, guest)
        messages.success(request, f"You are {guest} on this device too.")


def _link_for(guest: Player, destination: str) -> DeviceLink:
    just_now = timezone.now() - SHOWN_AGAIN_FOR
    unused = DeviceLink.objects.filter(player=guest, destination=destination, used_by="")
    if link := unused.filter(made_at__gt=just_now).first():
        return link
    limits.check(limits.DEVICE_LINKS, guest.pk)
    DeviceLink.expired().delete()
    key = secrets.token_hex(16)
    return DeviceLink.objects.create(key=key, player=guest, destination=destination)


def _destination(request: HttpRequest) -> str:
    path = request.GET.get("next", "")
    plain = path.startswith("/") and path.isprintable() and len(path.encode()) <= 200
    return path if plain and url_has_allowed_host_and_scheme(path, allowed_hosts=None) else "/"
