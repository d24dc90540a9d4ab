"""Results follow from the log, so they can only be read."""

from datetime import date, timedelta
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.html import format_html, format_html_join

from cardsite.admin.filters import ByGame, ByPlayer, Choice, each_of
from cardsite.admin.lists import link, link_to
from cardsite.admin.overview import start_of
from cardsite.admin.searching import TableSearchAdmin
from games.engine.cards import listed
from games.history.models import MatchResult, PlayerResult
from games.records import story

DAYS_OFFERED = 3


class ByResultStatus(Choice):
    title = parameter_name = "status"
    options = each_of("status", MatchResult.Status.choices)


class ByRating(Choice):
    title, parameter_name = "rating", "rated"
    options = {"yes": ("Rated", Q(rated=True)), "no": ("Unrated", Q(rated=False))}


class ByDay(admin.SimpleListFilter):
    """The last few days, and any other that the address names."""

    title = parameter_name = "day"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        days = {timezone.localdate() - timedelta(days=back) for back in range(DAYS_OFFERED)}
        days |= {self._day()} if self.value() else set()
        return [(day.isoformat(), format_date(day, "D j M")) for day in sorted(days, reverse=True)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not self.value():
            return queryset
        first, following = start_of(self._day()), start_of(self._day() + timedelta(days=1))
        return queryset.filter(started_at__gte=first, started_at__lt=following)

    def _day(self) -> date:
        try:
            day = date.fromisoformat(self.value() or "")
        except ValueError:
            raise IncorrectLookupParameters from None
        if day.year in (date.min.year, date.max.year):
            raise IncorrectLookupParameters
        return day


@admin.register(MatchResult)
class ResultAdmin(TableSearchAdmin):
    list_display = ("result", "standing", "status", "hands", "rating", "started_at", "replay")
    list_filter = (ByPlayer, ByResultStatus, ByGame, ByRating, ByDay)
    ordering = ("-started_at", "-pk")
    search_fields = ("table__code",)
    table_field = "table"
    places, place_field = (PlayerResult,), "result"
    fields = readonly_fields = (
        *("played_at", "number", "status", "rating", "hands", "standing", "won_by", "people"),
        *("started_at", "last_hand_at", "replay"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[MatchResult]:
        return MatchResult.objects.prefetch_related(*MatchResult.FOR_NAMES)

    @admin.display
    def result(self, result: MatchResult) -> str:
        return f"{result.rules.name} {result.pk}"

    @admin.display(description="Score")
    def standing(self, result: MatchResult) -> str:
        return story.standing(result.rules, result.names, result.scores)

    @admin.display(description="Rated")
    def rating(self, result: MatchResult) -> str:
        return "Yes" if result.rated else "No"

    @admin.display
    def won_by(self, result: MatchResult) -> str:
        if result.is_tie:
            return "A tie"
        winners = [result.names[seat] for seat in result.winners]
        return listed(winners) if winners else self.get_empty_value_display()

    @admin.display(description="Table")
    def played_at(self, result: MatchResult) -> str:
        return link_to(result.table)

    @admin.display
    def people(self, result: MatchResult) -> str:
        return format_html_join(
            ", ", "{}", ((link_to(part.player),) for part in result.player_results.all())
        )

    @admin.display
    def replay(self, result: MatchResult) -> str:
        if result.status == MatchResult.Status.PLAYING:
            return "In play"
        where = {"code": result.table.code, "number": result.number}
        return format_html(
            "{} {}",
            link(reverse("history:replay", kwargs=where), "Replay"),
            link(result.get_absolute_url(), "Sheet"),
        )
