"""Today's deals, a day's results, and the calendar."""

from datetime import date, timedelta
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from games.accounts.guests import player_for
from games.catalog import games_with
from games.daily import attempts, background, days, months, past_days, standings, streaks
from games.daily.days import today
from games.daily.models import Attempt, DailySet
from games.practice import opening
from games.tables.openers import opener
from games.web import experts, qr
from games.web.games import game_or_404
from games.web.refused import Refused

DAYS_LISTED = 7
SEEN = "You played them as practice, in another time zone. There are new deals tomorrow."


@require_safe
@never_cache
@ensure_csrf_cookie
def index(request: HttpRequest) -> HttpResponse:
    day, player = today(), request.user.pk
    earlier = attempts.of_player(player, day - timedelta(days=DAYS_LISTED), day - timedelta(days=1))
    context = {
        "day": day,
        "games": games_with("daily").values(),
        "now": timezone.now(),
        "ends": days.end_of(day),
        "unfinished": list(filter(attempts.can_resume, earlier)),
        "recent": [one for one in reversed(earlier) if one.finished_at],
    }
    return render(request, "daily/index.html", context)


@require_POST
def play(request: HttpRequest, game: str) -> HttpResponse:
    rules, pace, day = game_or_404(game, "daily"), opening.pace_asked(request), today()
    if attempt := attempts.at(request.user.pk, rules, day):
        player_for(request, request.POST.get("name", ""))
        if request.POST.get("pace") and attempts.can_resume(attempt):
            attempts.set_pace(attempt, pace)
    else:
        if failure := experts.failure(game):
            raise Refused(failure, title="No deals just now")
        player, deals = opener(request), attempts.set_for(rules, day)
        if past_days.has_seen(player.pk, deals):
            raise Refused(SEEN, title="You have seen these deals")
        attempt = attempts.start(player, deals, pace)
        background.wake()
    return redirect(attempt.table)


@require_safe
@never_cache
@ensure_csrf_cookie
def results(request: HttpRequest, game: str, day: str) -> HttpResponse:
    rules, asked = game_or_404(game, "daily"), _day(day, request.user.pk)
    deals = DailySet.objects.filter(game=game, day=asked).first()
    if deals is None and asked < months.earliest():
        raise Http404("The calendar does not go back that far.")
    attempt, over = attempts.at(request.user.pk, rules, asked), asked < today()
    own, playing = (
        attempt if attempt and attempt.finished_at else None,
        attempts.can_resume(attempt),
    )
    context: dict[str, Any] = {
        "game": rules,
        "day": asked,
        "over": over,
        "over_everywhere": days.is_over_everywhere(asked),
        "attempt": attempt,
        "own": own,
        "playing": playing,
        "seal": deals and deals.seal,
    }
    # Even the scores would tell someone who has yet to play which hands to bid.
    if deals and (own or (deals.is_over_everywhere and not playing)):
        context |= _figures(request, deals, own)
    return render(request, "daily/day.html", context)


@require_POST
def practise(request: HttpRequest, game: str, day: str) -> HttpResponse:
    rules, asked, pace = game_or_404(game, "daily"), _day(day), opening.pace_asked(request)
    if asked >= today():
        raise Refused("Today’s deals can be played as practice from tomorrow.")
    attempt = attempts.at(request.user.pk, rules, asked)
    if attempt and attempts.can_resume(attempt):
        return redirect(attempt.table)
    if asked < months.earliest() and not DailySet.objects.filter(game=game, day=asked).exists():
        raise Http404("The calendar does not go back that far.")
    table = past_days.open_table(opener(request), attempts.set_for(rules, asked), pace)
    background.wake()
    return redirect("tables:table", table.code)


@require_safe
@never_cache
def calendar(request: HttpRequest, game: str) -> HttpResponse:
    rules, player = game_or_404(game, "daily"), request.user.pk
    first = _day(f"{request.GET.get('month') or format(today(), '%Y-%m')}-01")
    context = {
        "game": rules,
        "games": games_with("daily").values(),
        "today": today(),
        "month": first,
        "weekdays": months.WEEKDAYS,
        "weeks": months.weeks(first, rules, player),
        "before": months.before(first, player),
        "after": months.after(first),
    }
    return render(request, "daily/calendar.html", context)


def _figures(request: HttpRequest, deals: DailySet, own: Attempt | None) -> dict[str, Any]:
    streak, link = (
        streaks.streak(request.user.pk),
        qr.link_for_others(request, reverse("daily:index")),
    )
    unfinished = deals.par is None or (own is not None and own.losses is None)
    pending = unfinished and not experts.failure(deals.game)
    if pending:
        background.wake(own)
    running = 0 if deals.day < today() else streak.days
    return {
        "comparison": standings.compare(deals, own),
        "listed": standings.listed(deals, own),
        "secret": deals.secret if deals.is_over_everywhere else "",
        "streak": streak,
        "pending": pending,
        "to_share": own and deals.par and standings.to_share(own, running, link),
    }


def _day(text: str, player: int | None = None) -> date:
    """No later than today, unless the player met it further east."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Http404("That is not a date.") from None
    if day < date(2000, 1, 1) or (day > today() and not attempts.of_player(player, day, day)):
        raise Http404("There are no deals for that day.")
    return day
