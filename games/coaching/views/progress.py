"""The page of a player's progress, and asking for the grading behind it."""

from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.catalog import GAMES, games_with
from games.coaching import background, grading, mistakes
from games.coaching.models import Coaching
from games.coaching.report import Report, sizes_played
from games.history.models import PlayerResult
from games.web.games import game_or_404


def own_coaching(request: HttpRequest, game: str) -> QuerySet[Coaching]:
    return Coaching.objects.filter(player=request.user.pk, game=game_or_404(game, "expert").slug)


@require_safe
def latest_game(request: HttpRequest) -> HttpResponse:
    games = games_with("expert")
    results = PlayerResult.objects.filter(player=request.user.pk, game__in=games)
    latest = results.order_by("-started_at").first()
    return redirect("coaching:progress", latest.game if latest else next(iter(games)))


@require_safe
@never_cache
def page(request: HttpRequest, game: str) -> HttpResponse:
    context: dict[str, Any] = {
        "games": games_with("expert").values(),
        "game": game_or_404(game, "expert"),
    }
    if coaching := own_coaching(request, game).first():
        sizes = sizes_played(coaching) or [GAMES[game].seats]
        size = request.GET.get("players", str(sizes[0]))
        if size not in map(str, GAMES[game].sizes):
            raise Http404(f"{GAMES[game].name} is not played by that many.")
        context |= {
            "progress": grading.progress(coaching),
            "failed": coaching.failed_hands().count(),
            "puzzles": mistakes.counts(coaching),
            "sizes": sorted(sizes),
            "report": Report(coaching, int(size)),
        }
    else:
        context["played"] = len(grading.latest_hands(request.user.pk, game))
    return render(request, "coaching/progress.html", context)


@require_POST
def grade(request: HttpRequest, game: str) -> HttpResponse:
    own = own_coaching(request, game)
    if grading.latest_hands(request.user.pk, game):
        coaching, _ = Coaching.objects.get_or_create(player_id=request.user.pk, game=game)
        # As if older bots had graded them, so that they are done again.
        coaching.failed_hands().update(version=0)
        background.wake(own)
    return redirect("coaching:progress", game)


@require_POST
def how_far(request: HttpRequest, game: str) -> HttpResponse:
    """Also sets the grading going again, as after a restart or an upgrade."""
    own = own_coaching(request, game)
    progress = grading.progress(get_object_or_404(own))
    if progress.waiting:
        background.wake(own)
    return JsonResponse({"done": progress.done, "total": progress.total})


@require_POST
def stop(request: HttpRequest, game: str) -> HttpResponse:
    own_coaching(request, game).delete()
    return redirect("coaching:progress", game)
