"""Scores as a duplicate night shows them."""

from django import template

from games.clubs import wording
from games.clubs.models import Entrant, NightTable

register = template.Library()


@register.filter
def plus_or_minus(number: float) -> str:
    number = round(number, 2)
    return "+" * (number > 0) + wording.total(number)


@register.filter
def compared_for(table: NightTable, one: Entrant) -> str:
    return plus_or_minus(table.compared[table.seats.index(one.pk)])


@register.filter
def earned_at(side: wording.Side, table: NightTable) -> str:
    """What the side adds to the standings; nothing until that is known."""
    if table.earned is None:
        return ""
    return (plus_or_minus if table.round.duplicate else wording.total)(table.earned[side.seats[0]])
