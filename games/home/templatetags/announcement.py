"""`{% announcement %}`: the operator's word to everyone, if there is one."""

from typing import Any

from django import template
from django.db import DatabaseError

from games.home import announcements

register = template.Library()


@register.inclusion_tag("home/announcement.html")
def announcement() -> dict[str, Any]:
    try:
        return announcements.message(announcements.current())
    except DatabaseError:
        # The rules and the error pages need no database, and must outlast it.
        return {}
