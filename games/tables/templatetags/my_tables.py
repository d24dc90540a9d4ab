from typing import Any

from django import template

from games.engine import cards
from games.tables import my_tables as tables

SHOWN = 4

register = template.Library()


@register.inclusion_tag("tables/my_tables.html", takes_context=True)
def my_tables(context: template.Context) -> dict[str, Any]:
    request = context["request"]
    rows = tables.of(request.user.pk) if request.user.pk else []
    return {"request": request, "first": rows[:SHOWN], "rest": rows[SHOWN:]}


@register.filter
def listed(names: list[str]) -> str:
    return cards.listed(names)
