"""The table page, and the forms that open, join and leave tables."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from games.accounts import limits
from games.accounts.guests import player_for, refuse_the_banned
from games.accounts.models import Player
from games.accounts.names import is_made_up
from games.catalog import GAMES
from games.engine import record
from games.engine.game import Game
from games.tables import additions, forms, frames, log, store
from games.tables.flow import (
    hosting,
    kinds,
    lasting,
    requests,
    seating,
    starting,
    visibility,
)
from games.tables.flow.kinds import Kind
from games.tables.flow.plan import FRESH
from games.tables.flow.state import Setup
from games.tables.flow.statuses import Status
from games.tables.models import Mute
from games.tables.openers import opener
from games.tables.views.finding import any_table, changed, unclosed, unclosed_table
from games.tables.views.lasting import closed_page
from games.tables.views.watching import refuse_if_shut_out
from games.web import qr, short_codes
from games.web.games import game_or_404
from games.web.refused import Refused

SHORT_CODES = limits.Limit("codes", "300/10 minutes", "Too many codes tried from your network.")
ASKING = limits.Limit("asking", "20/minute", "You have asked for a seat too often.")


@require_POST
def play_bots(request: HttpRequest, game: str) -> HttpResponse:
    chosen = game_or_404(game)
    asked = forms.SetupForm(chosen, request.POST).setup()
    setup = replace(asked, clock=None, hints=True, until_we_stop=False)
    return _open(request, chosen, kinds.BOTS, setup)


@require_POST
def invite(request: HttpRequest, game: str) -> HttpResponse:
    chosen = game_or_404(game)
    return _open(request, chosen, kinds.PRIVATE, forms.SetupForm(chosen, request.POST).setup())


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    limits.check(SHORT_CODES, limits.address(request))
    found = short_codes.address_for(request.GET.get("code", ""))
    if found is None:
        raise Refused(
            "Ask the host to read it out again.", "missing", title="No table has that code"
        )
    return redirect(found)


@require_safe
@never_cache
@ensure_csrf_cookie
def table_page(request: HttpRequest, code: str) -> HttpResponse:
    refuse_the_banned(request)
    table = any_table(code)
    refuse_if_shut_out(request, table)
    if table.status == Status.CLOSED and table.allows["hosted"] and not table.parked:
        return closed_page(request, table)
    unclosed(table)
    muted = Mute.objects.filter(player=request.user.pk or 0) if table.allows["chat"] else ()
    seated = bool(request.user.pk) and table.seats.filter(player=request.user.pk).exists()
    context = {
        "table": table,
        "game": GAMES[table.game],
        "seated": seated,
        "muted": [frames.person(mute.muted_id) for mute in muted],
        "additions": additions.templates_for(table.kind),
    }
    return render(request, "tables/table.html", context)


@require_POST
def sit(request: HttpRequest, code: str) -> HttpResponse:
    table = any_table(code)
    refuse_if_shut_out(request, table)
    if table.status == Status.CLOSED and table.allows["hosted"]:
        # Before a stranger is made a guest for nothing.
        lasting.refuse_to_open(table.everyone, request.user.pk, retired=table.retired)
    else:
        unclosed(table)
    seat = forms.cleaned(forms.SeatForm(table.seats.count(), request.POST))["seat"]
    player = player_for(request, request.POST.get("name", ""))
    sitting = partial(lasting.open_and_sit, player=player.pk, name=str(player), seat=seat)
    return changed(table, partial(sitting, short_code=short_codes.unused()))


@require_POST
def ask(request: HttpRequest, code: str) -> HttpResponse:
    table = unclosed_table(code)
    refuse_if_shut_out(request, table)
    seat = forms.cleaned(forms.SeatForm(table.seats.count(), request.POST))["seat"]
    player = player_for(request, request.POST.get("name", ""))
    limits.check(ASKING, player.pk)
    earlier = table.seats.filter(number=seat, player__is_guest=True).first()
    if earlier and is_made_up(player.name):
        with suppress(ValidationError):
            player = player_for(request, str(earlier.player))
    asking = partial(requests.ask, player=player.pk, name=str(player), guest=player.is_guest)
    return changed(table, partial(asking, seat=seat))


@require_POST
def adjust(request: HttpRequest, code: str) -> HttpResponse:
    table, settings = unclosed_table(code), forms.SettingsForm(request.POST).settings()
    return changed(table, lambda state: hosting.adjust(state, request.user.pk, **settings))


@require_POST
def set_up(request: HttpRequest, code: str) -> HttpResponse:
    table = unclosed_table(code)
    fields = request.POST.copy()
    fields.setdefault("seats", str(table.seats.count()))
    setup = forms.SetupForm(GAMES[table.game], fields, table.pace).setup()
    response = changed(table, lambda state: hosting.set_up(state, request.user.pk, setup))
    _remember(player_for(request), table.game, setup)
    return response


@require_POST
def start(request: HttpRequest, code: str) -> HttpResponse:
    table, host = unclosed_table(code), request.user.pk
    return changed(
        table, lambda state: starting.start_as_host(state, host, table.connected_seats())
    )


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    table = any_table(code)
    if player := request.user.pk:
        store.change_unless_parked(
            table.pk, lambda state: seating.leave(state, player, table.connected_seats())
        )
    return redirect("home")


@require_safe
@never_cache
def record_json(request: HttpRequest, code: str) -> HttpResponse:
    table = any_table(code)
    places = (table.sittings, table.seats) if table.matches and request.user.pk else ()
    if not any(rows.filter(player=request.user.pk).exists() for rows in places):
        raise Refused(
            "A table’s record is for those who played there.", "forbidden", title="Not your table"
        )
    number = request.GET.get("match", str(table.matches))
    played = (
        log.read_match(table, int(number), sound_part=True)
        if number.isdecimal() and len(number) < 10
        else None
    )
    if played is None:
        raise Refused(
            f"This table’s matches run from 1 to {table.matches}.", "missing", title="No such match"
        )
    if not visibility.may_see(played, request.user.pk, timezone.now()):
        why = "These cards are only for their players, for now."
        raise Refused(visibility.HELD if played.cards_held else why, "forbidden", title="Not yet")
    return JsonResponse(record.write(played.match, log.names(played), finished_only=True))


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    return qr.picture(request, unclosed_table(code).get_absolute_url())


def _open(request: HttpRequest, game: Game, kind: Kind, setup: Setup) -> HttpResponse:
    player = opener(request)
    table = store.open_table(game, kind, setup, {0: player}, None if kind.hosted else FRESH)
    _remember(player, game.slug, setup)
    return redirect("tables:table", table.code)


def _remember(player: Player, game: str, setup: Setup) -> None:
    # The size goes with whoever turned up that day.
    options = {name: value for name, value in setup.options.items() if name != "seats"}
    choice = {"options": options, "level": setup.level}
    if player.last_rules.get(game) != choice:
        player.last_rules[game] = choice
        player.save(update_fields=["last_rules"])
