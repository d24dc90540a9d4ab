"""How someone is doing: their own history, a profile, and the leaderboard."""

from collections.abc import Collection
from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games.accounts.guests import refuse_the_banned
from games.accounts.models import Player
from games.catalog import GAMES
from games.history.models import PROVISIONAL_MATCHES, Against, MatchResult, PlayerResult, Rating
from games.history.ratings.stored import ladder
from games.history.results import export
from games.history.results.careers import careers
from games.tables import log
from games.web.attachments import CSV, attachment

PAGE = 20
LADDER = 50


@require_safe
def my_history(request: HttpRequest) -> HttpResponse:
    refuse_the_banned(request)
    game, against = _chosen(request, "game", GAMES), _chosen(request, "against", Against.values)
    page, player = _page(request), request.user.pk
    wanted = {name: value for name, value in (("game", game), ("against", against)) if value}
    own_results = PlayerResult.objects.filter(player=player, **wanted).select_related(
        "result__table"
    )
    names = (f"result__{path}" for path in MatchResult.FOR_NAMES)
    own_results = own_results.prefetch_related(*names).order_by("-started_at", "-pk")
    # One row past the page says whether there are more, without counting them all.
    rows = list(own_results[(page - 1) * PAGE : page * PAGE + 1]) if player else []
    shown = [one for one in careers(player, game) if against in ("", one.total.against)]
    context = {
        "games": GAMES.values(),
        "game": GAMES.get(game),
        "against": against,
        "careers": shown if page == 1 else [],
        "own_results": rows[:PAGE],
        "page": page,
        "older": len(rows) > PAGE,
    }
    return render(request, "history/index.html", context)


@require_safe
def my_history_csv(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, Player):
        return redirect("history:index")
    text = export.history_file(request.user, _chosen(request, "game", GAMES))
    return attachment(text, CSV, "history.csv")


@require_safe
def profile(request: HttpRequest, pk: int) -> HttpResponse:
    player = get_object_or_404(Player, pk=pk, is_guest=False, is_active=True)
    latest = PlayerResult.objects.filter(player=player).order_by("-started_at")[:PAGE]
    # The figures move with each hand, and so would tell a slower duplicate table of its deals.
    held = bool(log.holding_cards(set(latest.values_list("result__table", flat=True))))
    context = {"player": player, "held": held, "careers": [] if held else careers(player.pk)}
    return render(request, "history/profile.html", context)


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    slug, page = _chosen(request, "game", GAMES) or next(iter(GAMES)), _page(request)
    listed, skipped = ladder(slug), (page - 1) * LADDER
    rows = list(listed.select_related("player")[skipped : skipped + LADDER + 1])
    context: dict[str, Any] = {
        "games": GAMES.values(),
        "game": GAMES[slug],
        "rows": list(enumerate(rows[:LADDER], skipped + 1)),
        "page": page,
        "older": len(rows) > LADDER,
        "provisional": PROVISIONAL_MATCHES,
    }
    if own := Rating.objects.filter(player=request.user.pk, game=slug).first():
        ahead = Q(points__gt=own.points) | Q(points=own.points, pk__lt=own.pk)
        context |= {"own": own, "place": listed.filter(ahead).count() + 1}
    return render(request, "history/leaderboard.html", context)


def _chosen(request: HttpRequest, name: str, choices: Collection[str]) -> str:
    value = request.GET.get(name, "")
    if value and value not in choices:
        raise Http404(f'"{name}" must be one of: {", ".join(choices)}.')
    return value


def _page(request: HttpRequest) -> int:
    text = request.GET.get("page", "1")
    return max(int(text), 1) if text.isdecimal() and len(text) < 7 else 1
