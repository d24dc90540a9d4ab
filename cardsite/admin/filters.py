"""The filters that several lists share."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.accounts.models import Player
from games.catalog import GAMES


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
        self.theirs: Q = model_admin.of_players([known.pk])
        return [(value, str(known))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.theirs) if self.value() else queryset
