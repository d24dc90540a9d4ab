from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.accounts import limits, too_many
from games.accounts.guests import player_for
from games.accounts.models import Player
from games.catalog import GAMES
from games.engine.game import Game
from games.matchmaking import avoiding, choices, matcher, tickets
from games.matchmaking.forms import AvoidForm, QueueForm
from games.matchmaking.models import Ticket
from games.matchmaking.templatetags.lobby import offers_to
from games.tables import frames
from games.tables.forms import cleaned
from games.tables.models import TablePerson
from games.tables.views import table as table_views
from games.web.games import game_or_404
from games.web.refusals import as_refusal, wants_json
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
    def drawn(game: Game) -> str:
        return render_to_string("matchmaking/offers.html", offers_to(request.user.pk, game))

    return JsonResponse({slug: drawn(game) for slug, game in GAMES.items()})


@too_many.shown_by(lambda request, message, game: _refuse(request, game_or_404(game), message))
@require_POST
def play_bots(request: HttpRequest, game: str) -> HttpResponse:
    """They keep their place, and the page of the bots' table holds it."""
    chosen = game_or_404(game)
    ticket = tickets.held_by(request.user, chosen) if isinstance(request.user, Player) else None
    if ticket is None or ticket.table_id:
        return redirect("matchmaking:queue", game)
    table = table_views.play_bots(request, game)
    Ticket.objects.filter(pk=ticket.pk).update(patient=True, playing_bots=True)
    return table


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def avoided(request: HttpRequest) -> HttpResponse:
    """GET lists them. POST adds a `person` who has sat at a `table`, or with `yes=false` allows."""
    me = request.user if isinstance(request.user, Player) else None
    rows = me.avoidances.select_related("other").order_by("-pk") if me else []
    people = {frames.person(one.other_id): one for one in rows}
    if request.method != "POST":
        return render(request, "matchmaking/avoided.html", {"people": people})
    if me is None:
        raise Refused("Sit at a table first.", "forbidden")
    asked = cleaned(AvoidForm(request.POST))
    if asked["yes"] != "false":
        there = TablePerson.objects.filter(table__code=asked["table"], has_sat=True)
        known = {frames.person(one): one for one in there.values_list("player", flat=True)}
        if asked["person"] not in known:
            raise Refused('The field "person" must be one of that table’s people.', "invalid")
        avoiding.avoid(me, known[asked["person"]])
    elif asked["person"] in people:
        people[asked["person"]].delete()
    return redirect("matchmaking:avoided")


def _join(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        # The buttons of the home page's offers share one form, and each brings its own fields.
        asked = cleaned(QueueForm(game, request.GET.dict() | request.POST.dict()))
        player = player_for(request, request.POST.get("name", ""))
        limits.check(limits.QUEUE, player.pk)
    except (Refused, ValidationError) as error:
        return _refuse(request, game, str(as_refusal(error)))
    tickets.join(
        player,
        game,
        asked["preset"],
        asked["pace"],
        patient=asked["wait"],
        wants=asked["table"],
        new_players=asked["new"],
    )
    if not request.GET:
        choices.remember(request, game, asked["preset"])
    matcher.seat_those_ready(game)
    return redirect("matchmaking:queue", game.slug)


def _refuse(request: HttpRequest, game: Game, why: str) -> HttpResponse:
    if wants_json(request):
        return JsonResponse({"message": why}, status=400)
    return render(request, "matchmaking/join.html", {"game": game, "refusal": why}, status=400)
