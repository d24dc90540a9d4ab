"""The filters and searches that several lists share."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.accounts.likeness import likeness
from games.accounts.models import Player
from games.catalog import GAMES
from games.tables.models import Table

# The letters of a table's code by which lists name it.
CODE_SHOWN = 6


class Choice(admin.SimpleListFilter):
    """One of a fixed set. Django's own filters would read the table to learn the choices."""

    # By the value in the address: its label, and the rows it keeps.
    options: ClassVar[Mapping[str, tuple[str, Q]]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _) in self.options.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not (value := self.value()):
            return queryset
        if value not in self.options:
            raise IncorrectLookupParameters
        return queryset.filter(self.options[value][1])


def each_of(field: str, choices: list[tuple[str, Any]]) -> dict[str, tuple[str, Q]]:
    return {value: (str(label), Q(**{field: value})) for value, label in choices}


class ByGame(Choice):
    title = parameter_name = "game"
    options = each_of("game", [(slug, game.name) for slug, game in GAMES.items()])


class ByPlayer(admin.SimpleListFilter):
    """Shown only once a link from a player's page has chosen them."""

    title = parameter_name = "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        if not (value := self.value()):
            return []
        known = value.isdecimal() and len(value) < 19 and Player.objects.filter(pk=value).first()
        if not known:
            raise IncorrectLookupParameters
        self.narrow = model_admin.of_players
        return [(value, str(known))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.narrow(Player.objects.filter(pk=self.value() or 0)))


def named(text: str) -> Q:
    """Players with that in their name, and the account whose name looks like it."""
    alike = likeness(text)
    return Q(name__icontains=text) | Q(likeness=alike) if alike else Q(name__icontains=text)


def tables_coded(text: str) -> QuerySet[Table]:
    """By its code or the start of it, the code that is read aloud, or any link to it."""
    code = (text.partition("/t/")[2].partition("/")[0] or text).lower()
    # A range, because SQLite uses no index for "starts with".
    last = code + "z" * 32 if len(code) == CODE_SHOWN and code.isalnum() else code
    spoken = "".join(filter(str.isalnum, text)).upper()
    return Table.objects.filter(Q(code__range=(code, last)) | Q(short_code=spoken))
