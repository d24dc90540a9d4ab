"""Watchers, and who hears whom."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.accounts.guests import player_for
from games.tables import arranging, forms, mutes, watchers
from games.tables.flow import people, watching
from games.tables.flow.people import Person
from games.tables.models import Table
from games.tables.views.finding import any_table, changed, player_in, unclosed_table
from games.web.refused import Refused


def refuse_if_shut_out(request: HttpRequest, table: Table) -> None:
    if not table.allows["hosted"]:
        return
    browsers = arranging.load(table, requests=()).turned_away
    turned_away = watchers.browser_of(request.COOKIES) in browsers
    if people.is_shut_out(table.everyone, request.user.pk, turned_away=turned_away):
        raise Refused(
            "The host removed you from this table.", "gone", title="This table is private"
        )


@require_POST
def watch(request: HttpRequest, code: str) -> HttpResponse:
    """Gives a watcher a name, by which the host can let them in."""
    table = unclosed_table(code)
    if not table.allows["hosted"]:
        raise Refused("Chat is for people seated together.")
    refuse_if_shut_out(request, table)
    player_for(request, request.POST.get("name", ""))
    return redirect(table)


@require_POST
def let_in(request: HttpRequest, code: str) -> HttpResponse:
    table = unclosed_table(code)
    if (watcher := _watcher(request, table)) is None:
        raise Refused("They must give a name first.")
    return changed(table, partial(watching.let_in, host=request.user.pk, watcher=watcher))


@require_POST
def remove(request: HttpRequest, code: str) -> HttpResponse:
    table, host = unclosed_table(code), request.user.pk
    if watcher := _watcher(request, table):
        return changed(table, partial(watching.remove, host=host, watcher=watcher))
    return changed(table, partial(watching.turn_away, host=host, browser=request.POST["person"]))


@require_POST
def mute(request: HttpRequest, code: str) -> HttpResponse:
    table = any_table(code)
    if not request.user.pk:
        raise Refused("Sit down, or give a name, before muting anyone.", "forbidden")
    muted = forms.cleaned(forms.AnswerForm(request.POST))["yes"]
    speaker = player_in(request, "person", table.everyone)
    mutes.choose(table.everyone, request.user.pk, speaker, muted=muted)
    return redirect(table)


def _watcher(request: HttpRequest, table: Table) -> Person | None:
    found, asked = watchers.everywhere()[table.pk], request.POST.get("person", "")
    if asked not in found:
        raise Refused("They are no longer watching.")
    return found[asked]
