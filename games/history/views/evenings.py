"""The evening's sheet: to read, share and print, with who owes whom."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.history.forms import ChipValueForm
from games.history.models import ChipValue
from games.history.replays import loading, sheet
from games.history.results.evening import Evening
from games.records import story
from games.tables.models import Table

# Matches before these are listed with their scores alone.
SHEETS_SHOWN = 6


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def evening(request: HttpRequest, code: str) -> HttpResponse:
    table = loading.own_table(request, code)
    if request.method != "POST":
        return _page(request, table)
    if not _keeps_the_sheet(table, request.user.pk):
        raise PermissionDenied("Only the host can say what a chip is worth.")
    if not (form := ChipValueForm(request.POST)).is_valid():
        return _page(request, table, form)
    if amount := form.cleaned_data["amount"]:
        ChipValue.objects.update_or_create({"amount": amount}, table=table)
    else:
        ChipValue.objects.filter(table=table).delete()
    return redirect("history:evening", code)


def _keeps_the_sheet(table: Table, player: int | None) -> bool:
    """The host; or, once the host has gone and left no other, anyone who played."""
    if table.host is None:
        return table.allows["hosted"]
    return table.seats.filter(number=table.host, player=player).exists()


def _page(request: HttpRequest, table: Table, refused: ChipValueForm | None = None) -> HttpResponse:
    evening, matches = Evening(table), []
    for result in evening.results:
        replay = None
        if result in evening.results[-SHEETS_SHOWN:]:
            # A damaged match still has its result.
            with suppress(Http404):
                replay = loading.of_table(table, result.number, request.user.pk)
        standing = story.by_side(result.rules, result.seated(evening.names), result.scores)
        matches.append((result, standing, replay, sheet.rows(replay) if replay else []))
    context = {"table": table, "game": evening.game, "evening": evening, "matches": matches}
    page = context | {
        "text": render_to_string("history/evening.txt", context).strip(),
        "keeps_the_sheet": _keeps_the_sheet(table, request.user.pk),
        "refused": refused,
    }
    return render(request, "history/evening.html", page, status=400 if refused else 200)
