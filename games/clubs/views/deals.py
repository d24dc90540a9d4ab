"""The deals of a duplicate night, each with what every table did."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.clubs import forms
from games.clubs.models import DuplicateDeals, Night
from games.clubs.nights.duplicate.sheet import Sheet
from games.clubs.views.night import shared
from games.web.refused import Refused


def page(request: HttpRequest, night: Night) -> HttpResponse:
    """By default, the first deal of the latest round that is over."""
    if (since := request.GET.get("since")) == night.edition:
        return HttpResponse(status=204)
    board = shared(night, timedelta()).board
    me = board.playing_as(request.user.pk)
    waiting = next((table for table in board.unscored if me and me.pk in table.seats), None)
    stored = DuplicateDeals.objects.filter(round__in=board.rounds).select_related("round__night")
    rounds = {one.round.number: one for one in stored.order_by("round__number")}
    if not rounds:
        return redirect(night)
    over = [number for number, one in rounds.items() if one.released]
    deals = rounds.get(forms.number(request.GET, "round") or max(over or rounds))
    if deals is None:
        raise Refused("This night has no such round of duplicate.", "missing")
    context: dict[str, Any] = {
        "night": night,
        "rounds": list(rounds),
        "round": deals.round,
        "seal": deals.seal,
        "waiting": waiting,
    }
    # A page that asks for news uses only `waiting`.
    if deals.released and since is None:
        context |= _opened(request, Sheet(board, deals, me.pk if me else None))
    return render(request, "clubs/duplicate/deals.html", context)


def _opened(request: HttpRequest, sheet: Sheet) -> dict[str, Any]:
    context: dict[str, Any] = {"secret": sheet.deals.secret, "corrections": sheet.corrections()}
    if not sheet.count:
        return context
    number = forms.number(request.GET, "deal", sheet.count) or 1
    return context | {
        "number": number,
        "deals": [(deal + 1, sheet.own_score(deal)) for deal in range(sheet.count)],
        "seat": sheet.own_seat or 0,
        "holdings": sheet.holdings(number - 1),
        "tables": sheet.tables(number - 1),
    }
