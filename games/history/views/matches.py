"""One match: its page, its files, and its score sheet at the live table."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.cards import listed
from games.engine.errors import RulesError
from games.engine.result import is_tie
from games.history.charts import Chart, line_chart
from games.history.evenings.sheet import Books
from games.history.models import PlayerResult
from games.history.replays import downloads, loading, sheet
from games.history.replays.replay import Replay
from games.history.results.rivalry import rivalry
from games.records import story
from games.web.attachments import CSV, attachment


@require_safe
@never_cache
def match(request: HttpRequest, code: str, number: int) -> HttpResponse:
    table = loading.own_table(request, code, number)
    # Read first, so that it is ahead of the log only if the log is damaged.
    result = table.results.filter(number=number).first()
    replay = loading.of_table(table, number, request.user.pk, names_no_card=True)
    damaged = result if result and result.hands > len(replay.hands) else None
    final = damaged or replay.match
    standing = story.by_side(replay.game, replay.names, final.scores)
    books = Books(table)
    context = _sheet(books, number, replay) | {
        "evening": books.of_match(result) if result and result.hands else None,
        "tie": is_tie(final.winners, final.scores),
        "chart": _chart(replay) if replay.hands else None,
        "winners": listed([replay.names[seat] for seat in final.winners]),
        "standing": sorted(standing, key=lambda side: -side[1]),
        "rules": replay.match.options.in_force().values(),
        "formats": downloads.formats(replay.game).items(),
        "refused": downloads.refusals(replay),
        "result": result,
        "damaged": damaged,
        "over": table.match_is_over(number),
    }
    return render(request, "history/match.html", context)


@require_safe
@never_cache
def sheet_at_table(request: HttpRequest, code: str) -> HttpResponse:
    table = loading.own_table(request, code)
    replay = loading.of_table(table, table.matches, request.user.pk, names_no_card=True)
    books = Books(table)
    context = _sheet(books, table.matches, replay) | {"evening": books.latest()}
    return render(request, "history/sheet_at_table.html", context)


@require_safe
@never_cache
def rivalry_json(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """The visitor's record in this match's company. It is null if they were not dealt in."""
    table = loading.own_table(request, code, number)
    own = PlayerResult.objects.filter(
        result__table=table, result__number=number, player=request.user.pk
    ).first()
    found = own and rivalry(own)
    return JsonResponse({"record": str(found) if found and found.matches else None})


@require_safe
@never_cache
def download(request: HttpRequest, code: str, number: int, suffix: str) -> HttpResponse:
    replay = loading.find(request, code, number)
    if suffix not in downloads.formats(replay.game):
        raise Http404(f"A {replay.game.name} {replay.game.match_word} has no such file.")
    try:
        text = downloads.match_file(replay, suffix)
    except RulesError as error:
        return HttpResponse(str(error), "text/plain; charset=utf-8", status=400)
    name = f"{replay.game.slug}-{code[:6]}-{number}.{suffix}"
    return attachment(text, CSV if suffix == "csv" else "application/json", name)


def _sheet(books: Books, number: int, replay: Replay) -> dict[str, Any]:
    rows, game = sheet.rows(replay), replay.game
    return {
        "table": books.table,
        "number": number,
        "game": game,
        "replay": replay,
        "rows": rows,
        "books": books,
    }


def _chart(replay: Replay) -> Chart:
    game, totals = replay.game, replay.totals()
    series = [
        (side, [(hand, scores[team[0]]) for hand, scores in enumerate(totals)])
        for side, team in zip(story.sides(game, replay.names), game.teams, strict=True)
    ]
    title = f"{game.score_word.capitalize()}s, hand by hand"
    return line_chart(title, series, ("Start", f"Hand {len(replay.hands)}"))
