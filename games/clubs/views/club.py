"""A club's page with its season, its settings, and its next night."""

from collections import Counter
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.db.models import Count, Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.accounts import limits as rates
from games.accounts.models import Player
from games.clubs import exports, forms, limits, roster, ties, wording
from games.clubs.models import Club, Entrant, Night, Season, TieRequest
from games.clubs.nights import opening
from games.clubs.nights.rounds import DOUBLE_TAP
from games.clubs.roles import Right
from games.clubs.views import access
from games.engine.game import Game
from games.tables.forms import cleaned
from games.web.refused import Refused


def start(request: HttpRequest, game: Game) -> HttpResponse:
    owner = access.account(request, "A club belongs to an account.")
    form = forms.NightForm(game, request.POST)
    name = cleaned(form)["title"] or f"{game.name} club"
    return redirect(roster.start_club(owner, name, **form.house_rules()))


def page(request: HttpRequest, season: Season) -> HttpResponse:
    club = season.club
    members = list(club.members.values_list("pk", "name", "player"))
    names = {number: name for number, name, _ in members}
    played = Count("entrants", filter=Q(entrants__total__isnull=False))
    nights = list(season.nights.annotate(played=played).order_by(*Night.latest_first()))
    tonight = Night.objects.filter(season__club=club, over=False).order_by("date", "pk")
    yesterday, me = timezone.localdate() - timedelta(days=1), request.user.pk
    still_on = list(tonight.filter(date__gte=yesterday))
    context = {
        "club": club,
        "season": season,
        "seasons": club.seasons.order_by("-pk"),
        "owner": access.may(request, Right.RUN_CLUB, club),
        "rows": [(row, names.get(row.person)) for row in roster.season_table(season)],
        "counts": wording.season_counts(season),
        "rules": wording.rules(club),
        "nights": nights,
        "on_now": [night for night in still_on if not night.is_to_come],
        "to_come": [night for night in still_on if night.is_to_come],
        "members": len(members),
        "players": {player: name for _, name, player in members if player},
        "me": next((number for number, _, player in members if me and player == me), None),
    }
    if context["owner"]:
        context |= _asked(club)
    return render(request, "clubs/club.html", context)


def _asked(club: Club) -> dict[str, Any]:
    """One yes will do for all the phones that played under a name that nobody else wants."""
    asked = TieRequest.objects.filter(member__club=club).select_related("member", "player")
    played = Entrant.objects.filter(member=OuterRef("member"), player=OuterRef("player"))
    rows = list(asked.annotate(played=Exists(played)).order_by("member__key", "pk"))
    rivals = Counter(one.member_id for one in rows)
    plain = [
        one
        for one in rows
        if one.played and rivals[one.member_id] == 1 and not one.member.player_id
    ]
    return {"asked": rows, "plain": plain}


def answer_ties(request: HttpRequest, season: Season) -> None:
    yes = [one for value in request.POST.getlist("yes") for one in value.split(",")]
    ties.answer(season.club, forms.ids(yes), forms.ids(request.POST.getlist("no")))


def next_night_page(request: HttpRequest, club: Club) -> HttpResponse:
    last = Night.objects.filter(season__club=club, entrants__total__isnull=False)
    last_night = last.order_by(*Night.latest_first()).first()
    context = {
        "club": club,
        "members": club.members.filter(active=True).order_by("key").values_list("pk", "name"),
        "last_time": {*last_night.entrants.values_list("member", flat=True)} if last_night else (),
        "ticked": {*forms.ids(request.POST.getlist("came"))},
    }
    return render(request, "clubs/next_night.html", context)


def open_next_night(request: HttpRequest, club: Club) -> HttpResponse:
    fields = {"title": club.name} | forms.NextNightForm(request.POST).night()
    rates.check(limits.NIGHTS, request.user.pk)
    with roster.changing(club):
        ticked = club.members.filter(pk__in=forms.ids(request.POST.getlist("came")))
        came = [one for one in ticked.order_by("key") if not one.erased]
        just_now = {"updated_at__gt": timezone.now() - DOUBLE_TAP, "version": 0}
        same = Night.objects.filter(season__club=club, **just_now, **fields).first()
        return redirect(same or opening.open_for_club(club, came, **fields))


def settings_page(request: HttpRequest, club: Club) -> HttpResponse:
    accounts = club.members.filter(player__is_guest=False, player__is_active=True)
    accounts = accounts.select_related("player")
    context = {"club": club, "accounts": accounts.exclude(player=club.owner).order_by("key")}
    return render(request, "clubs/club_settings.html", context)


def save_settings(request: HttpRequest, club: Club) -> None:
    form = forms.NightForm(club.rules, request.POST)
    values = cleaned(form)
    Club.objects.filter(pk=club.pk).update(
        name=values["title"] or club.name, notes=values["notes"], **form.house_rules()
    )
    messages.success(request, "Saved, from the next night on.")


def hand_over(request: HttpRequest, club: Club) -> None:
    members = club.members.filter(pk=forms.number(request.POST, "member") or 0)
    heir = Player.objects.filter(memberships__in=members, is_guest=False, is_active=True).first()
    if heir is None:
        raise Refused("Choose a member who has tied their name to an account.", "invalid")
    roster.hand_over(club, heir)
    messages.success(request, f"{heir} now runs {club}.")


def delete(request: HttpRequest, club: Club) -> HttpResponse:
    roster.delete_club(club)
    messages.success(request, f"{club} has been deleted.")
    return redirect("clubs:front")


def season_page(request: HttpRequest, season: Season) -> HttpResponse:
    return render(request, "clubs/season_settings.html", {"club": season.club, "season": season})


def save_season(request: HttpRequest, season: Season) -> HttpResponse | None:
    values = cleaned(forms.SeasonForm(request.POST))
    if "new" in request.POST:
        name = values["title"] or f"Season {season.club.seasons.count() + 1}"
        return redirect(roster.start_season(season.club, name))
    season.name, season.counting = values["title"] or season.name, values["counting"]
    season.number = values["number"] or 1
    season.save(update_fields=["name", "counting", "number"])
    return None


def season_csv(request: HttpRequest, season: Season) -> HttpResponse:
    return access.csv_file(exports.season_csv(season), f"{season.club} {season}")
