"""Bringing a spreadsheet in: showing what it says, storing it, and undoing that."""

import base64
import hashlib
import zlib
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone

from games.accounts import limits as rates
from games.clubs import forms, limits, names
from games.clubs.models import Season
from games.clubs.sheets import cells, columns, planning, reading, storing
from games.clubs.sheets.columns import Layout, Role
from games.clubs.sheets.contents import Sheet
from games.clubs.sheets.dates import EARLIER
from games.clubs.sheets.planning import Plan
from games.engine.result import counted
from games.web.refusals import wants_json
from games.web.refused import Refused

ROLES = {
    Role.NAME: "Names",
    Role.SURNAME: "Surnames",
    Role.NIGHT: "One night’s scores",
    Role.POINTS: "Scores that add up to a night",
    Role.LONERS: "Loners",
    Role.PERSON: "One person’s scores",
    Role.DATE: "Each row’s date or week",
    Role.SESSION: "Each row’s session",
    Role.ROUND: "Each row’s round",
    Role.TOTAL: "Your own total, as a check",
    Role.UNUSED: "Not used",
}
# What the organiser may say about a sheet, beside `column-1` and so on.
CHOICES = ("sheet", "first", "zeros", "date", "whole", "extra")
PREVIEW_PEOPLE = 100
PREVIEW_NIGHTS = 60
PREVIEW_COLUMNS = 500


def page(request: HttpRequest, season: Season) -> HttpResponse:
    context = {"club": season.club, "season": season, "imports": storing.imports_of(season)}
    return render(request, "clubs/import.html", context)


def undo(request: HttpRequest, season: Season) -> HttpResponse:
    # After a second tap it is gone already.
    if stored := season.imports.filter(pk=forms.number(request.POST, "import") or 0).first():
        storing.undo(stored)
        messages.success(request, f"Undone: {stored}.")
    return redirect(season)


def bring_in(request: HttpRequest, season: Season) -> HttpResponse:
    """Shows what it understood. The file goes round with the page, until `store` is pressed."""
    rates.check(limits.IMPORTS, request.user.pk)
    said = request.POST
    data, name = _file(request)
    grid = cells.read(data, said.get("sheet", ""))
    layout = columns.guess(grid.rows)
    if said.get("columns_of", grid.name) == grid.name:
        layout = _as_chosen(layout, said)
    sheet = reading.read(grid, layout, _answers(said, season))
    plan = planning.plan(season, sheet, whole="whole" in said, extra="extra" in said)
    if plan.left_out:
        nights = ", ".join(map(str, plan.left_out[:10]))
        sheet.doubts.append(f"Left out, since this site has its own scores for it: {nights}.")
    questions = _questions(sheet, said)
    shown = [grid.name, [one.role for one in layout.columns], plan.left_out, len(plan.going)]
    shown += [said.get(one, "") for one in CHOICES[1:]]
    digest = hashlib.sha256(repr(shown).encode()).hexdigest()
    # Doubts are settled by having seen them, with the same choices.
    reasons = [*sheet.problems, *questions, *(sheet.doubts if said.get("seen") != digest else ())]
    if "store" in said and not reasons and said.get("seen", digest) == digest:
        storing.store(season, plan, name)
        messages.success(request, _stored(plan))
        return redirect(season)
    refused = "store" in said and bool(reasons) and "seen" not in said
    if refused and wants_json(request):
        raise Refused(" ".join(reasons[:10]), "invalid")
    if "store" in said and not refused:
        messages.info(request, "That changes how it is read. Look again, and then store it.")
    context = {
        "club": season.club,
        "season": season,
        "grid": grid,
        "sheet": sheet,
        "plan": plan,
        "name": name,
        "cells": _packed(data),
        "seen": digest,
        "said": said,
        "questions": questions,
        "roles": ROLES,
        "columns": _columns(grid, layout),
        "unknown": any(one.unknown for one in layout.columns),
        "undated": "date" in said or any(when == EARLIER for when, _ in sheet.nights),
    }
    context |= _totals(sheet, plan)
    return render(request, "clubs/import_preview.html", context, status=400 if refused else 200)


