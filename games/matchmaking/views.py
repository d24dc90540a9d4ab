from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.accounts import limits, too_many
from games.accounts.guests import player_for
from games.accounts.models import Player
from games.catalog import GAMES
from games.engine.game import Game
from games.matchmaking import choices, matcher, news, tickets
from games.matchmaking.forms import QueueForm
from games.tables.forms import cleaned
from games.web.games import game_or_404
from games.web.refused import Refused


@too_many.shown_by(lambda request, message, game: _refuse(request, game_or_404(game), message))
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def queue(request: HttpRequest, game: str) -> HttpResponse:
    """POST joins the queue. GET is the waiting page, or the way in for someone not in line."""
    chosen = game_or_404(game)
    if request.method == "POST":
        return _join(request, chosen)
    ticket = tickets.held_by(request.user, chosen) if isinstance(request.user, Player) else None
    if ticket is None:
        return render(request, "matchmaking/join.html", {"game": chosen})
    context = {"game": chosen, "ticket": ticket, "preset": chosen.presets.get(ticket.preset)}
    return render(request, "matchmaking/waiting.html", context)


@require_POST
def cancel(request: HttpRequest, game: str) -> HttpResponse:
    chosen = game_or_404(game)
    if isinstance(request.user, Player) and (table := tickets.cancel(request.user, chosen)):
        messages.info(request, "You had just been given this seat. You are free to leave it.")
        return redirect(table)
    return redirect("home")


@never_cache
@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    return JsonResponse({slug: news.lobby_line(game) for slug, game in GAMES.items()})


def _join(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        asked = cleaned(QueueForm(game, request.POST))
        player = player_for(request, request.POST.get("name", ""))
        limits.check(limits.QUEUE, player.pk)
    except Refused as refusal:
        return _refuse(request, game, str(refusal))
    except ValidationError as refusal:
        return _refuse(request, game, refusal.messages[0])
    tickets.join(player, game, asked["preset"], asked["pace"], patient=asked["wait"])
    choices.remember(request, game, asked["preset"])
    matcher.seat_those_ready(game)
    return redirect("matchmaking:queue", game.slug)


def _refuse(request: HttpRequest, game: Game, why: str) -> HttpResponse:
    if request.headers.get("Accept") == "application/json":
        return JsonResponse({"message": why}, status=400)
    return render(request, "matchmaking/join.html", {"game": game, "refusal": why}, status=400)
