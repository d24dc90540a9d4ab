"""The pages that teach the games."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.catalog import GAMES
from games.engine.game import Game
from games.tables.flow.state import Refused
from games.tables.forms import RulesForm, cleaned
from rules.glossary import TERMS
from rules.guides import guide_to


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/index.html", {"games": GAMES.values()})


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    only = GAMES.get(request.GET.get("game", ""))
    terms = [term for term in TERMS if not only or term.game in ("", only.name)]
    context = {"terms": terms, "games": GAMES.values(), "only": only}
    return render(request, "rules/glossary.html", context)


@require_safe
def how_to_play(request: HttpRequest, game: str) -> HttpResponse:
    """With `?fragment=1`, the article alone, for a dialog at the table."""
    page = "rules/article.html" if "fragment" in request.GET else "rules/game.html"
    return _with_rules_in_force(request, page, _game(game))


@require_safe
def sheet(request: HttpRequest, game: str) -> HttpResponse:
    return _with_rules_in_force(request, "rules/sheet.html", _game(game))


@require_safe
def learn(request: HttpRequest, game: str) -> HttpResponse:
    """As at a table, `?pace=instant` takes away the pauses."""
    taught = _game(game)
    pace = "instant" if request.GET.get("pace") == "instant" else "normal"
    script = msgspec.to_builtins(guide_to(taught).lesson.script(pace))
    return render(request, "rules/learn.html", {"game": taught, "script": script})


def _game(slug: str) -> Game:
    if slug not in GAMES:
        raise Http404
    return GAMES[slug]


def _with_rules_in_force(request: HttpRequest, page: str, game: Game) -> HttpResponse:
    rules, guide = game.options.rules(), guide_to(game)
    try:
        options = game.options.read(cleaned(RulesForm(game, request.GET))["options"])
    except Refused as error:
        context = {"title": "Those rules don’t add up", "message": str(error)}
        return render(request, "notice.html", context, status=400)
    in_force = options.in_force()
    house_rules = [
        {"name": name, "rule": rule, "text": guide.house_rules[name], "here": in_force.get(name)}
        for name, rule in rules.items()
    ]
    return render(
        request,
        page,
        {
            "game": game,
            "guide": guide,
            "house_rules": house_rules,
            "in_force": [each for each in house_rules if each["here"]],
            "options": options,
            "fragment": "fragment" in request.GET,
        },
    )
