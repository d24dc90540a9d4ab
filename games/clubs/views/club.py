"""A club's page with its season, its settings, and its next night."""

from datetime import timedelta

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.accounts import limits as rates
from games.accounts.models import Player
from games.clubs import exports, forms, limits, roster, wording
from games.clubs.models import Club, Night, Season
from games.clubs.nights import opening
from games.clubs.nights.rounds import DOUBLE_TAP
from games.clubs.views import access
from games.engine.game import Game
from games.tables.forms import cleaned
from games.web.refused import Refused


def start(request: HttpRequest, game: Game) -> HttpResponse:
    owner = access.account(request, "A club belongs to an account.")
    form = forms.NightForm(game, request.POST)
    name = cleaned(form)["title"] or f"{owner}’s {game.name} club"
    return redirect(roster.start_club(owner, name, **form.house_rules()))


def page(request: HttpRequest, season: Season) -> HttpResponse:
    club = season.club
    members = list(club.members.values_list("pk", "name", "player"))
    names = {number: name for number, name, _ in members}
    played = Count("entrants", filter=Q(entrants__total__isnull=False))
    nights = list(season.nights.annotate(played=played).order_by("-date", "-pk"))
    yesterday, me = timezone.localdate() - timedelta(days=1), request.user.pk
    context = {
        "club": club,
        "season": season,
        "seasons": club.seasons.order_by("-pk"),
        "owner": access.owns(request, club),
        "rows": [(row, names.get(row.person)) for row in roster.season_table(season)],
        "counts": wording.season_counts(season),
        "rules": wording.rules(club),
        "nights": nights,
        "on_now": [night for night in nights if not night.over and night.date >= yesterday][::-1],
        "members": len(members),
        "players": {player: name for _, name, player in members if player},
        "me": next((number for number, _, player in members if me and player == me), None),
    }
    return render(request, "clubs/club.html", context)


def next_night_page(request: HttpRequest, club: Club) -> HttpResponse:
    last = Night.objects.filter(season__club=club, entrants__total__isnull=False)
    last_night = last.order_by("-date", "-pk").first()
    context = {
        "club": club,
        "members": club.members.filter(active=True).order_by("key").values_list("pk", "name"),
        "last_time": {*last_night.entrants.values_list("member", flat=True)} if last_night else (),
        "ticked": {*_ticked(request)},
    }
    return render(request, "clubs/next_night.html", context)


def _ticked(request: HttpRequest) -> list[int]:
    return [int(one) for one in request.POST.getlist("came") if one.isdecimal() and len(one) < 18]


def open_next_night(request: HttpRequest, club: Club) -> HttpResponse:
    given = {name: one for name, one in cleaned(forms.NextNightForm(request.POST)).items() if one}
    fields = {"title": club.name} | given
    rates.check(limits.NIGHTS, request.user.pk)
    came = list(club.members.filter(pk__in=_ticked(request)).order_by("key"))
    with roster.changing(club):
        just_now = {"updated_at__gt": timezone.now() - DOUBLE_TAP, "version": 0}
        same = Night.objects.filter(season__club=club, **just_now, **fields).first()
        return redirect(same or opening.open_for_club(club, came, **fields))


def settings_page(request: HttpRequest, club: Club) -> HttpResponse:
    accounts = club.members.filter(player__is_guest=False, player__is_active=True)
    accounts = accounts.select_related("player")
    context = {"club": club, "accounts": accounts.exclude(player=club.owner).order_by("key")}
    return render(request, "clubs/club_settings.html", context)


def save_settings(request: HttpRequest, club: Club) -> None:
    form = forms.ClubForm(club.rules, request.POST)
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
    Club.objects.filter(pk=club.pk).update(owner=heir)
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
