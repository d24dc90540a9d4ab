"""An attempt beside par and beside the others who played."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import QuerySet

from games.daily.choosing import HANDS
from games.daily.models import Attempt, DailySet

MOST_LISTED = 50
# Above par, level with it, and below: shapes, since not everyone can tell colours apart.
MARKS = {1: "▲", 0: "●", -1: "▼"}


@dataclass(frozen=True, slots=True)
class Line:
    """One hand, or all of them together. A figure that is not known is None."""

    own: int | None
    par: int | None
    others: float | None
    loss: float | None

    @property
    def over_par(self) -> int | None:
        return None if self.own is None or self.par is None else self.own - self.par


@dataclass(frozen=True, slots=True)
class HandComparison:
    hands: list[Line]
    total: Line
    others: int
    # The attempt's, among guests and accounts alike.
    place: int
    tied: bool


class Row(NamedTuple):
    place: int
    name: str
    attempt: Attempt


def finished(deals: DailySet) -> QuerySet[Attempt]:
    return deals.attempts.filter(finished_at__isnull=False, player__is_active=True)


def compare(deals: DailySet, own: Attempt | None) -> HandComparison:
    rivals = finished(deals).exclude(pk=own.pk) if own else finished(deals)
    others: list[Any] = list(rivals.values_list("gains", flat=True))
    totals, unknown = [sum(gains) for gains in others], [None] * HANDS
    columns = (
        own.gains if own else unknown,
        deals.par or unknown,
        [fmean(hand) for hand in zip(*others, strict=True)] or unknown,
        (own and own.losses) or unknown,
    )
    total, loss = (own.total, own.loss) if own else (None, None)
    return HandComparison(
        hands=[Line(*figures) for figures in zip(*columns, strict=True)],
        total=Line(total, deals.par_total, fmean(totals) if totals else None, loss),
        others=len(others),
        place=1 + sum(total is None or other > total for other in totals),
        tied=total in totals,
    )


def listed(deals: DailySet, own: Attempt | None) -> list[Row]:
    """The best accounts, and then the visitor's if it is further down."""
    accounts = finished(deals).filter(player__is_guest=False)
    best = list(accounts.select_related("player").order_by("-total", "pk")[:MOST_LISTED])
    rows = placed(best, {one.player_id: str(one.player) for one in best})
    if own and not own.player.is_guest and own not in best:
        rows.append(Row(accounts.filter(total__gt=own.total).count() + 1, str(own.player), own))
    return rows


def placed(best_first: Iterable[Attempt], names: Mapping[int, str]) -> list[Row]:
    """Equal totals share a place."""
    places: dict[int | None, int] = {}
    return [
        Row(places.setdefault(one.total, place), names[one.player_id], one)
        for place, one in enumerate(best_first, 1)
    ]


def against_par(over: int) -> str:
    """In words, since a golfer would take +2 for the worse score."""
    return f"{abs(over)} {'ahead of' if over > 0 else 'behind'} par" if over else "Level with par"


def to_share(attempt: Attempt, streak: int, link: str) -> str:
    """Only differences from par, which tell nothing of who held the cards."""
    deals, over = attempt.deals, attempt.over_par
    assert over is not None
    differences = (own - par for own, par in zip(attempt.gains, deals.par, strict=True))
    marks = " ".join(MARKS[(one > 0) - (one < 0)] for one in differences)
    lines = [
        f"{settings.SITE_NAME} · {deals.rules.name} · {deals.day.day} {deals.day:%b}",
        f"{marks}  {against_par(over)}",
    ]
    if attempt.loss is not None:
        cost = f"Mistakes cost {attempt.loss:.1f} {deals.rules.score_word}s"
        lines.append(cost if attempt.loss else "No clear mistakes")
    if streak > 1:
        lines.append(f"{streak} days running")
    return "\n".join([*lines, link])