def _file(request: HttpRequest) -> tuple[bytes, str]:
    def titled(name: str) -> str:
        return names.one_line(name)[: limits.LONGEST_TITLE] or "Pasted cells"

    if file := request.FILES.get("file"):
        return file.read(limits.SHEET_BYTES + 1), titled(file.name or "")
    if "cells" not in request.POST:
        return request.POST.get("text", "").encode("utf-8-sig", "replace"), titled("")
    with suppress(ValueError, zlib.error):
        packed = base64.urlsafe_b64decode(request.POST["cells"])
        data = zlib.decompressobj().decompress(packed, limits.SHEET_BYTES + 1)
        return data, titled(request.POST.get("name", ""))
    raise Refused("That preview is out of date. Choose the file again.", "invalid")


def _packed(data: bytes) -> str:
    packed = zlib.compress(data, 3)
    if len(packed) > limits.WORKBOOK_BYTES:
        raise Refused(cells.TOO_LARGE, "invalid")
    return base64.urlsafe_b64encode(packed).decode()


def _as_chosen(layout: Layout, said: QueryDict) -> Layout:
    chosen, page = [*layout.columns], "seen" in said
    for number, one in enumerate(chosen):
        role = said.get(f"column-{number + 1}") or one.role
        if role not in ROLES:
            raise Refused(f'"column-{number + 1}" is one of {", ".join(ROLES)}.', "invalid")
        # The page's form sends every column back, which is not a word on each.
        if role != one.role or (f"column-{number + 1}" in said and one.unknown and not page):
            night = one.night if role == Role.NIGHT else ""
            chosen[number] = replace(one, role=Role(role), night=night, unknown=False)
    return replace(layout, columns=chosen)


def _answers(said: QueryDict, season: Season) -> reading.Answers:
    def either(field: str, yes: str, no: str) -> bool | None:
        if (value := said.get(field, "")) not in ("", yes, no):
            raise Refused(f'"{field}" is {yes} or {no}.', "invalid")
        return value == yes if value else None

    try:
        day = date.fromisoformat(said["date"]) if said.get("date") else None  # type: ignore[arg-type]
        if day and not 1900 <= day.year <= 2100:
            raise ValueError
    except ValueError:
        raise Refused('"date" is a date, such as 2027-01-05.', "invalid") from None
    return reading.Answers(
        today=timezone.localdate(),
        day_first=either("first", "day", "month"),
        zero_is_absence=either("zeros", "absent", "score"),
        day=day,
        known={one for one in season.nights.values_list("date", flat=True) if one},
    )


def _questions(sheet: Sheet, said: QueryDict) -> list[str]:
    if sheet.unclear_date and not said.get("first"):
        return [f"“{sheet.unclear_date}” could be read two ways. Is the day first, or the month?"]
    if sheet.zeros and not said.get("zeros") and not sheet.problems:
        return [
            f"{sheet.zeros:,} of the totals are 0. Is that a score, or a night that was missed?"
        ]
    return []


def _stored(plan: Plan) -> str:
    if not (plan.changed or plan.dropped or plan.new_names):
        return "The season has all of that already. Nothing has changed."
    return f"Stored: {counted(len(plan.people), 'name')} and {counted(len(plan.nights), 'night')}."


def _columns(grid: cells.Grid, layout: Layout) -> list[dict[str, Any]]:
    if layout.ours:
        return []
    sample = list(islice(filter(any, grid.rows[layout.first_row :]), 30))
    found = [
        {
            "number": number + 1,
            "letter": columns.letter(number),
            "column": one,
            "sample": [text[:20] for row in sample if (text := columns.cell(row, number))][:3],
        }
        for number, one in enumerate(layout.columns[:PREVIEW_COLUMNS])
    ]
    return [one for one in found if one["sample"] or one["column"].heading]  # type: ignore[attr-defined]


def _totals(sheet: Sheet, plan: Plan) -> dict[str, Any]:
    """Whoever does not add up comes first, so that they are among those shown."""
    nights = [(night, results) for night, results in sheet.nights.items() if results]
    sums, differing = sheet.totals(), set(sheet.differing())
    people = sorted(sheet.people, key=lambda key: key not in differing)[:PREVIEW_PEOPLE]
    return {
        "night_count": len(nights),
        "nights": [night for night, _ in nights[:PREVIEW_NIGHTS]],
        "replaced": [one.replaces for one in plan.changed if one.replaces],
        "rows": [
            {
                "name": plan.people[plan.keys[key]],
                "new": key in plan.new_names and len(plan.new_names) < len(sheet.people),
                "sum": sums.get(key),
                "stated": sheet.stated.get(key),
                "differs": key in differing,
                "nights": [results.get(key) for _, results in nights[:PREVIEW_NIGHTS]],
            }
            for key in people
        ],
    }
