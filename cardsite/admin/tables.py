"""Tables: who sits there, what was played, and closing one."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string
from django.urls import reverse

from cardsite.admin import movelog, overview
from cardsite.admin.filters import ByGame, ByPlayer, Choice, each_of
from cardsite.admin.lists import confirmed, link
from cardsite.admin.searching import CODE_SHOWN, TableSearchAdmin
from games.catalog import GAMES
from games.history.models import MatchResult
from games.tables import log, parking, store
from games.tables.flow import deadlines, seating, visibility
from games.tables.flow.statuses import Status
from games.tables.models import Seat, Sitting, Table, kind_choices, titled

LIVE = "live"
MATCHES_LISTED = 20


class ByKind(Choice):
    title = parameter_name = "kind"
    options = each_of("kind", kind_choices())


class ByStatus(Choice):
    title = parameter_name = "status"
    options = each_of("status", titled(Status))

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(LIVE, "Live now"), *super().lookups(request, model_admin)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Table]) -> QuerySet[Table]:
        if self.value() == LIVE:
            return overview.live(queryset)
        return super().queryset(request, queryset)


@admin.register(Table)
class TableAdmin(TableSearchAdmin):
    change_form_template = "admin/table.html"
    list_display = ("table", "kind", "status", "players", "active", "replay")
    list_filter = (ByPlayer, ByStatus, ByGame, ByKind)
    search_fields = ("code",)
    table_field = "pk"
    # Where they have a seat, or were ever dealt in.
    places, place_field = (Seat, Sitting), "table"
    fields = readonly_fields = (
        "watch",
        "kind",
        "status",
        "short_code",
        "rules",
        "level",
        "created_at",
        "updated_at",
    )
    actions = ("close", "resume")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        over = MatchResult.objects.filter(table=OuterRef("pk")).exclude(
            status=MatchResult.Status.PLAYING
        )
        latest = Subquery(over.order_by("-number").values("number")[:1])
        return Table.objects.annotate(latest_match=latest).prefetch_related("seats__player")

    def buttons(self, row: Table) -> Iterator[tuple[str, str]]:
        if row.status != Status.CLOSED:
            yield "close", "Close the table"
        if row.parked:
            yield "resume", "Try the table again"

    def details(self, request: HttpRequest, row: Table) -> dict[str, Any]:
        last, asked = movelog.last_page(row), request.GET.get("log", "")
        page = int(asked) if asked.isdecimal() and len(asked) < 10 else last
        page = min(max(page, 1), last)
        return {
            "results": row.results.order_by("-number")[:MATCHES_LISTED],
            "log": movelog.page(row, page),
            "earlier": page - 1,
            "later": page + 1 if page < last else None,
            "in_progress": movelog.hidden_from(row) is not None,
        }

    @admin.display
    def table(self, table: Table) -> str:
        return f"{table.game_name} {table.code[:CODE_SHOWN]}"

    @admin.display
    def players(self, table: Table) -> str:
        return render_to_string("admin/seated.html", {"table": table})

    @admin.display(description="Last active")
    def active(self, table: Table) -> Any:
        return table.updated_at

    @admin.display(description="Latest match")
    def replay(self, table: Any) -> str | None:
        if table.latest_match is None:
            return None
        where = {"code": table.code, "number": table.latest_match}
        return link(reverse("history:replay", kwargs=where), "Replay")

    @admin.display(description="Address")
    def watch(self, table: Table) -> str:
        address = table.get_absolute_url()
        return address if table.status == Status.CLOSED else link(address, address)

    @admin.display
    def rules(self, table: Table) -> str:
        in_force = GAMES[table.game].options.read(table.options).in_force()
        return "; ".join(in_force.values()) or "Standard"

    @admin.action(description="Close", permissions=["act"])
    def close(self, request: HttpRequest, tables: QuerySet[Table]) -> HttpResponse | None:
        still_open = list(tables.exclude(status=Status.CLOSED))
        if not still_open:
            messages.info(request, "Already closed.")
            return None
        if not confirmed(request):
            means = (
                "Play stops at once, for good. Finished hands stay in the players’ history; "
                "a match in progress is left unfinished and unrated."
            )
            return self.ask(request, still_open, f"Close the table{pluralize(still_open)}", means)
        for table in still_open:
            try:
                store.change(table.pk, seating.close)
            except parking.Parked:
                parking.close(table.pk)
            self.log_change(request, table, "Closed.")
        messages.success(request, f"Closed {len(still_open)} table{pluralize(still_open)}.")
        return None

    @admin.action(description="Try parked tables again", permissions=["act"])
    def resume(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        for table in tables.filter(parked__isnull=False):
            try:
                parking.resume(table.pk)
            except log.Damaged as damage:
                messages.error(request, f"{table} stays parked. {damage}")
                continue
            if log.released_while_parked(table):
                store.change_unless_parked(table.pk, visibility.release)
            store.change_unless_parked(
                table.pk, lambda state: deadlines.restart(state) if state.playing else state
            )
            self.log_change(request, table, "Unparked.")
            messages.success(request, f"{table} is back.")
