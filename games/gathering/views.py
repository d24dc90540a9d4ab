"""Saying when one can play. Whoever has a table's link may, just as they may sit down."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from games.accounts import limits
from games.accounts.guests import player_for, refuse_the_banned
from games.catalog import GAMES
from games.gathering import board, calendar_file, forms, planning, turns
from games.gathering.group import Group
from games.tables.forms import cleaned
from games.tables.models import Table
from games.tables.views.finding import any_table
from games.tables.views.watching import refuse_if_shut_out
from games.web.qr import link_for_others
from games.web.refused import Refused

CHANGES = limits.Limit("plans", "30/minute", "You have changed your plans too often.")
HIDING = limits.Limit("hiding", "60/minute", "Your page has been hidden too often.")


@require_safe
@never_cache
@ensure_csrf_cookie
def when(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "gathering/when.html", {"table": _lasting_table(request, code)})


@require_safe
@never_cache
def fresh_board(request: HttpRequest, code: str) -> HttpResponse:
    context = board.context(request, _lasting_table(request, code))
    return render(
        request, "gathering/board.html", context | {"at_table": "at_table" in request.GET}
    )


@require_POST
def can_play(request: HttpRequest, code: str) -> HttpResponse:
    table, starts_at = _lasting_table(request, code), forms.OfferForm(request.POST).starts_at()
    planning.check_time(table, starts_at)
    player = player_for(request, request.POST.get("name", ""))
    limits.check(CHANGES, player.pk)
    planning.offer(table, player.pk, starts_at)
    return redirect("gathering:when", code)


@require_POST
def cannot_play(request: HttpRequest, code: str) -> HttpResponse:
    table, fields = _lasting_table(request, code), cleaned(forms.WithdrawalForm(request.POST))
    if fields["player"]:
        _regular(request, table)
    if player := fields["player"] or request.user.pk:
        limits.check(CHANGES, request.user.pk)
        planning.withdraw(table, player, fields["day"])
    return redirect("gathering:when", code)


@require_POST
def set_usual(request: HttpRequest, code: str) -> HttpResponse:
    table = _lasting_table(request, code)
    player = _regular(request, table)
    fields = cleaned(forms.UsualForm(GAMES[table.game], request.POST))
    limits.check(CHANGES, player)
    planning.set_usual(table, player, fields["weekday"], fields["time"], fields["enough"])
    return redirect("gathering:when", code)


@require_safe
@never_cache
def calendar(request: HttpRequest, code: str) -> HttpResponse:
    group = Group(_lasting_table(request, code))
    if group.usual is None:
        raise Refused("This table has no usual evening.", "missing")
    link = link_for_others(request, group.table.get_absolute_url())
    return calendar_file.download(group, group.usual, link)


@require_POST
def page_hidden(request: HttpRequest, code: str) -> HttpResponse:
    table, player = any_table(code), request.user.pk
    if not (player and table.allows["chat"] and table.seats.filter(player=player).exists()):
        raise Refused("That is for people seated together.", "forbidden")
    if request.POST.get("hidden") == "true":
        limits.check(HIDING, player)
        turns.hide(table, player)
    else:
        turns.show(table, player)
    return HttpResponse(status=204)


def _lasting_table(request: HttpRequest, code: str) -> Table:
    refuse_the_banned(request)
    table = any_table(code)
    refuse_if_shut_out(request, table)
    if not table.allows["hosted"]:
        raise Refused("Only a table with friends meets again.", "missing")
    if table.retired:
        raise Refused("Its host has retired it.", "gone", title="This table has closed")
    return table


def _regular(request: HttpRequest, table: Table) -> int:
    player = request.user.pk
    if player is None or player not in Group(table).regulars:
        raise Refused("That is for those who have sat at this table.", "forbidden")
    return player
