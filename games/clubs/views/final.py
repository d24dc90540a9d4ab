"""Choosing and starting a final, answering for a correction to it, and a night's result."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.accounts.models import Player
from games.clubs import forms, limits
from games.clubs.draw import bracket
from games.clubs.models import Night
from games.clubs.nights import opening
from games.clubs.nights.board import Board
from games.clubs.nights.final import corrections, seeding, stages
from games.clubs.views import access
from games.clubs.views import night as pages
from games.engine.result import counted
from games.web.refused import Refused

USUAL_SIDES = 4


def page(request: HttpRequest, night: Night) -> HttpResponse:
    """Asks how many, then who goes through if some are level, and then shows who is in."""
    board = pages.shared(night).board
    if board.final:
        return redirect(night)
    data = request.POST if request.method == "POST" else request.GET
    context: dict[str, Any] = {"night": night, "board": board}
    try:
        stages.check_ready(board)
        context |= _sizes(board)
        if (count := forms.number(data, "sides", limits.PEOPLE)) or not context["sizes"]:
            context["count"] = count
            context |= _preview(board, *seeding.choose(board, count, _through(data)))
    except seeding.Undecided as tie:
        level = [(entry[0], board.side(entry)) for entry in tie.cut.level]
        context |= {"cut": tie.cut, "level": level, "through": _through(data)}
    except Refused as refusal:
        context["hindrance"] = "" if request.method == "POST" else str(refusal)
    return render(request, "clubs/final/start.html", context)


def _through(data: Any) -> list[int]:
    return forms.ids(data.getlist("through"))


def _sizes(board: Board) -> dict[str, Any]:
    night, possible = board.night, seeding.sizes(board)

    def label(count: int) -> str:
        top = f"{count} pairs" if night.fixed_partners else count * seeding.entries_a_side(board)
        first = bracket.first_stage(count) if night.has_partners else 1
        if first == 1:
            return f"Top {top}: one last table"
        byes = 2 * first - count
        return f"Top {top}: knock-out" + f", {counted(byes, 'bye')}" * bool(byes)

    usual = USUAL_SIDES if night.has_partners else night.table_size or night.rules.seats
    return {
        "sizes": [(count, label(count)) for count in possible],
        "usual": min(usual, max(possible, default=0)),
    }


def _preview(board: Board, sides: seeding.Sides, ranking: list[int]) -> dict[str, Any]:
    playing = {one for side in sides for one in side}
    entries = seeding.entries(board, ranking)
    lowest = max(ranking.index(first) for first, *_ in entries if first in playing)
    return {
        "sides": sides,
        "chosen": sorted(playing),
        "passed_over": [board.name(one) for one in ranking[:lowest] if one not in playing],
        "new_partners": seeding.entries_a_side(board) > 1,
    }


def start(request: HttpRequest, night: Night) -> None:
    count = forms.number(request.POST, "sides", limits.PEOPLE)
    stages.start(night, count, _through(request.POST), access.table_allowance(request, night))


def answer(request: HttpRequest, night: Night) -> None:
    """`follow` or `keep` is the key of the question that was shown."""
    assert isinstance(request.user, Player)
    if key := request.POST.get("keep"):
        corrections.keep(night, key)
        return
    key, asked = request.POST.get("follow", ""), corrections.pending(Board.read(night))
    if night.over and asked and asked.key == key and asked.wrong:
        opening.set_over(night, False)
    corrections.follow(night, key, request.user)


def result(request: HttpRequest, night: Night) -> HttpResponse:
    common = pages.shared(night)
    context = {"night": night, "board": common.board, "shared": common}
    return render(request, "clubs/final/result.html", context)
