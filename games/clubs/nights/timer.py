"""A round's timer. In a hall an organiser starts it, and online the deal does."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from games.clubs.models import Night, Round
from games.clubs.nights import rounds
from games.clubs.nights.board import Board, changing, still_on
from games.web.refused import Refused

MORE = timedelta(minutes=5)


def timed_round(board: Board) -> Round | None:
    """The round whose timer is running, or waits to be started."""
    night, current = board.night, board.in_play
    if night.over or current is None or current.time_called:
        return None
    playing = any(one.scores is None for one in board.tables[current.number])
    return current if playing and (night.minutes or current.ends_at) else None


def change(night: Night, number: int | None, what: str) -> None:
    with changing(night):
        still_on(night)
        current = timed_round(Board.read(night))
        if current is None or number not in (None, current.number):
            raise Refused("That round has no timer now.")
        if what == "stop":
            current.ends_at = None
        elif what == "more" and current.ends_at:
            current.ends_at += MORE
        elif night.minutes and not current.ends_at:
            current.ends_at = timezone.now() + timedelta(minutes=night.minutes)
        current.save(update_fields=["ends_at"])


def call_time_where_due() -> None:
    """A timer is cleared only after its tables have heard, so a crash in between loses nothing."""
    due = Round.objects.filter(ends_at__lte=timezone.now())
    for one in due.select_related("night"):
        with suppress(Refused):
            if Board.read(one.night).unscored:
                rounds.call_time(one.night, one.number)
        due.filter(pk=one.pk).update(ends_at=None)
