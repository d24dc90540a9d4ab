"""A night that is planned ahead: signing up for it, checking in on the day, and withdrawing."""

from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from games.clubs.models import Entrant, Night, SignUp
from games.clubs.nights import contacts, partners, people, waiting_list
from games.clubs.nights.board import Board, changing, still_on
from games.web.refused import Refused


@dataclass(frozen=True, slots=True)
class Entry:
    """What someone may say besides their name."""

    partner: str = ""
    contact: str = ""
    # It is the day, but they are not there yet.
    later: bool = False


def come(one: Entrant, entry: Entry) -> None:
    """Signs them up, and on the day checks them in if they have a place. Inside `changing`."""
    night, party = one.night, [one]
    if not night.sign_up:
        people.set_present(one, True)
        return
    if entry.partner:
        (partner,) = people.put_on_list(night, [entry.partner], to_come=True).values()
        partners.set_partners(one, partner, as_usual=False)
        party += [partner] if speaks_for(partner) else []
    if entry.contact:
        contacts.give(one, entry.contact, one.player)
    waiting_list.join(night, party)
    for each in party:
        each.refresh_from_db()
        if each.has_a_place and not (night.is_to_come or entry.later):
            people.set_present(each, True)


def speaks_for(partner: Entrant | None) -> bool:
    """Whether their partner may answer for them: only until they open the night themselves."""
    return partner is not None and not partner.came


def check_may_come(one: Entrant) -> None:
    """An organiser can check anyone in, at any time."""
    if not one.has_a_place:
        raise Refused("You have no place at this night yet. Ask the organiser.")
    if one.night.is_to_come:
        raise Refused("Check-in opens on the day.")


def withdraw(night: Night, number: int | None, *, both: bool) -> None:
    """Their row stays, so that an organiser can see who had paid, or undo a slip."""
    with changing(night):
        still_on(night)
        board = Board.read(night)
        one = board.person(number)
        partner = board.people.get(one.partner_id or 0)
        party = [one, partner] if both and partner and speaks_for(partner) else [one]
        for each in party:
            if board.was_drawn(each.pk):
                raise Refused(f"{each} has been drawn already, and can only be marked away.")
        if len(party) == 1 and one.status != SignUp.WITHDRAWN:
            partners.set_partners(one, None, as_usual=False)
        theirs = night.entrants.filter(pk__in=[each.pk for each in party])
        theirs.update(status=SignUp.WITHDRAWN, present=False)


def give_a_place(one: Entrant, *, is_here: bool = False) -> None:
    """An organiser's word goes past the greatest number. Inside `changing`."""
    if one.status == SignUp.WAITING and not is_here:
        waiting_list.announce(one.night, [one])
    if not one.has_a_place:
        one.status = SignUp.SIGNED_UP
        one.save(update_fields=["status"])


def plan(night: Night, fields: dict[str, Any]) -> None:
    """Inside `changing`. When a night is put off, whoever had checked in must do so again."""
    for name, value in fields.items():
        setattr(night, name, value)
    night.zone = night.zone or timezone.get_current_timezone_name()
    night.save(update_fields=[*fields, "zone"])
    if night.is_to_come and not night.rounds.exists():
        night.entrants.filter(status=SignUp.ADMITTED).update(status=SignUp.SIGNED_UP, present=False)
