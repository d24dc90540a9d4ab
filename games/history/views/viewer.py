"""The replay viewer. `where` is what the route says of the match."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.history.replays import loading
from games.history.views.queries import asked_number, asked_seat, json_response
from games.tables import frames


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, **where: Any) -> HttpResponse:
    replay = loading.find(request, **where)
    if not replay.hands:
        raise Http404("No hand has been finished yet.")
    hands = [(number, replay.match.hands[number].result) for number in replay.hands]
    if "code" in where:
        back = reverse("history:match", kwargs=where), "Score sheet"
    else:
        back = (reverse("history:upload"), "Uploads") if "key" in where else ("/", "Home")
    context = {"game": replay.game, "replay": replay, "hands": hands, "back": back}
    return render(request, "history/viewer.html", context)


@require_safe
@never_cache
def steps(request: HttpRequest, **where: Any) -> HttpResponse:
    """Every position of one hand, as one seat saw it or with the cards open."""
    replay = loading.find(request, **where)
    number, seat = asked_number(request, "hand", replay.hands), asked_seat(request, replay)
    open_cards, holders = request.GET.get("open") == "1", replay.holders[number]
    own = [place for place, one in enumerate(holders) if one.player == (request.user.pk or 0)]
    return json_response(
        {
            "room": {
                "seats": [{"name": one.name, "bot": one.bot} for one in holders],
                "you": seat if seat in own else None,
            },
            "states": [
                frames.position(position, seat, seq=step, open_cards=open_cards)
                for step, position in enumerate(replay.match.positions(number))
            ],
            "guessed": replay.guessed[number] if replay.guessed else (),
            "stood_in": [place for place, one in enumerate(holders) if one.stood_in],
            "share": loading.share_link(replay, number),
        }
    )
