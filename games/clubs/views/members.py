"""A club's roster, each member's page, and bringing a spreadsheet in."""

from typing import Any

from django.contrib import messages
from django.core import signing
from django.db.models import Count, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.accounts import limits as rates
from games.clubs import exports, forms, limits, members, names, roster, ties
from games.clubs.models import Club, Entrant, Member, Season
from games.clubs.roles import Right
from games.clubs.sheets import cells, reading, storing
from games.clubs.views import access
from games.engine.result import counted
from games.web.refused import Refused

SALT = "clubs.spreadsheet"
PREVIEW_PEOPLE = 100
PREVIEW_PROBLEMS = 100
RIGHT_TO = {"tie": Right.TAKE_PART, "unask": Right.TAKE_PART, "untie": Right.UNTIE_NAME}


def roster_page(request: HttpRequest, club: Club) -> HttpResponse:
    nights = Count("entries", filter=Q(entries__total__isnull=False))
    listed = club.members.annotate(nights=nights).order_by("-active", "key")
    context = {
        "club": club,
        "owner": access.may(request, Right.EDIT_ROSTER, club),
        "season": club.current_season(),
        "members": listed.values_list("pk", "name", "active", "nights"),
    }
    return render(request, "clubs/roster.html", context)


def add(request: HttpRequest, club: Club) -> HttpResponse:
    wanted = [name for (name,) in names.pasted(request.POST.get("names", ""), limits.ROSTER)]
    with roster.changing(club):
        enrolled = [one.pk for one in members.enrol(club, wanted) if not one.active]
        club.members.filter(pk__in=enrolled).update(active=True)
    return redirect("clubs:roster", club.code)


def roster_csv(request: HttpRequest, club: Club) -> HttpResponse:
    return access.csv_file(exports.roster_csv(club), f"{club} roster")


def page(request: HttpRequest, member: Member) -> HttpResponse:
    club = member.club
    ahead = Entrant.objects.filter(night=OuterRef("night"), total__gt=OuterRef("total"))
    entries = member.entries.filter(total__isnull=False).select_related("night__season")
    entries = entries.annotate(
        ahead=Subquery(ahead.values("night").annotate(count=Count("pk")).values("count"))
    )
    season, owner = club.current_season(), access.may(request, Right.EDIT_ROSTER, club)
    table = roster.season_table(season)
    context = {
        "club": club,
        "member": member,
        "owner": owner,
        "entries": entries.order_by("-night__season", "-night__date", "-night"),
        "season": season,
        "standing": next((row for row in table if row.person == member.pk), None),
        "mine": member.player_id is not None and member.player_id == request.user.pk,
        "asked": member.tie_requests.filter(player=request.user.pk or 0).exists(),
        "earlier": member.names.exclude(key=member.key).exclude(name="").order_by("pk"),
        "others": club.members.exclude(pk=member.pk).order_by("key").values_list("pk", "name"),
    }
    return render(request, "clubs/member.html", context)


def act(request: HttpRequest, member: Member) -> HttpResponse | None:
    what, club = request.POST.get("do"), member.club
    access.check(request, RIGHT_TO.get(what or "", Right.EDIT_ROSTER), member)
    match what:
        case "tie":
            ties.ask(member, access.account(request, "A name is tied to an account."))
        case "unask":
            member.tie_requests.filter(player=request.user.pk or 0).delete()
        case "untie":
            ties.untie(member)
        case "forget":
            roster.forget_name(member, forms.number(request.POST, "name"))
        case "rename":
            roster.rename(member, request.POST.get("name", ""))
        case "merge":
            other = forms.number(request.POST, "other") or 0
            # After a second tap the other is gone already.
            if gone := club.members.filter(pk=other).first():
                roster.merge(member, gone)
        case "remove":
            roster.remove(member)
            return redirect("clubs:roster", club.code)
        case "restore":
            if member.erased:
                raise Refused("Give them a name first.")
            club.members.filter(pk=member.pk).update(active=True)
        case _:
            raise Refused('The field "do" names nothing that can be done here.', "invalid")
    return None


def import_page(request: HttpRequest, season: Season) -> HttpResponse:
    return render(request, "clubs/import.html", {"club": season.club, "season": season})


def import_sheet(request: HttpRequest, season: Season) -> HttpResponse:
    """Shows what it understood. The cells go round with the page, until `store` is pressed."""
    rates.check(limits.IMPORTS, request.user.pk)
    rows, sheet_name = _cells(request)
    order = request.POST.get("first", "")
    sheet = reading.read(rows, timezone.localdate(), {"day": True, "month": False}.get(order))
    sheet = storing.under_roster_names(season.club, sheet)
    if "store" in request.POST and not sheet.unclear_date:
        nights = counted(storing.store(season, sheet), "night")
        messages.success(request, f"Stored: {counted(len(sheet.people), 'name')} and {nights}.")
        return redirect(season)
    context = {
        "club": season.club,
        "season": season,
        "sheet": sheet,
        "sheet_name": sheet_name,
        "cells": signing.dumps([rows, sheet_name], salt=SALT, compress=True),
        "first": order,
        "problems": sheet.problems[:PREVIEW_PROBLEMS],
    }
    return render(request, "clubs/import_preview.html", context | _preview(season, sheet))


def _cells(request: HttpRequest) -> tuple[cells.Rows, str]:
    if file := request.FILES.get("file"):
        return cells.from_file(file.read(limits.SHEET_BYTES + 1))
    if "cells" not in request.POST:
        return cells.from_text(request.POST.get("text", "")), ""
    try:
        rows, sheet_name = signing.loads(request.POST["cells"], salt=SALT)
    except signing.BadSignature:
        raise Refused("That preview is out of date. Choose the file again.", "invalid") from None
    return rows, sheet_name


def _preview(season: Season, sheet: reading.Sheet) -> dict[str, Any]:
    known = set(season.club.members.values_list("key", flat=True))
    skipped = storing.played_here(season, sheet)
    nights = {night: totals for night, totals in sheet.nights.items() if night not in skipped}
    return {
        "new": len(sheet.people.keys() - known),
        "skipped": skipped,
        "nights": list(nights),
        "rows": [
            (name, key not in known, [totals.get(key) for totals in nights.values()])
            for key, name in list(sheet.people.items())[:PREVIEW_PEOPLE]
        ],
    }
