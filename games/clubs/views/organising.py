"""What an organiser does: opening a night, its rounds, its settings and its other organisers."""

from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.accounts import limits as rates
from games.accounts.guests import player_for
from games.catalog import GAMES
from games.clubs import forms, joining, limits, roster, wording
from games.clubs.models import Club, Night, Where
from games.clubs.nights import online, opening, people, rounds, signing_up
from games.clubs.nights.board import Board, changing
from games.clubs.roles import Right
from games.clubs.standings import TieBreak
from games.clubs.views import access, desk, visitor
from games.engine.cards import listed
from games.engine.game import Game
from games.web import qr
from games.web.refusals import wants_json
from games.web.refused import Refused

NIGHTS_LISTED = 10


def front(request: HttpRequest, game: Game) -> HttpResponse:
    player = request.user.pk or 0
    played = Night.objects.filter(entrants__player=player).values("pk")
    run = Night.run_by(player).values("pk")
    member_of = Club.objects.filter(members__player=player).values("pk")
    context = {
        "game": game,
        "games": GAMES.values(),
        "blank": Night(game=game.slug, options={"hands": forms.USUAL_TURNS * game.seats}),
        "nights": Night.objects.filter(Q(pk__in=played) | Q(pk__in=run)).order_by("-pk")[
            :NIGHTS_LISTED
        ],
        "clubs": Club.objects.filter(Q(owner=player) | Q(pk__in=member_of)).order_by("name"),
    }
    return render(request, "clubs/front.html", context)


def open_night(request: HttpRequest, game: Game) -> HttpResponse:
    fields = {"title": f"{game.name} night"} | forms.NightForm(game, request.POST).night()
    player = player_for(request, request.POST.get("name", ""))
    rates.check(limits.NIGHTS, player.pk)
    rates.check(limits.NIGHTS_BY_ADDRESS, rates.address(request))
    night = opening.open_night(player, **fields)
    return redirect(night)


def add(request: HttpRequest, night: Night) -> None:
    as_usual = access.may(request, Right.EDIT_ROSTER, night)
    text, later = request.POST.get("names", ""), "later" in request.POST
    if already := people.add(night, text, as_usual=as_usual, later=later):
        some = listed(already) if len(already) < 6 else f"{len(already)} of those names"
        messages.info(request, f"Already on the list: {some}. Two people? Add an initial.")


def draw(request: HttpRequest, night: Night) -> None:
    allow = access.table_allowance(request, night)
    rounds.draw_next(night, forms.number(request.POST, "round"), "ahead" in request.POST, allow)


def take_back(request: HttpRequest, night: Night) -> None:
    rounds.take_back(night, forms.number(request.POST, "round"))


def call_time(request: HttpRequest, night: Night) -> None:
    rounds.call_time(night, forms.number(request.POST, "round"))


def stand_in(request: HttpRequest, night: Night) -> None:
    board = Board.read(night)
    one = board.person(forms.number(request.POST, "person"))
    if table := board.table_of(one.pk, board.in_play):
        online.stand_in(table, one.pk)


def answer_claim(request: HttpRequest, night: Night) -> None:
    yes = forms.number(request.POST, "yes")
    person = yes or forms.number(request.POST, "no")
    for_good = access.may(request, Right.EDIT_ROSTER, night)
    joining.answer_claim(night, person, bool(yes), for_good=for_good)


def finish(request: HttpRequest, night: Night) -> HttpResponse | None:
    try:
        opening.set_over(night, "reopen" not in request.POST, anyway="anyway" in request.POST)
    except opening.Unfinished:
        if wants_json(request):
            raise
        board = Board.read(night)
        context = {
            "night": night,
            "unscored": [wording.card(board, table) for table in board.unscored],
            "disputes": desk.disputes(board),
        }
        return render(request, "clubs/ending.html", context, status=409)
    return None


def settings_page(request: HttpRequest, night: Night) -> HttpResponse:
    context: dict[str, Any] = {"night": night, "drawn": night.rounds.exists()}
    if access.may(request, Right.CONTROL_NIGHT, night):
        context |= {
            "controls": True,
            "helpers": night.helpers.exclude(pk=request.user.pk or 0),
            "invitation": qr.link_for_others(request, _invitation(night)),
            "clubs": Club.objects.filter(owner=request.user.pk or 0, game=night.game),
        }
    return render(request, "clubs/night_settings.html", context)


