"""A night's places, and the line for them. Everything here runs inside `changing`."""

from collections.abc import Collection, Iterable
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.clubs import limits
from games.clubs.models import Entrant, Night, SignUp
from games.notifications import topics

# How long a push service keeps the news for a phone that is off.
NEWS_KEEPS = timedelta(days=7)


def topic(night: Night) -> topics.Topic:
    return topics.Topic(f"night-{night.pk}-place", "A place comes free for me", night.title)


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
    announce(night, [line[number] for number in sorted(moved.difference(new))])


def announce(night: Night, moved: list[Entrant]) -> None:
    """They have a place now. The organisers' list marks them, and those who asked are told."""
    if not moved:
        return
    night.entrants.filter(pk__in=[one.pk for one in moved]).update(moved_up=True)
    topics.tell(
        topic(night).key,
        event=f"{night.version} {moved[0].pk}",
        title=f"You have a place at {night}",
        body="You are off the waiting list. If you can’t come, withdraw, so that the next can.",
        url=night.get_absolute_url(),
        good_for=NEWS_KEEPS,
        only=[one.player_id for one in moved if one.player_id],
    )


def forget_wishes(night: Night) -> None:
    if night.sign_up:
        topics.forget([topic(night).key])


def in_line(people: QuerySet[Entrant]) -> QuerySet[Entrant]:
    return people.order_by("signed_at", "pk")
