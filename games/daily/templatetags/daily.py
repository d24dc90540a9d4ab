"""Today's deals on other apps' pages."""

from collections.abc import Mapping
from typing import Any

from django import template

from games.catalog import games_with
from games.daily import attempts, standings, streaks
from games.daily.choosing import HANDS
from games.daily.days import today
from games.daily.models import Attempt
from games.history.templatetags.figures import signed

register = template.Library()


@register.simple_tag(takes_context=True)
def todays_deals(context: template.Context) -> dict[str, Any]:
    """Where the visitor stands with each game's set."""
    day, player = today(), context["request"].user.pk
    own = {one.deals.game: one for one in attempts.of_player(player, day, day)}
    return {
        "day": day,
        "hands": HANDS,
        "streak": streaks.streak(player),
        "games": [
            {"game": game, "attempt": own.get(slug), "playing": attempts.can_resume(own.get(slug))}
            for slug, game in games_with("daily").items()
        ],
    }


@register.inclusion_tag("daily/members.html", takes_context=True)
def daily_members(context: template.Context, names: Mapping[int, str]) -> dict[str, Any]:
    """Today's results among these players, under these names. They are only against par."""
    finished = Attempt.objects.filter(
        deals__day=today(), player__in=names, player__is_active=True, finished_at__isnull=False
    )
    best_first = list(finished.select_related("deals").order_by("-total", "pk"))
    lists = [
        (game, standings.placed((one for one in best_first if one.deals.game == slug), names))
        for slug, game in games_with("daily").items()
    ]
    return {"lists": [pair for pair in lists if pair[1]], "user": context["request"].user}


@register.filter
def against_par(over: int | None) -> str:
    return "Finished" if over is None else standings.against_par(over)


@register.filter
def signed_if_known(number: int | None) -> str:
    return "…" if number is None else signed(number)