def save_settings(request: HttpRequest, night: Night) -> None:
    fields = forms.NightForm(night.rules, request.POST).night()
    with changing(night):
        if night.imported:
            fields = {name: fields[name] for name in ("title", "date") if name in fields}
        elif "where" not in request.POST:
            del fields["where"]
        elif fields["where"] != night.where and night.rounds.exists():
            raise Refused(
                f"This night has been drawn, so it stays {Where(night.where).label.lower()}."
            )
        if "duplicate" not in request.POST:
            fields.pop("duplicate", None)
        _keep_duplicate_playable(night, fields)
        _keep_tie_break(night, fields, sent="tie_break" in request.POST)
        signing_up.plan(night, fields)
    under_way = not night.over and night.rounds.exists()
    messages.success(request, "Saved, from the next draw on." if under_way else "Saved.")


def _keep_duplicate_playable(night: Night, fields: dict[str, Any]) -> None:
    duplicate = fields.get("duplicate", night.duplicate)
    if duplicate != night.duplicate and night.online and night.rounds.exists():
        stays = "stays" if night.duplicate else "cannot become"
        raise Refused(f"This night has been drawn, so it {stays} duplicate.")
    if duplicate and "hands" not in fields.get("options", night.options):
        raise Refused(forms.NOT_TO_A_TARGET, "invalid")


def _keep_tie_break(night: Night, fields: dict[str, Any], *, sent: bool) -> None:
    """Once there is a score, whoever chose a tie-break could see whom it favours."""
    if not sent:
        fields.pop("tie_break", None)
    tie_break = fields.get("tie_break", night.tie_break)
    if tie_break != night.tie_break and night.has_scores:
        raise Refused("Scores are in, so the tie-break stays as it was chosen.")
    if tie_break == TieBreak.LONERS:
        fields["loners"] = True


def count_for_club(request: HttpRequest, night: Night) -> HttpResponse:
    owner = access.account(request, "A club belongs to an account.")
    with changing(night):
        if night.club is None:
            chosen = owner.clubs.filter(code=request.POST.get("club", "")[:32].strip("\0"))
            club = chosen.filter(game=night.game).first()
            opening.count_for(
                night, club or roster.start_club(owner, night.title, **night.house_rules())
            )
    assert night.club
    return redirect(night.club)


def delete(request: HttpRequest, night: Night) -> HttpResponse:
    club = night.club
    opening.delete(night)
    messages.success(request, f"{night} has been deleted.")
    return redirect(club or "clubs:front")


def _invitation(night: Night) -> str:
    return reverse("clubs:invitation", args=[night.code, night.organiser_key])


def invitation_qr_code(request: HttpRequest, night: Night) -> HttpResponse:
    return qr.picture(request, _invitation(night))


def invitation_page(request: HttpRequest, night: Night) -> HttpResponse:
    if access.may(request, Right.RUN_NIGHT, night):
        return redirect(night)
    return render(request, "clubs/invitation.html", {"night": night})


def accept_invitation(request: HttpRequest, night: Night) -> None:
    if not access.may(request, Right.RUN_NIGHT, night):
        opening.add_helper(night, player_for(request, request.POST.get("name", "")))


def withdraw_invitation(request: HttpRequest, night: Night) -> None:
    opening.dismiss_helpers(night)
    messages.success(request, "The helpers are out, and the old link no longer works.")


def code_kept(request: HttpRequest, night: Night) -> None:
    request.session[visitor.CODE_KEPT] = night.pk


def way_back_page(request: HttpRequest, _: Game) -> HttpResponse:
    return render(request, "clubs/way_back.html")


def come_back(request: HttpRequest, _: Game) -> HttpResponse:
    rates.check(limits.ORGANISER_CODES, rates.address(request))
    night = opening.with_founder_code(request.POST.get("code", ""))
    opening.take_over(night, player_for(request))
    code_kept(request, night)
    messages.success(request, "You are running this night again.")
    return redirect(night)
