"""Sealed deals: what they prove, the check itself, and how one's cards have run."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.accounts import too_many
from games.catalog import GAMES
from games.engine import seal_check
from games.engine.errors import RulesError
from games.history.models import Tally
from games.history.replays import comparing, loading, uploading
from games.history.results import luck


def _refused(request: HttpRequest, message: str) -> HttpResponse:
    return _page(request, 400, error=message, noted=request.POST.get("seal", "").strip())


@too_many.shown_by(_refused)
@require_http_methods(["GET", "HEAD", "POST"])
def explained(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    noted = request.POST.get("seal", "").strip()
    try:
        reading, *others = uploading.read(request)
        if others:
            raise ValidationError("That file holds several records. Check one at a time.")
        checks = seal_check.check(reading.match, reading.secret, noted or reading.seal)
    except ValidationError as error:
        return _refused(request, str(error.message))
    except RulesError as error:
        return _refused(request, str(error))
    held = comparing.compare(reading, seal_check.read_secret(reading.secret), request.user.pk)
    given = held.given_deals if held else 0
    # Of given deals the secret says nothing, for them or against them.
    checks = checks[:1] if given else checks
    return _page(request, checks=checks, noted=noted, uploaded=True, held=held, given=given)


@require_safe
@never_cache
def of_match(request: HttpRequest, code: str, number: int) -> HttpResponse:
    table = loading.own_table(request, code, number)
    replay = loading.of_table(table, number, request.user.pk, names_no_card=True)
    if not replay.seal:
        raise Http404("A practice table’s deals are not sealed.")
    checks = seal_check.check(replay.match, replay.secret, replay.seal) if replay.secret else []
    given = replay.given_deals
    checks = checks[:1] if given else checks
    return _page(request, replay=replay, code=code, number=number, checks=checks, given=given)


def _page(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    totals = list(Tally.objects.filter(player=request.user.pk, split__in=luck.SPLITS))
    context["luck"] = [
        (game, sum(luck.deals_by_size(game, own).values()), luck.runs(game, own))
        for slug, game in GAMES.items()
        if (own := [one for one in totals if one.game == slug])
    ]
    context["not_checked"] = seal_check.NOT_CHECKED
    context["passed"] = all(check.passed for check in context.get("checks", []))
    return render(request, "history/seal.html", context, status=status)
