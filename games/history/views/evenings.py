"""An evening's sheet: to read, share and print, with who owes whom."""

from contextlib import suppress
from datetime import date
from decimal import Decimal

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.history.evenings.sheet import Books, Sheet
from games.history.evenings.storing import is_going_on
from games.history.forms import ChipValueForm
from games.history.models import ChipValue
from games.history.replays import loading, sheet
from games.records import story
from games.tables.flow.statuses import Status
from games.tables.models import Table

# Matches before these are listed with their scores alone.
SHEETS_SHOWN = 6


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def evening(request: HttpRequest, code: str, day: str = "") -> HttpResponse:
    """The latest, unless a day is given."""
    books = Books(loading.own_table(request, code))
    shown = _on(books, day) if day else books.latest()
    if request.method != "POST":
        return _page(request, books, shown)
    if not keeps_the_books(books.table, request.user.pk):
        raise PermissionDenied("Only the host can say what a chip is worth.")
    if not (form := ChipValueForm(request.POST)).is_valid():
        return _page(request, books, shown, form)
    _set_chip_value(books.table, shown, form.cleaned_data["amount"] or None)
    return redirect(request.path)


@require_safe
@never_cache
def tonight(request: HttpRequest, code: str) -> HttpResponse:
    """For the plates: the evening's totals, once they hold more than the match on the table."""
    books = Books(loading.own_table(request, code))
    latest = books.latest() if books.lasts else None
    if not (
        latest and latest.count.first_match < books.table.matches and is_going_on(latest.evening)
    ):
        return JsonResponse({"totals": {}})
    return JsonResponse({"totals": latest.by_person()})


def keeps_the_books(table: Table, player: int | None) -> bool:
    """The host; or, while the table has none, anyone who has sat there."""
    if table.host is None or table.status == Status.CLOSED:
        return table.allows["hosted"]
    return table.seats.filter(number=table.host, player=player).exists()


def _on(books: Books, day: str) -> Sheet:
    with suppress(ValueError):
        if found := books.on(date.fromisoformat(day)):
            return found
    raise Http404("Nothing was played at this table on that day.")


@transaction.atomic
def _set_chip_value(table: Table, shown: Sheet | None, amount: Decimal | None) -> None:
    """The latest evening's holds for those to come. No earlier one's debts change."""
    if shown:
        table.evenings.filter(date=shown.evening.date).update(chip_value=amount)
        if table.evenings.filter(date__gt=shown.evening.date).exists():
            return
    if amount:
        ChipValue.objects.update_or_create({"amount": amount}, table=table)
    else:
        ChipValue.objects.filter(table=table).delete()


def _page(
    request: HttpRequest, books: Books, shown: Sheet | None, refused: ChipValueForm | None = None
) -> HttpResponse:
    table, results, matches = books.table, shown.results if shown else [], []
    for result in results:
        replay = None
        if result in results[-SHEETS_SHOWN:]:
            # A damaged match still has its result.
            with suppress(Http404):
                replay = loading.of_table(table, result.number, request.user.pk)
        standing = story.by_side(result.rules, result.seated(books.names), result.scores)
        matches.append((result, standing, replay, sheet.rows(replay) if replay else []))
    context = {
        "table": table,
        "game": books.game,
        "books": books,
        "evening": shown,
        "matches": matches,
    }
    page = context | {
        "text": render_to_string("history/evening.txt", context).strip(),
        "keeps_the_books": keeps_the_books(table, request.user.pk),
        "refused": refused,
    }
    return render(request, "history/evening.html", page, status=400 if refused else 200)
