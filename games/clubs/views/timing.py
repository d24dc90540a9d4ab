"""A round's timer, for the organiser's desk and for the tables that are played online."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone

from games.clubs import forms
from games.clubs.models import Night
from games.clubs.nights import timer
from games.tables.forms import one_of


def change(request: HttpRequest, night: Night) -> None:
    what = one_of("timer", ("start", "more", "stop"), "start").clean(request.POST.get("timer"))
    timer.change(night, forms.number(request.GET, "round"), what)


def as_json(request: HttpRequest, night: Night) -> HttpResponse:
    latest = night.rounds.order_by("number").last()
    ends_at = latest.ends_at if latest and not latest.time_called else None
    return JsonResponse({"seconds": ends_at and (ends_at - timezone.now()).total_seconds()})
