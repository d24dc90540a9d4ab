"""A night's places, and the line for them. Everything here runs inside `changing`."""

from collections.abc import Collection, Iterable

from django.db.models import QuerySet
from django.utils import timezone

from games.clubs import limits
from games.clubs.models import Entrant, Night, SignUp


def join(night: Night, people: Iterable[Entrant]) -> None:
    """Those with no place go to the back of the line, and have one at once if there is room."""
    theirs = night.entrants.filter(pk__in=[one.pk for one in people], status=SignUp.WITHDRAWN)
    new = set(theirs.values_list("pk", flat=True))
    theirs.update(status=SignUp.WAITING, signed_at=timezone.now(), moved_up=False)
    move_up(night, new)


def move_up(night: Night, new: Collection[int] = ()) -> None:
    """A pair gets two places or none, and stays at the front while someone alone takes the last."""
    line = {one.pk: one for one in in_line(night.entrants.filter(status=SignUp.WAITING))}
    if night.over or not line:
        return
    taken = night.entrants.filter(status__in=(SignUp.ADMITTED, SignUp.SIGNED_UP)).count()
    room, moved = (night.most or limits.PEOPLE) - taken, set[int]()
    for one in line.values():
        party = {number for number in (one.pk, one.partner_id) if number in line}
        if len(moved | party) <= room:
            moved |= party
    night.entrants.filter(pk__in=moved).update(status=SignUp.SIGNED_UP)
    night.entrants.filter(pk__in=moved.difference(new)).update(moved_up=True)


def in_line(people: QuerySet[Entrant]) -> QuerySet[Entrant]:
    return people.order_by("signed_at", "pk")
