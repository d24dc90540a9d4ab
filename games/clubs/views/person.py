"""An organiser's page for one person at a night."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.clubs import forms, limits, roster, ties, wording
from games.clubs.models import Entrant, Member
from games.clubs.nights import contacts, partners, people, rounds
from games.clubs.nights.board import Board, changing, still_on
from games.clubs.roles import Right
from games.clubs.sheets import values
from games.clubs.views import access
from games.web.refused import Refused


def page(request: HttpRequest, one: Entrant) -> HttpResponse:
    night = one.night
    board = Board.read(night)
    current = board.round_for(one.pk)
    table = board.table_of(one.pk, current)
    seated = {seat: t for t in board.tables[current.number] for seat in t.seats} if current else {}
    others = [
        (other, seated.get(other.pk))
        for other in sorted(board.people.values(), key=lambda other: other.key)
        if other != one
    ]
    unplayed = bool(current and board.unscored and not (table and table.scores))
    context = {
        "night": night,
        "one": one,
        "round": current,
        "table": table,
        "company": table and wording.company(board, table, one.pk),
        "place": rounds.place_of(board, one.pk),
        "others": [other for other, _ in others],
        "swaps": [
            (other, theirs)
            for other, theirs in (others if unplayed and not board.final else [])
            if (theirs.scores is None if theirs else table and other.present)
        ],
        "unseated": [other for other, theirs in others if not theirs],
        "bots_seat": not table and rounds.with_a_bot(board),
        "tables": range(1, max(len(board.turnout.people_at_tables()), one.kept_at or 1) + 1),
        "may_rename": not one.member_id or access.may(request, Right.EDIT_ROSTER, one),
        "contact": contacts.of(night).get(one.pk, ""),
        "drawn": board.was_drawn(one.pk),
    }
    return render(request, "clubs/person.html", context)


def act(request: HttpRequest, one: Entrant) -> HttpResponse:
    night, data = one.night, request.POST
    other = forms.number(data, "other")
    match data.get("do"):
        case "swap":
            rounds.swap(night, one.pk, other, data.get("place"))
        case "substitute":
            rounds.substitute(night, one.pk, other, data.get("name", ""))
        case "seat":
            rounds.seat_latecomer(night, one.pk)
        case "rename" if one.member:
            access.check(request, Right.EDIT_ROSTER, one)
            roster.rename(one.member, data.get("name", ""))
        case "merge" if one.member:
            access.check(request, Right.EDIT_ROSTER, one)
            # After a second tap the other is gone already.
            if gone := Member.objects.filter(entries__night=night, entries=other or 0).first():
                roster.merge(one.member, gone)
        case what:
            with changing(night):
                _change(Board.read(night), one.pk, what, request)
    return redirect(night)


def _change(board: Board, number: int, what: str | None, request: HttpRequest) -> None:
    one, data = board.person(number), request.POST
    other = forms.number(data, "other")
    as_usual = access.may(request, Right.EDIT_ROSTER, one)
    if what in ("keep", "partner", "untie"):
        still_on(board.night)
    match what:
        case "keep":
            people.keep_at(one, forms.number(data, "table", limits.PEOPLE), as_usual=as_usual)
        case "partner":
            partners.set_partners(one, board.person(other) if other else None, as_usual=as_usual)
        case "rename":
            people.rename(one, data.get("name", ""))
        case "untie":
            ties.disown(one, for_good=as_usual)
        case "merge":
            people.merge(board, one, board.person(other))
        case "remove":
            people.remove(board, one)
        case "total" if board.night.imported:
            try:
                one.total = values.total(data.get("total", "").strip())
            except values.Unclear as unclear:
                raise Refused(str(unclear), "invalid") from None
            one.save(update_fields=["total"])
        case _:
            raise Refused('The field "do" names nothing that can be done here.', "invalid")
