from typing import Any

from django import template

from games.gathering import board, news, wording
from games.gathering.group import Group
from games.notifications.topics import Topic
from games.tables.models import Table

register = template.Library()


@register.inclusion_tag("gathering/panel.html", takes_context=True)
def who_can_play(context: template.Context, table: Table, at_table: bool = False) -> dict[str, Any]:
    """Beside the seats of a live table, it keeps more of itself folded."""
    request = context["request"]
    return board.context(request, table) | {
        "request": request,
        "user": request.user,
        "at_table": at_table,
        "topics": news.topics_of(table),
    }


@register.filter
def topics_at(table: Table) -> list[Topic]:
    return [news.TURN, *(news.topics_of(table) if table.allows["hosted"] else ())]


@register.filter
def next_evening(table: Table) -> str:
    """Such as "Tonight from 7 pm: 2 more needed". Select `plan` for a list of tables."""
    coming = Group(table).to_gather_for if hasattr(table, "plan") else []
    if not coming:
        return ""
    starts_at = coming[0].starts_at
    standing = wording.standing(coming[0]).lower()
    return f"{wording.day_of(starts_at)} from {wording.clock(starts_at)}: {standing}"
