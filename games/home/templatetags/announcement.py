"""`{% announcement %}`: the operator's word to everyone, if there is one."""

from django import template
from django.db import DatabaseError
from django.db.models import Q
from django.utils import timezone

from games.home.models import Announcement

register = template.Library()


@register.inclusion_tag("home/announcement.html")
def announcement() -> dict[str, str | None]:
    current = Announcement.objects.filter(Q(until=None) | Q(until__gt=timezone.now()), shown=True)
    try:
        return {"text": current.values_list("text", flat=True).last()}
    except DatabaseError:
        # The rules and the error pages need no database, and must outlast it.
        return {"text": None}
