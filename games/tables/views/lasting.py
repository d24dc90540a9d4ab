"""A private table between evenings: its closed page, its people, its link and its retirement."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.accounts import limits
from games.accounts.models import Player
from games.catalog import GAMES
from games.tables import arranging, forms, frames, my_tables, store
from games.tables.flow import lasting, names, people
from games.tables.flow.state import Change, TableState
from games.tables.models import Table
from games.tables.views.finding import any_table, player_in
from games.web import refusals, short_codes
from games.web.refused import Refused

KEEPING = limits.Limit("keeping", "60/minute", "You have changed this table too often.")


def closed_page(request: HttpRequest, table: Table) -> HttpResponse:
    regular = people.is_regular(table.everyone, request.user.pk)
    context = {
        "table": table,
        "game": GAMES[table.game],
        "regular": regular,
        "listed": my_tables.listed(table, request.user.pk),
        "call": regular and frames.call(arranging.load(table, requests=()).call),
    }
    status = 200 if regular and not table.retired else 410
    return render(request, "tables/closed.html", context, status=status)


@require_safe
@never_cache
def people_page(request: HttpRequest, code: str) -> HttpResponse:
    row = any_table(code)
    if not (row.allows["hosted"] and people.is_regular(row.everyone, request.user.pk)):
        raise Refused("This page is for those who have sat at the table.", "forbidden")
    table = store.load(row.pk)
    labels = names.at_table(table)
    # A guest who has logged in has no browser left to be separated.
    browsers = Player.objects.filter(known_at__table=row, is_deleted=False).in_bulk()
    rows = [
        {
            "key": frames.person(one.player),
            "label": labels[one.player],
            "person": one,
            "earlier": [
                (frames.person(other.player), other.name)
                for other in table.everyone
                if other.same_as == one.player and other.player in browsers
            ],
        }
        for one in table.everyone
        if not one.same_as and (one.has_sat or one.removed)
    ]
    context = {
        "table": row,
        "title": my_tables.listed(row, request.user.pk).title,
        "rows": rows,
        "keeps": _keeps(table, request.user.pk),
    }
    return render(request, "tables/people.html", context)


@require_POST
def merge(request: HttpRequest, code: str) -> HttpResponse:
    table = any_table(code)
    player, earlier = (player_in(request, name, table.everyone) for name in ("person", "earlier"))
    if player == earlier:
        raise Refused("Choose two different people.", "invalid")
    same = forms.cleaned(forms.AnswerForm(request.POST))["yes"]
    answer = partial(lasting.merge if same else lasting.not_the_same, by=request.user.pk)
    done = "They now count as one person here." if same else ""
    return _kept(request, table, partial(answer, earlier=earlier, player=player), done)


@require_POST
def separate(request: HttpRequest, code: str) -> HttpResponse:
    table = any_table(code)
    earlier = player_in(request, "person", table.everyone)
    change = partial(lasting.separate, host=request.user.pk, earlier=earlier)
    return _kept(request, table, change, "They count as two people again.")


@require_POST
def readmit(request: HttpRequest, code: str) -> HttpResponse:
    table = any_table(code)
    player = player_in(request, "person", table.everyone)
    change = partial(lasting.readmit, host=request.user.pk, player=player)
    return _kept(request, table, change, "They can sit down again.")


@require_POST
def change_link(request: HttpRequest, code: str) -> HttpResponse:
    new, short = store.new_code(), short_codes.unused()
    change = partial(lasting.change_link, host=request.user.pk, code=new, short_code=short)
    done = "The table has a new link. The old one no longer works."
    return _kept(request, any_table(code), change, done, "tables:table")


@require_POST
def retire(request: HttpRequest, code: str) -> HttpResponse:
    store.change(any_table(code).pk, partial(lasting.retire, host=request.user.pk))
    messages.success(request, "The table is retired. Its results are still in your history.")
    return redirect("home")


def _keeps(table: TableState, player: int | None) -> bool:
    try:
        lasting.kept_by(table, player)
    except Refused:
        return False
    return True


def _kept(
    request: HttpRequest, table: Table, change: Change, done: str, page: str = "tables:people"
) -> HttpResponse:
    limits.check(KEEPING, request.user.pk or limits.address(request))
    code = store.change(table.pk, change).code
    if done and not refusals.wants_json(request):
        messages.success(request, done)
    return redirect(page, code)
