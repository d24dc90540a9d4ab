"""Finding players by name, and tables and results by their code or by who was there."""

from functools import reduce
from operator import or_
from typing import Any, ClassVar

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from cardsite.admin.lists import ReadOnlyAdmin
from games.accounts.likeness import likeness
from games.accounts.models import Player
from games.tables.models import Table

# The letters of a table's code by which lists name it.
CODE_SHOWN = 6
# When more players than this match, reading from the newest row on soon fills a page, while
# gathering all of their rows would read most of the history.
MANY_PLAYERS = 100


def named(text: str, path: str = "") -> Q:
    """Players with that in their name, as typed or as login folds it."""
    found, alike = Q(**{f"{path}name__icontains": text}), likeness(text)
    return found | Q(**{f"{path}folded_name__contains": alike}) if alike else found


def table_coded(text: str) -> Table | None:
    """By its code or the start of it, the code that is read aloud, or any link to it."""
    code = (text.partition("/t/")[2].partition("/")[0] or text).lower()
    # A range, because SQLite uses no index for "starts with".
    last = code + "z" * 32 if len(code) == CODE_SHOWN and code.isalnum() else code
    spoken = "".join(filter(str.isalnum, text)).upper()
    return Table.objects.filter(Q(code__range=(code, last)) | Q(short_code=spoken)).first()


class TableSearchAdmin(ReadOnlyAdmin):
    """Rows that belong to a table and have players."""

    search_help_text = "Player, or table’s link or code"
    # The field that holds the table's id.
    table_field: ClassVar[str]
    # The models that put a player in a row, and their field that points at the row.
    places: ClassVar[tuple[Any, ...]]
    place_field: ClassVar[str]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not (text := search_term.strip()):
            return queryset, False
        if table := table_coded(text):
            return queryset.filter(**{self.table_field: table.pk}), False
        ids = list(Player.objects.filter(named(text)).values_list("pk", flat=True)[:MANY_PLAYERS])
        if len(ids) < MANY_PLAYERS:
            return queryset.filter(self.of_players(ids)), False
        there = named(text, "player__") & Q(**{self.place_field: OuterRef("pk")})
        anywhere = reduce(or_, (Q(Exists(place.objects.filter(there))) for place in self.places))
        return queryset.filter(anywhere), False

    def of_players(self, ids: list[int]) -> Q:
        first, *others = (
            place.objects.filter(player__in=ids).order_by().values(self.place_field)
            for place in self.places
        )
        return Q(pk__in=first.union(*others) if others else first)
