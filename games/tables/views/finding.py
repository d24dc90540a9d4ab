"""From an address to its table, and from a form's field to one of its people."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.tables import frames, parking, store
from games.tables.flow.people import Everyone
from games.tables.flow.state import Change
from games.tables.flow.statuses import Status
from games.tables.models import Table
from games.web.refused import Refused


def any_table(code: str) -> Table:
    table = Table.objects.filter(code=code).first()
    if table is None:
        raise Refused(
            "Check that you have the whole link, and that its host has not changed it.",
            "missing",
            title="There is no table here",
        )
    return table


def unclosed_table(code: str) -> Table:
    return unclosed(any_table(code))


def unclosed(table: Table) -> Table:
    if table.status == Status.CLOSED:
        raise Refused(
            "Hands you played there are in your history.", "gone", title="This table has closed"
        )
    if table.status == Status.PARKED:
        raise parking.Parked
    return table


def player_in(request: HttpRequest, field: str, everyone: Everyone) -> int:
    asked = request.POST.get(field)
    for one in everyone:
        if frames.person(one.player) == asked:
            return one.player
    raise Refused(f'The field "{field}" must be one of this table’s people.', "invalid")


def changed(table: Table, change: Change) -> HttpResponse:
    store.change(table.pk, change)
    return redirect(table)
