"""What a player does at a night: joining, stepping out, and entering a score."""

from contextlib import suppress
from functools import partial

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.accounts import names as player_names
from games.accounts.guests import player_for
from games.accounts.models import LONGEST_NAME, Player
from games.clubs import forms, joining, names, scorecards, wording
from games.clubs.models import Night, NightTable
from games.clubs.nights import people, scores, signing_up
from games.clubs.nights.board import Board, changing, still_on
from games.clubs.roles import Right
from games.clubs.views import access, sign_ups
from games.clubs.views import night as pages
from games.engine.cards import listed
from games.history.models import MatchResult
from games.web.refusals import wants_json
from games.web.refused import Refused

MARK = " (guest)"


def join(request: HttpRequest, night: Night) -> HttpResponse | None:
    typed = request.POST.get("name", "").strip()
    usual = str(request.user) if request.user.pk else player_names.pleasant_name()
    same = {"true": True, "false": False}.get(request.POST.get("same", ""))
    if not (typed or request.user.pk):
        # A name that the site made up is nobody else's, and is numbered if it is taken.
        same = False
    try:
        name, entry = names.living(typed or usual), sign_ups.entry(request, night)
        joining.join(night, request.user.pk, name, partial(_sign_in, request), same, entry)
    except joining.NameTaken as taken:
        if wants_json(request):
            raise
        response = pages.page(request, access.night(request, night.code), taken=taken)
        response.status_code = 400
        return response
    return None


def _sign_in(request: HttpRequest, name: str, on_the_list: bool) -> Player:
    """A name on the organiser's list is never refused, though a table may show it marked."""
    if not on_the_list:
        return player_for(request, name)
    player = player_for(request)
    spellings = (name[:LONGEST_NAME], name[: LONGEST_NAME - len(MARK)] + MARK)
    for spelling in spellings if player.is_guest else ():
        with suppress(ValidationError):
            player_names.rename(player, spelling)
            break
    return player


def presence(request: HttpRequest, night: Night) -> None:
    """`here` or `away` is the person: yourself, unless you are an organiser."""
    here = forms.number(request.POST, "here")
    with changing(night):
        still_on(night)
        board = Board.read(night)
        one = board.person(here or forms.number(request.POST, "away"))
        access.check(request, Right.MARK_AWAY, one)
        if here and names.is_erased(one.name):
            raise Refused("A former player cannot be drawn. Give them a name first.")
        if here and not access.may(request, Right.RUN_NIGHT, night):
            signing_up.check_may_come(one)
        people.set_present(one, bool(here))
    if not here and (seated := [later for later in board.ahead if board.table_of(one.pk, later)]):
        rounds = listed([str(later).lower() for later in seated])
        messages.info(request, f"{one} is out of {rounds}, so some seats there have changed.")


def not_me(request: HttpRequest, night: Night) -> None:
    joining.not_me(night, request.user.pk or 0)


def correct_name(request: HttpRequest, night: Night) -> HttpResponse | None:
    name = names.living(request.POST.get("name", ""))
    if joining.correct_name(night, request.user.pk or 0, name, partial(_sign_in, request)):
        return None
    return join(request, night)


def _table(request: HttpRequest, night: Night) -> tuple[Board, NightTable, bool]:
    data = request.POST if request.method == "POST" else request.GET
    board, organiser = Board.read(night), access.may(request, Right.RUN_NIGHT, night)
    table = scores.table_at(board, forms.number(data, "round"), forms.number(data, "table"))
    access.check(request, Right.SEND_SCORE, table)
    if night.online or night.over:
        access.check(request, Right.RUN_NIGHT, night)
    if table in pages.held_scores(request, board):
        raise Refused("You are still playing these deals. Change that score afterwards.")
    return board, table, organiser


def score_page(request: HttpRequest, night: Night, doubt: str = "") -> HttpResponse:
    board, table, organiser = _table(request, night)
    card = wording.card(board, table)
    context = {
        "night": night,
        "card": card,
        "so_far": _so_far(card),
        "organiser": organiser,
        "doubt": doubt,
        "entries": pages.entries(board, round=table.round.number, table=table.number),
    }
    return render(request, "clubs/score.html", context)


def _so_far(card: wording.TableCard) -> list[tuple[wording.Side, int]]:
    """At a duplicate table that has no score yet, since nobody can watch it to find out."""
    table = card.table
    if table.scores or not table.round.duplicate:
        return []
    result = MatchResult.objects.filter(table=table.table_id).first()
    return [(side, result.scores[side.seats[0]] if result else 0) for side in card.sides]


def score(request: HttpRequest, night: Night) -> HttpResponse | None:
    board, table, organiser = _table(request, night)
    assert isinstance(request.user, Player)
    if request.POST.get("seats", str(table.seats)) != str(table.seats):
        raise Refused("The seating has changed since you opened this. Check the names.")
    try:
        entered, loners = _sent(request, board, table, organiser)
    except scorecards.Unlikely as doubt:
        if wants_json(request):
            raise
        response = score_page(request, night, str(doubt))
        response.status_code = 400
        return response
    # A score that waited for a signal does not overrule one that came in meanwhile.
    overtaken = "late" in request.POST and request.POST.get("was") != str(table.scores)
    scores.enter(night, table, entered, loners, request.user, organiser=organiser and not overtaken)
    if organiser and "late" not in request.POST:
        messages.success(request, f"{table.round}, table {table.number}: saved.")
    return None


def _sent(
    request: HttpRequest, board: Board, table: NightTable, organiser: bool
) -> tuple[list[int] | None, list[int] | None]:
    if organiser and "clear" in request.POST:
        return None, None
    if organiser and (number := forms.number(request.POST, "entry")):
        entry = scores.put_forward(board.night, table, number)
        return entry.scores, entry.loners or (table.loners and [0] * len(table.seats))
    return forms.scores(board.night, table, [*map(board.name, table.seats)], request.POST)
