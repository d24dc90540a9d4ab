"""Trying it from here, and the buttons of a practice table."""

from functools import partial
from itertools import islice
from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.accounts import limits
from games.history.replays import loading
from games.history.replays.replay import Replay
from games.practice import opening
from games.practice.models import Practice
from games.tables import forms, store
from games.tables.flow.state import Change, TableState
from games.web.refused import Refused

GOING_BACK = limits.Limit("practice", "60/minute; 1000/hour", "You have gone back too often.")


class MomentForm(Form):
    def __init__(self, replay: Replay, data: Any) -> None:
        super().__init__(data)
        self.fields["hand"] = forms.whole_number("hand", replay.hands[0], replay.hands[-1])
        self.fields["seat"] = forms.whole_number("seat", 0, replay.game.seats - 1)
        self.fields["step"] = forms.whole_number("step", 0, 1000)


class GoingBackForm(Form):
    # The match that the page was showing, so that a request sent twice is done once.
    match = forms.whole_number("match", 1, 10**9)
    afresh = forms.switch("afresh")


@require_POST
def from_here(request: HttpRequest, **where: Any) -> HttpResponse:
    replay = loading.find(request, **where)
    if not replay.hands:
        raise Refused("No hand has been finished yet.")
    asked = forms.cleaned(MomentForm(replay, request.POST))
    hand, step = asked["hand"] or replay.hands[0], asked["step"] or 0
    seat = replay.seat if asked["seat"] is None else asked["seat"]
    position = next(islice(replay.match.positions(hand), step, None), None)
    if position is None:
        raise Refused("That hand does not have so many steps.", "invalid")
    back = f"{reverse('history:replay', kwargs=where)}?hand={hand + 1}&seat={seat}&step={step}"
    # A person's name is never stored with a bot: the page borrows it from the replay.
    bots = {place: one.name for place, one in enumerate(replay.holders[hand]) if one.bot}
    return opening.open_at(
        request, position, seat, back=back, private_until=replay.private_until, bot_names=bots
    )


@require_POST
def take_back(request: HttpRequest, code: str) -> HttpResponse:
    own, seat = _own_practice(request, code)
    return _go_back(request, own, partial(opening.take_back, seat=seat))


@require_POST
def again(request: HttpRequest, code: str) -> HttpResponse:
    own, seat = _own_practice(request, code)
    afresh = forms.cleaned(GoingBackForm(request.POST))["afresh"]
    beginning = opening.beginning_of(own, seat, afresh=afresh)
    return _go_back(request, own, partial(opening.start_again, seat=seat, beginning=beginning))


def _own_practice(request: HttpRequest, code: str) -> tuple[Practice, int]:
    own = get_object_or_404(Practice.objects.select_related("table"), table__code=code)
    seat = request.user.pk and own.table.seats.filter(player=request.user.pk).first()
    if not seat:
        raise Refused("Only the player at this table can do that.")
    limits.check(GOING_BACK, request.user.pk)
    return own, seat.number


def _go_back(request: HttpRequest, own: Practice, change: Change) -> HttpResponse:
    shown = forms.cleaned(GoingBackForm(request.POST))["match"]

    def once(table: TableState) -> TableState:
        return change(table) if table.played and shown in (None, table.played.number) else table

    store.change(own.table_id, once)
    return redirect(own.table)
