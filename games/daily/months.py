"""The calendar of past days."""

from calendar import SUNDAY, Calendar
from dataclasses import dataclass
from datetime import date, timedelta

from games.daily import attempts
from games.daily.days import today
from games.daily.models import Attempt
from games.engine.game import Game

# How far back a day may be played, whether or not anybody opened it at the time.
DAYS_BACK = 366
WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")


@dataclass(frozen=True, slots=True)
class Square:
    day: date
    attempt: Attempt | None
    open: bool


def earliest() -> date:
    return today() - timedelta(days=DAYS_BACK)


def weeks(first: date, game: Game, player: int | None) -> list[list[Square | None]]:
    """The month that begins on that day, with None for the days of other months."""
    rows = Calendar(SUNDAY).monthdatescalendar(first.year, first.month)
    theirs = attempts.of_player(player, rows[0][0], rows[-1][-1])
    own = {one.deals.day: one for one in theirs if one.deals.game == game.slug}
    since, until = earliest(), today()
    return [
        [
            Square(day, own.get(day), day in own or since <= day <= until)
            if day.month == first.month
            else None
            for day in week
        ]
        for week in rows
    ]


def before(first: date, player: int | None) -> date | None:
    """The month before, if it has a day to play or the player has an earlier result."""
    earlier = player and Attempt.objects.filter(player=player, deals__day__lt=first).exists()
    return (first - timedelta(days=1)).replace(day=1) if first > earliest() or earlier else None


def after(first: date) -> date | None:
    following = (first + timedelta(days=31)).replace(day=1)
    return following if following <= today() else None
