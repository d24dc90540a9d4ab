"""Asking to be told, and stopping."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.accounts import limits
from games.accounts.guests import player_for
from games.accounts.models import Player
from games.notifications import push, wishes
from games.notifications.models import Destination, Wish
from games.web.refusals import wants_json
from games.web.refused import Refused

ASKING = limits.Limit("notifications", "60/minute", "You have changed notifications too often.")


@require_safe
@never_cache
@ensure_csrf_cookie
def index(request: HttpRequest) -> HttpResponse:
    asked = Wish.objects.filter(player=request.user.pk).order_by("label")
    context = {"wishes": asked, "standing": wishes.standing(request)}
    return render(request, "notifications/index.html", context)


@require_safe
@never_cache
def key(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"key": push.site_key().for_browsers})


@require_POST
def turn_on(request: HttpRequest) -> HttpResponse:
    """A `topic`, a browser's subscription, `mail`, or several of them at once."""
    fields = request.POST
    topic = wishes.unsigned(fields["topic"]) if "topic" in fields else None
    subscription = push.Subscription(*(fields.get(name, "") for name in push.Subscription._fields))
    found = push.checked(subscription) if any(subscription) else None
    if not (topic or found or "mail" in fields):
        raise Refused("Say what to be told of, or where.", "invalid")
    player = player_for(request)
    limits.check(ASKING, player.pk)
    if "mail" in fields:
        wishes.add_mailbox(request, player)
    if topic:
        wishes.ask(player, topic)
    if not found:
        return _answer(request)
    token = wishes.add_browser(request, player, found).token
    response = _answer(request, token)
    response.set_cookie(
        wishes.COOKIE,
        token,
        max_age=Destination.KEPT_UNUSED_FOR,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


@require_POST
def turn_off(request: HttpRequest) -> HttpResponse:
    """A `topic` by its key, `mail`, this `browser`, or `everything`."""
    if isinstance(player := request.user, Player):
        fields = request.POST
        player.wishes.filter(topic=fields.get("topic")).delete()
        if "mail" in fields:
            player.destinations.filter(endpoint="").delete()
        if "browser" in fields:
            player.destinations.filter(token=request.COOKIES.get(wishes.COOKIE)).delete()
        if "everything" in fields:
            player.wishes.all().delete()
            player.destinations.all().delete()
    return _answer(request)


# The link is the proof: a notification or a mail program has no token of ours to send.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def stop(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link stops nothing, since mail servers open every link that they pass on."""
    asked = Wish.objects.filter(token=token)
    if request.method == "POST":
        asked.delete()
    return render(request, "notifications/stop.html", {"wish": asked.first()})


def _answer(request: HttpRequest, browser: str | None = None) -> HttpResponse:
    if wants_json(request):
        return JsonResponse(wishes.standing(request, browser))
    return redirect("notifications:index")
