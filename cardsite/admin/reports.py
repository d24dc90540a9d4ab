"""Lines of chat that players have reported."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.utils.text import Truncator

from cardsite.admin import moderation
from cardsite.admin.filters import ByPlayer, Choice
from cardsite.admin.lists import ReadOnlyAdmin, confirmed, link_to
from cardsite.admin.searching import named
from games.tables.models import ChatLine, ChatReport

# On each side of the reported line.
LINES_AROUND = 5


class ByState(Choice):
    title = parameter_name = "state"
    options = {"waiting": ("Waiting", Q(handled=False)), "handled": ("Handled", Q(handled=True))}


@admin.register(ChatReport)
class ReportAdmin(ReadOnlyAdmin):
    change_form_template = "admin/report.html"
    list_display = ("opening", "author", "reported_by", "at", "state")
    list_filter = (ByPlayer, ByState)
    ordering = ("handled", "-pk")
    search_fields = ("line__text",)
    search_help_text = "Words, or who said them"
    fields = readonly_fields = ("state", "author", "reported_by", "at", "table")
    actions = ("dismiss", "remove_line", "ban_author")

    def get_queryset(self, request: HttpRequest) -> QuerySet[ChatReport]:
        return ChatReport.objects.select_related("line__player", "line__table", "reporter")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[ChatReport], search_term: str
    ) -> tuple[QuerySet[ChatReport], bool]:
        if not (text := search_term.strip()):
            return queryset, False
        authors = named(text, "line__player__")
        return queryset.filter(Q(line__text__icontains=text) | authors), False

    def of_players(self, ids: list[int]) -> Q:
        return Q(line__player__in=ids)

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return self.has_act_permission(request) and request.user.has_perm("accounts.change_player")

    def buttons(self, row: ChatReport) -> Iterator[tuple[str, str]]:
        if not row.handled:
            yield "dismiss", "Mark as handled"
        yield "remove_line", "Remove the message"
        if row.line.player.is_active:
            yield "ban_author", "Ban its author"

    def described(self, row: ChatReport) -> str:
        return f"{row.line.player}: “{row.line.text}”"

    def details(self, request: HttpRequest, row: ChatReport) -> dict[str, Any]:
        near = (row.line.number - LINES_AROUND, row.line.number + LINES_AROUND)
        lines = row.line.table.chat.filter(number__range=near)
        return {"lines": lines.select_related("player").order_by("number")}

    @admin.display(description="Message")
    def opening(self, report: ChatReport) -> str:
        return Truncator(report.line.text).chars(80)

    @admin.display
    def author(self, report: ChatReport) -> str:
        player = report.line.player
        return link_to(player, f"{player} (banned)" if player.is_banned else player)

    @admin.display
    def reported_by(self, report: ChatReport) -> str:
        return link_to(report.reporter)

    @admin.display
    def table(self, report: ChatReport) -> str:
        return link_to(report.line.table)

    @admin.display
    def state(self, report: ChatReport) -> str:
        return "Handled" if report.handled else "Waiting"

    @admin.action(description="Mark as handled", permissions=["act"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[ChatReport]) -> None:
        count = self._settle(request, list(reports), "Marked as handled.")
        messages.success(request, f"Marked {count} report{pluralize(count)} as handled.")

    @admin.action(description="Remove the message", permissions=["act"])
    def remove_line(
        self, request: HttpRequest, reports: QuerySet[ChatReport]
    ) -> HttpResponse | None:
        lines = {report.line for report in reports}
        if not confirmed(request):
            means = "The message and its reports are deleted. Open pages show it until they reload."
            return self.ask(request, reports, "Remove the message", means)
        with transaction.atomic():
            for line in lines:
                self.log_change(request, line.player, "Removed a reported message of theirs.")
            ChatLine.objects.filter(pk__in=[line.pk for line in lines]).delete()
        messages.success(request, f"Removed {len(lines)} message{pluralize(len(lines))}.")
        return None

    @admin.action(description="Ban the author", permissions=["ban"])
    def ban_author(
        self, request: HttpRequest, reports: QuerySet[ChatReport]
    ) -> HttpResponse | None:
        authors = moderation.open_to_action(request, {report.line.player for report in reports})
        theirs = [report for report in reports if report.line.player in authors]
        if theirs and not confirmed(request):
            return self.ask(request, theirs, "Ban the author", moderation.BAN_MEANS)
        for author in authors:
            moderation.set_banned(request, author, True)
        self._settle(request, theirs, "Banned the author.")
        return None

    def _settle(self, request: HttpRequest, reports: list[ChatReport], how: str) -> int:
        """Others' reports of the same lines are settled with them."""
        for report in reports:
            self.log_change(request, report, how)
        lines = [report.line_id for report in reports]
        return ChatReport.objects.filter(line__in=lines, handled=False).update(handled=True)
