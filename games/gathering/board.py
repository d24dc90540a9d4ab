"""What one visitor is shown of who can play when."""

from calendar import day_name
from datetime import timedelta
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from games.catalog import GAMES
from games.gathering import planning, wording
from games.gathering.evenings import Evening
from games.gathering.forms import USUAL_TIME
from games.gathering.group import Group
from games.tables.models import Table
from games.web.qr import link_for_others

EVENINGS_IN_A_MESSAGE = 3


def context(request: HttpRequest, table: Table) -> dict[str, Any]:
    group, visitor = Group(table), request.user.pk
    usual = group.usual and timezone.localtime(group.usual)
    days = [timezone.localdate() + timedelta(days=n) for n in range(planning.DAYS_AHEAD + 1)]
    link = link_for_others(request, reverse("gathering:when", args=[table.code]))
    soonest = group.to_gather_for[:EVENINGS_IN_A_MESSAGE]
    shown = [_shown(evening, group.who(visitor)) for evening in group.evenings]
    return {
        "table": table,
        "barred": visitor in group.barred,
        "regular": visitor in group.regulars,
        "evenings": shown,
        "others": [
            (day, one)
            for day in shown
            for one in day["people"]
            if one["said_so"] and not one["you"]
        ],
        "days": [(day, wording.day_name(day)) for day in days],
        "usual": usual,
        "usual_words": usual and f"{day_name[usual.weekday()]}s at {wording.clock(usual)}",
        "time": usual.time() if usual else USUAL_TIME,
        "weekdays": list(enumerate(day_name)),
        "enough": group.enough,
        "sizes": range(2, max(GAMES[table.game].sizes) + 1),
        "message": wording.for_the_chat(table.game_name, soonest, link),
        "zone": (zone := timezone.get_current_timezone_name()),
        "place": zone.rpartition("/")[2].replace("_", " "),
    }


def _shown(evening: Evening, visitor: int | None) -> dict[str, Any]:
    starts_at = evening.starts_at
    return {
        "day": evening.day,
        "name": wording.day_of(starts_at),
        "starts_at": starts_at,
        "clock": wording.clock(starts_at),
        "missing": evening.missing,
        "standing": wording.standing(evening),
        "mine": any(one.player == visitor and one.said_so for one in evening.people),
        "people": [
            {
                "player": one.player,
                "name": one.name,
                "you": one.player == visitor,
                "said_so": one.said_so,
                "own_time": one.starts_at != starts_at and wording.clock(one.starts_at),
            }
            for one in evening.people
        ],
    }
