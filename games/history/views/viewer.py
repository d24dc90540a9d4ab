"""The replay viewer. `where` is what the route says of the match."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.history.models import KeptHand
from games.history.replays import excerpts, loading
from games.history.replays.replay import ShownHands
from games.history.views.queries import asked_number, asked_seat, json_response
from games.tables import frames


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, **where: Any) -> HttpResponse:
    try:
        replay = loading.find_hands(request, **where)
    except loading.NotYet as early:
        opens = loading.opening_time(early.opens_at)
        told = {"game": early.game, "opens": opens, "opens_at": early.opens_at}
        return render(request, "history/not_yet.html", told, status=403)
    except loading.HeldBack as held:
        told = {"title": "This hand is not open yet", "message": str(held)}
        table = reverse("tables:table", args=[where["code"]]) if "code" in where else None
        return render(request, "web/notice.html", told | {"back": table}, status=403)
    if not replay.hands:
        raise Http404("No hand has been finished yet.")
    if "code" in where:
        back = reverse("history:match", kwargs=where), "Score sheet"
    elif url_has_allowed_host_and_scheme(came_from := request.GET.get("back", ""), None):
        back = came_from, "Back"
    else:
        back = (reverse("history:upload"), "Uploads") if "key" in where else ("/", "Home")
    context = {
        "game": replay.game,
        "replay": replay,
        "choices": _choices(replay),
        "seat": _own_seat(replay, request.user.pk) if "code" in where else 0,
        "back": back,
    }
    return render(request, "history/viewer.html", context)


@require_safe
@never_cache
def steps(request: HttpRequest, **where: Any) -> HttpResponse:
    """Every position of one hand, as one seat saw it or with the cards open."""
    replay = loading.find_hands(request, **where)
    number, seat = asked_number(request, "hand", replay.hands), asked_seat(request, replay)
    excerpt = excerpts.read(replay.source, number)
    open_cards, holders = request.GET.get("open") == "1", excerpt.holders()
    own = [place for place, one in enumerate(holders) if one.player == (request.user.pk or 0)]
    return json_response(
        {
            "room": {
                "seats": [{"name": one.name, "bot": one.bot} for one in holders],
                "you": seat if seat in own else None,
            },
            "states": [
                frames.position(position, seat, seq=step, open_cards=open_cards)
                for step, position in enumerate(excerpt.positions())
            ],
            "guessed": excerpt.guessed,
            "stood_in": [place for place, one in enumerate(holders) if one.stood_in],
            "share": loading.share_link(replay, number),
            "share_opens": _share_opens(replay),
        }
    )


def _share_opens(replay: ShownHands) -> str | None:
    """When a link to these cards first works, unless it does now."""
    until = replay.private_until
    return loading.opening_time(until) if until and until > timezone.now() else None


def _choices(replay: ShownHands) -> SafeString:
    """Written here, since a template's loop is slow over an upload's 2,000 hands."""
    rows = KeptHand.objects.filter(**replay.source, hand__range=(replay.hands[0], replay.hands[-1]))
    hands = list(rows.order_by("hand").values_list("hand", "headline"))
    safe = {headline: escape(headline) for headline in {headline for _, headline in hands}}
    options = (f'<option value="{n}">Hand {n + 1}: {safe[text]}</option>' for n, text in hands)
    return mark_safe("".join(options))


def _own_seat(replay: ShownHands, visitor: int | None) -> int:
    ends = (excerpts.read(replay.source, replay.hands[end]).holders() for end in (0, -1))
    return next((seat for row in ends for seat, one in enumerate(row) if one.player == visitor), 0)
