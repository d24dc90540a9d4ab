"""A night that is planned ahead: what its page says, the organisers' list, the calendar file."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from icalendar import Event

from games.clubs import forms, names
from games.clubs.models import Contact, Entrant, Night, SignUp
from games.clubs.nights import contacts, people, signing_up, waiting_list
from games.clubs.nights.board import Board, changing, still_on
from games.clubs.roles import Right
from games.clubs.views import access
from games.history.spreadsheet import csv_text
from games.web import calendars, qr
from games.web.refused import Refused


@dataclass(frozen=True, slots=True)
class Lists:
    # By name, but for the waiting list.
    placed: list[Entrant]
    waiting: list[Entrant]
    withdrawn: list[Entrant]
    without_partner: list[Entrant]
    here: int
    expected: int
    full: bool


def lists(night: Night, by_name: list[Entrant]) -> Lists:
    placed = [one for one in by_name if one.has_a_place]
    waiting = [one for one in by_name if one.status == SignUp.WAITING]
    absent = {one.pk for one in by_name if not one.present}
    return Lists(
        placed=placed,
        waiting=sorted(waiting, key=lambda one: (one.signed_at, one.pk)),
        withdrawn=[one for one in by_name if one.status == SignUp.WITHDRAWN],
        without_partner=[one for one in placed if one.present and one.partner_id in absent],
        here=sum(one.present for one in placed),
        expected=sum(one.status == SignUp.SIGNED_UP for one in placed),
        full=night.most is not None and len(placed) >= night.most,
    )


def mine(board: Board, everyone: Lists, me: Entrant) -> dict[str, Any]:
    return {
        "my_turn_in_line": everyone.waiting.index(me) + 1 if me in everyone.waiting else None,
        "place_topic": waiting_list.topic(board.night),
        "speaks_for_partner": signing_up.speaks_for(board.people.get(me.partner_id or 0)),
        "my_contact": Contact.objects.filter(entrant=me).values("given_by").first(),
    }


def entry(request: HttpRequest, night: Night) -> signing_up.Entry:
    if not night.sign_up:
        return signing_up.Entry()
    partner = request.POST.get("partner", "").strip()
    return signing_up.Entry(
        partner=partner and names.living(partner),
        contact=contacts.typed(request.POST.get("contact", "")),
        later="later" in request.POST,
    )


def withdraw(request: HttpRequest, night: Night) -> None:
    one = Board.read(night).person(forms.number(request.POST, "person"))
    access.check(request, Right.MARK_AWAY, one)
    if not night.sign_up:
        raise Refused("This night has no sign-up to withdraw from.")
    signing_up.withdraw(night, one.pk, both="both" in request.POST)


def give_contact(request: HttpRequest, night: Night) -> HttpResponse | None:
    text = contacts.typed(request.POST.get("contact", ""))
    with changing(night):
        one = Board.read(night).person(forms.number(request.POST, "person"))
        access.check(request, Right.MARK_AWAY, one)
        if not night.asks_contact:
            raise Refused("This night does not ask for a way to reach people.")
        organiser = access.may(request, Right.RUN_NIGHT, night)
        contacts.give(one, text, None if organiser else one.player)
    messages.success(request, "Saved." if text else "Deleted.")
    return None if one.player_id == request.user.pk else redirect("clubs:sign_ups", night.code)


def _everyone(night: Night) -> tuple[Board, Lists]:
    board = Board.read(night)
    return board, lists(night, sorted(board.people.values(), key=lambda one: one.key))


def page(request: HttpRequest, night: Night) -> HttpResponse:
    if request.GET.get("since") == night.edition:
        return HttpResponse(status=204)
    board, everyone = _everyone(night)
    reach = contacts.of(night)

    def rows(some: list[Entrant]) -> list[tuple[Entrant, Entrant | None, str]]:
        return [(one, board.people.get(one.partner_id or 0), reach.get(one.pk, "")) for one in some]

    context = {
        "night": night,
        "lists": everyone,
        "paid": sum(one.paid for one in everyone.placed),
        "groups": [
            ("With a place" if night.sign_up else "Everyone", rows(everyone.placed)),
            ("Waiting list", rows(everyone.waiting)),
            ("Withdrawn", rows(everyone.withdrawn)),
        ],
    }
    return render(request, "clubs/sign_up/list.html", context)


def act(request: HttpRequest, night: Night) -> HttpResponse:
    """The field's name says what is done, and its value to whom."""
    what = next((one for one in ("paid", "unpaid", "here", "place") if one in request.POST), "paid")
    with changing(night):
        one = Board.read(night).person(forms.number(request.POST, what))
        if what in ("paid", "unpaid"):
            night.entrants.filter(pk=one.pk).update(paid=what == "paid")
        else:
            still_on(night)
            names.living(one.name)
            signing_up.give_a_place(one, is_here=what == "here")
            if what == "here":
                people.set_present(one, True)
    return redirect("clubs:sign_ups", night.code)


def as_csv(request: HttpRequest, night: Night) -> HttpResponse:
    (board, everyone), reach = _everyone(night), contacts.of(night)
    rows = (
        [
            one.name,
            one.partner_id and board.name(one.partner_id),
            one.get_status_display() if one.status else "Here" if one.present else "Away",
            "yes" if one.paid else "no",
            reach.get(one.pk),
        ]
        for one in (*everyone.placed, *everyone.waiting, *everyone.withdrawn)
    )
    text = csv_text(["Name", "Partner", "Status", "Paid", "Contact"], rows)
    return access.csv_file(text, f"{night} sign-ups")


def calendar(request: HttpRequest, night: Night) -> HttpResponse:
    if night.date is None:
        raise Refused("This night has no date.", "missing")
    link, event = qr.link_for_others(request, night.get_absolute_url()), Event()
    event.add("uid", f"night-{night.code}@cardsite")
    event.add("sequence", night.version)
    event.add("summary", night.title)
    event.add("description", f"{night.notes}\n\n{link}".strip())
    event.add("url", link)
    if night.venue:
        event.add("location", night.venue)
    start = night.starts_at
    event.add("dtstart", start or night.date)
    event.add("dtend", start + calendars.AN_EVENING if start else night.date + timedelta(days=1))
    return calendars.download(event, night.date, night.game)
