"""A club's roster and each member's page."""

from django.db.models import Count, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.clubs import exports, forms, limits, members, names, roster, ties
from games.clubs.models import Club, Entrant, Member, Night
from games.clubs.roles import Right
from games.clubs.views import access
from games.web.refused import Refused

RIGHT_TO = {"tie": Right.TAKE_PART, "unask": Right.TAKE_PART, "untie": Right.UNTIE_NAME}


def roster_page(request: HttpRequest, club: Club) -> HttpResponse:
    nights = Count(
        "entries", filter=Q(entries__total__isnull=False, entries__night__season__isnull=False)
    )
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
    entries = member.entries.filter(total__isnull=False, night__season__isnull=False)
    entries = entries.select_related("night__season").annotate(
        ahead=Subquery(ahead.values("night").annotate(count=Count("pk")).values("count"))
    )
    season, owner = club.current_season(), access.may(request, Right.EDIT_ROSTER, club)
    table = roster.season_table(season)
    context = {
        "club": club,
        "member": member,
        "owner": owner,
        "entries": entries.order_by("-night__season", *Night.latest_first("night__")),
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
