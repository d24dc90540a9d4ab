"""Ways to reach the people at a night. Only its organisers are ever shown one."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from games.accounts.models import Player
from games.clubs import limits, names
from games.clubs.models import Contact, Entrant, Night
from games.web.refused import Refused

KEPT_FOR = timedelta(days=30)


def typed(text: str) -> str:
    if len(tidy := names.one_line(text)) > limits.LONGEST_CONTACT:
        most = limits.LONGEST_CONTACT
        raise Refused(f"A way to reach someone has at most {most} characters.", "invalid")
    return tidy


def give(one: Entrant, text: str, by: Player | None) -> None:
    """`by` is nobody for an organiser. Anyone can tap a listed name, so a player's word does not
    replace an organiser's.
    """
    theirs = Contact.objects.filter(entrant=one)
    if by and theirs.filter(given_by=None).exists():
        return
    theirs.delete()
    if text and one.night.asks_contact:
        Contact.objects.create(entrant=one, text=text, given_by=by)


def of(night: Night) -> dict[int, str]:
    """By the entrant's id. It leaves out what is overdue and has yet to be deleted."""
    kept = Contact.objects.filter(entrant__night=night).exclude(_is_overdue())
    return dict(kept.values_list("entrant", "text"))


def delete_overdue() -> None:
    overdue = Contact.objects.filter(_is_overdue())
    # On SQLite even an empty delete would hold up live moves.
    if overdue.exists():
        overdue.delete()


def _is_overdue() -> Q:
    return Q(entrant__night__date__lte=timezone.localdate() - KEPT_FOR)


def forget(player: Player) -> None:
    theirs = Q(given_by=player) | Q(entrant__player=player) | Q(entrant__member__player=player)
    Contact.objects.filter(theirs).delete()


def merge(kept: Entrant, gone: Entrant) -> None:
    if not Contact.objects.filter(entrant=kept).exists():
        Contact.objects.filter(entrant=gone).update(entrant=kept)
