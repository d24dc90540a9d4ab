"""All of a table's evenings: the page, its files, and starting again for a new year."""

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.history.evenings.sheet import Books
from games.history.evenings.tally import TableTally
from games.history.replays import loading
from games.history.views.evenings import keeps_the_books
from games.history.views.queries import asked_number
from games.web.attachments import CSV, attachment
from games.web.refused import Refused

EVENINGS_A_PAGE = 12


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    tally = _asked_tally(request, code)
    books, latest_first = tally.books, tally.sheets[::-1]
    context = {
        "table": books.table,
        "game": books.game,
        "books": books,
        "tally": tally,
        "listed": Paginator(latest_first, EVENINGS_A_PAGE).get_page(request.GET.get("page")),
        "may_begin_with": latest_first[:-1][:EVENINGS_A_PAGE],
        "keeps_the_books": keeps_the_books(books.table, request.user.pk),
    }
    return render(request, "history/tally.html", context)


@require_safe
@never_cache
def as_json(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse(_asked_tally(request, code).as_json())


@require_safe
@never_cache
def as_csv(request: HttpRequest, code: str) -> HttpResponse:
    tally = _asked_tally(request, code)
    name = f"{tally.books.game.slug}-evenings-{tally.number}.csv"
    return attachment(tally.as_csv(), CSV, name)


@require_POST
def start_again(request: HttpRequest, code: str) -> HttpResponse:
    """With the next evening, or with the one named by `from`. The tally so far is kept."""
    tally = _own_to_change(request, code)
    if tally.sheets:
        days = {str(sheet.evening.date): sheet.evening.date for sheet in tally.sheets[1:]}
        if (asked := request.POST.get("from", "")) and asked not in days:
            raise Refused("Choose an evening of this tally, after its first.", "invalid")
        tally.books.table.tally_starts.get_or_create(date=days.get(asked, tally.next_start))
    return redirect("history:evenings", code)


@require_POST
def join_to_last(request: HttpRequest, code: str) -> HttpResponse:
    """Undoes the start of that `date`, so that a second tap undoes no other."""
    tally = _own_to_change(request, code)
    named = [day for day in tally.starts if str(day) == request.POST.get("date")]
    tally.books.table.tally_starts.filter(date__in=named).delete()
    return redirect("history:evenings", code)


def _asked_tally(request: HttpRequest, code: str) -> TableTally:
    table = loading.own_table(request, code)
    starts = list(table.tally_starts.order_by("date").values_list("date", flat=True))
    numbers = range(1, len(starts) + 2)
    asked = request.method != "POST" and "tally" in request.GET
    number = asked_number(request, "tally", numbers) if asked else numbers[-1]
    return TableTally(Books(table), starts, number)


def _own_to_change(request: HttpRequest, code: str) -> TableTally:
    tally = _asked_tally(request, code)
    if not keeps_the_books(tally.books.table, request.user.pk):
        raise PermissionDenied("Only the host can change when the tally starts.")
    return tally
