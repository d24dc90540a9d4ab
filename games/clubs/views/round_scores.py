"""One screen for all of a round's scores. Each row is checked and saved by itself."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from games.accounts.models import Player
from games.clubs import forms, scorecards, wording
from games.clubs.models import Night, NightTable, Round
from games.clubs.nights import scores
from games.clubs.nights.board import Board
from games.engine.cards import listed
from games.engine.result import counted
from games.web.refusals import wants_json
from games.web.refused import Refused


@dataclass(frozen=True, slots=True)
class Row:
    # By the field's name within the row: its boxes, and what it was drawn from.
    values: dict[str, str] = field(default_factory=dict)
    # "missing", "saved", "wrong" or "doubted".
    state: str = "missing"
    words: str = "Missing"


def _round(request: HttpRequest, night: Night) -> tuple[Board, Round]:
    board = Board.read(night)
    if night.online or board.in_play is None:
        raise Refused("There are no score cards to enter at this night.")
    number = forms.number(request.GET, "round", len(board.rounds))
    return board, board.rounds[number - 1] if number else board.in_play


def _stored(card: wording.TableCard, night: Night) -> Row:
    table = card.table
    boxes = {f"score-{side.seats[0]}": side.score for side in card.sides}
    if night.loners:
        made = table.loners or [0] * len(table.seats)
        boxes |= {f"loners-{seat}": count or None for seat, count in enumerate(made)}
    values = {name: "" if one is None else str(one) for name, one in boxes.items()}
    values["was"] = _as_drawn(table, values)
    return Row(values, "saved", "Saved") if table.scores else Row(values)


def _as_drawn(table: NightTable, values: dict[str, str]) -> str:
    """Who sat there, and then what the boxes held."""
    boxes = (one.strip() for name, one in values.items() if name != "was")
    return f"{table.seats}|{','.join(boxes)}"


def page(request: HttpRequest, night: Night, refused: dict[int, Row] | None = None) -> HttpResponse:
    board, drawn = _round(request, night)
    cards = [wording.card(board, table) for table in board.tables[drawn.number]]
    rows = {one.table.number: _stored(one, night) for one in cards} | (refused or {})
    missing = [str(one.table.number) for one in cards if one.table.scores is None]
    summary = f"{len(cards) - len(missing)} of {counted(len(cards), 'table')} in."
    if missing:
        some = listed(missing if len(missing) <= 16 else [*missing[:15], "more"])
        summary += f" Missing: {some}."
    if wants_json(request):
        return JsonResponse({"summary": summary, "rows": {n: asdict(rows[n]) for n in rows}})
    context = {
        "night": night,
        "round": drawn,
        "rounds": board.rounds,
        "summary": summary,
        "rows": [_shown(one, rows[one.table.number]) for one in cards],
    }
    return render(request, "clubs/round_scores.html", context, status=400 if refused else 200)


def _shown(card: wording.TableCard, row: Row) -> dict[str, Any]:
    def side_of(side: wording.Side) -> dict[str, Any]:
        loners = [(n, card.names[n], row.values.get(f"loners-{n}")) for n in side.seats]
        seat = side.seats[0]
        return {"name": side, "seat": seat, "score": row.values[f"score-{seat}"], "loners": loners}

    return {"table": card.table, "row": row, "sides": [*map(side_of, card.sides)]}


def save(request: HttpRequest, night: Night) -> HttpResponse:
    board, drawn = _round(request, night)
    refused = {}
    for table in board.tables[drawn.number]:
        card = wording.card(board, table)
        if f"{table.number}-was" in request.POST and (row := _save(request, night, card)):
            refused[table.number] = row
    return page(request, night, refused) if refused or wants_json(request) else redirect(night)


def _save(request: HttpRequest, night: Night, card: wording.TableCard) -> Row | None:
    """Gives the row back if it is not taken. One that was left as it was drawn changes nothing."""
    table, stored = card.table, _stored(card, night)
    sent = {name: request.POST.get(f"{table.number}-{name}", "") for name in stored.values}
    seats, _, boxes = sent["was"].partition("|")
    typed, sure = _as_drawn(table, sent), request.POST.get(f"{table.number}-sure", "")
    if typed.endswith(f"|{boxes}") or typed == stored.values["was"]:
        return None
    if seats != str(table.seats):
        words = "The seating has changed. Check the names, and type the score again."
        return replace(stored, state="wrong", words=words)
    assert isinstance(request.user, Player)
    try:
        entered, loners = forms.scores(night, table, card.names, sent | {"sure": sure})
        if table.scores and sent["was"] != stored.values["was"] and not sure:
            theirs = ", ".join(str(side.score) for side in card.sides)
            return Row(sent, "doubted", f"Someone has just entered {theirs} for this table.")
        scores.enter(night, table, entered, loners, request.user, organiser=True)
    except scorecards.Unlikely as doubt:
        return Row(sent, "doubted", str(doubt))
    except Refused as refusal:
        return Row(sent, "wrong", str(refusal))
    return None
