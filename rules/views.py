"""The pages that teach the games, and the page of one set of house rules."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import msgspec
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.accounts.guests import player_for
from games.catalog import games_with
from games.engine.game import Game
from games.engine.options import Options
from games.tables.forms import RulesForm, cleaned
from games.web import qr
from games.web.games import game_or_404
from games.web.refusals import as_refusal
from games.web.refused import Refused
from rules import saving
from rules.glossary import TERMS
from rules.guides import guide_if_any, guide_to


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/index.html", {"games": games_with("guide").values()})


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    only = games_with("guide").get(request.GET.get("game", ""))
    terms = [term for term in TERMS if not only or term.game in ("", only.name)]
    context = {"terms": terms, "games": games_with("guide").values(), "only": only}
    return render(request, "rules/glossary.html", context)


@require_safe
def how_to_play(request: HttpRequest, game: str) -> HttpResponse:
    """With `?fragment=1`, the article alone, for a dialog at the table."""
    page = "rules/article.html" if "fragment" in request.GET else "rules/game.html"
    return _with_rules_in_force(request, page, game_or_404(game, "guide"))


@require_safe
def sheet(request: HttpRequest, game: str) -> HttpResponse:
    return _with_rules_in_force(request, "rules/sheet.html", game_or_404(game, "guide"))


@require_safe
def learn(request: HttpRequest, game: str) -> HttpResponse:
    """As at a table, `?pace=instant` takes away the pauses."""
    taught = game_or_404(game, "guide")
    pace = "instant" if request.GET.get("pace") == "instant" else "normal"
    script = msgspec.to_builtins(guide_to(taught).lesson.script(pace))
    return render(request, "rules/learn.html", {"game": taught, "script": script})


@require_safe
@never_cache
def house(request: HttpRequest, game: str) -> HttpResponse:
    """Where a shared link to house rules leads, and where they are saved."""
    chosen, title = game_or_404(game), saving.TitleForm(request.GET)
    options = _options(chosen, request.GET)
    return _house(request, chosen, options, title.cleaned_data["title"] if title.is_valid() else "")


@require_POST
def save(request: HttpRequest, game: str) -> HttpResponse:
    chosen = game_or_404(game)
    options = _options(chosen, request.POST)
    try:
        title = cleaned(saving.TitleForm(request.POST))["title"]
        changed = saving.save(player_for(request), chosen, title, options.changed())
    except (Refused, ValidationError) as error:
        text = str(as_refusal(error))
        return _house(request, chosen, options, typed=request.POST.get("title", ""), error=text)
    done = f"“{title}” now means these rules." if changed else f"Saved as “{title}”."
    messages.success(request, f"{done} Pick them whenever you choose rules.")
    return redirect(saving.link(game, options.changed(), title))


@require_POST
def delete(request: HttpRequest, game: str) -> HttpResponse:
    """Leads to the deleted rules' page, so that a slip is undone by saving them again."""
    own, form = saving.saved_by(request.user.pk, game_or_404(game)), saving.TitleForm(request.POST)
    saved = own.filter(title=form.cleaned_data["title"]).first() if form.is_valid() else None
    if saved is None:
        return redirect("rules:house", game)
    saved.delete()
    messages.success(request, f"“{saved.title}” is deleted. To undo that, save it again below.")
    return redirect(saving.link(game, saved.options, saved.title))


def _options(game: Game, fields: Mapping[str, Any]) -> Options:
    try:
        return game.options.read(cleaned(RulesForm(game, fields))["options"])
    except Refused as error:
        anew = ("Start from the standard rules", reverse("rules:house", args=[game.slug]))
        raise Refused(
            str(error), "invalid", title="Those rules don’t add up", onward=anew
        ) from None


def _with_rules_in_force(request: HttpRequest, page: str, game: Game) -> HttpResponse:
    options = _options(game, request.GET)
    return render(request, page, _rules(game, options) | {"fragment": "fragment" in request.GET})


def _house(
    request: HttpRequest,
    game: Game,
    options: Options,
    title: str = "",
    *,
    typed: str = "",
    error: str = "",
) -> HttpResponse:
    changed, own = options.changed(), saving.saved_by(request.user.pk, game)
    context = {
        "title": title,
        "typed": typed or title,
        "error": error,
        "fields": saving.fields_of(changed),
        "query": urlencode(saving.fields_of(changed)),
        "link": qr.link_for_others(request, saving.link(game.slug, changed, title)),
        "saved": [(one, saving.link(game.slug, one.options, one.title)) for one in own],
        "is_saved": any((one.title, one.options) == (title, changed) for one in own),
    }
    status = 400 if error else 200
    return render(request, "rules/house.html", _rules(game, options) | context, status=status)


def _rules(game: Game, options: Options) -> dict[str, Any]:
    guide, in_force = guide_if_any(game), options.in_force()
    texts, explained = guide.house_rules if guide else {}, options.explained()
    house_rules = [
        {
            "name": name,
            "rule": rule,
            "text": texts.get(name, rule.about),
            "here": in_force.get(name),
            "line": explained.get(name, ""),
        }
        for name, rule in game.options.rules().items()
        # The page for the usual size is also the list of them all.
        if options.applies(name) or options.seats == game.seats
    ]
    return {
        "game": game,
        "guide": guide,
        "house_rules": house_rules,
        "in_force": [each for each in house_rules if each["here"]],
        # A sheet is written for its size, so there the size is no house rule.
        "ours": [each for each in house_rules if each["here"] and each["name"] != "seats"],
        "options": options,
        "ranks": guide and guide.ranks(options),
        "other_size": options.seats != game.seats,
    }
