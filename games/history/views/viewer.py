"""The replay viewer, and the review inside it. `where` is what the route says of the match."""

from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from games.history import replays, reviews
from games.history.replays import Replay
from games.tables import frames


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, **where: Any) -> HttpResponse:
    replay = replays.find(request, **where)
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
    replay = replays.find(request, **where)
    number, seat = _number(request, "hand", replay.hands), _seat(request, replay)
    open_cards, chairs = request.GET.get("open") == "1", replay.chairs[number]
    own = [place for place, one in enumerate(chairs) if one.player == (request.user.pk or 0)]
    return _json(
        {
            "room": {
                "seats": [{"name": one.name, "bot": one.bot} for one in chairs],
                "you": seat if seat in own else None,
            },
            "states": [
                frames.position(position, seat, seq=step, open_cards=open_cards)
                for step, position in enumerate(replay.positions(number))
            ],
            "guessed": replay.guessed[number] if replay.guessed else (),
            "stood_in": [place for place, one in enumerate(chairs) if one.stood_in],
            "share": replays.share_link(replay, number),
        }
    )


@require_http_methods(["GET", "POST"])
@never_cache
def review(request: HttpRequest, **where: Any) -> HttpResponse:
    """A seat's grades so far, in one hand or in all. A POST also asks for those still missing."""
    replay = replays.find(request, **where)
    seat, hands = _seat(request, replay), replay.hands
    if "hand" in request.GET or not hands:
        number = _number(request, "hand", hands)
        hands = range(number, number + 1)
    if request.method == "POST":
        try:
            reviews.ask(replay, seat, hands)
        except reviews.Busy as refusal:
            # After a restart the queue may be full with nobody at work on it.
            reviews.wake()
            return _json({"message": str(refusal)}, status=503)
    stored = reviews.stored(replay, seat, hands)
    if request.method == "POST" and any(one.due_at for one in stored):
        reviews.wake()
    done = [one for one in stored if one.due_at is None and not one.failed]
    progress = sum(len(one.grades) / one.decisions if one.decisions else 1 for one in stored)
    return _json(
        {
            "done": len(done) == len(hands),
            "progress": progress / len(hands),
            "hands": {one.hand: one.grades for one in done},
        }
    )


def _seat(request: HttpRequest, replay: Replay) -> int:
    return _number(request, "seat", range(replay.game.seats))


def _number(request: HttpRequest, name: str, allowed: range) -> int:
    numbers = {str(number): number for number in allowed}
    if request.GET.get(name, "") not in numbers:
        raise Http404(f"There is no such {name} to show.")
    return numbers[request.GET[name]]


def _json(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(data), "application/json", status=status)
