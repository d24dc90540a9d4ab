"""Offers to play, gathered into evenings. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

# An evening runs past midnight, until this.
DAWN = time(6)
# Whoever is at the table this long before an evening has come for it.
EARLY = timedelta(hours=1)


class Willing(NamedTuple):
    player: int
    name: str
    starts_at: datetime
    # If not, they are in only for as long as they are at the table.
    said_so: bool = True


@dataclass(frozen=True)
class Evening:
    day: date
    # The earliest first.
    people: tuple[Willing, ...]
    enough: int
    usually_at: datetime | None = None

    @property
    def missing(self) -> int:
        return max(self.enough - len(self.people), 0)

    @property
    def starts_at(self) -> datetime:
        """When there are enough. Until then, the usual time or else the first person's."""
        if not self.missing:
            return self.people[self.enough - 1].starts_at
        return self.usually_at or self.people[0].starts_at

    def is_on(self, moment: datetime) -> bool:
        """For a moment before its end."""
        return moment >= self.starts_at - EARLY

    def joined_by(self, present: Mapping[int, str]) -> "Evening":
        listed = {one.player for one in self.people}
        others = (
            Willing(player, name, self.starts_at, said_so=False)
            for player, name in present.items()
            if player not in listed
        )
        people = sorted((*self.people, *others), key=lambda one: one.starts_at)
        return replace(self, people=tuple(people))


def day_of(moment: datetime, zone: tzinfo) -> date:
    local = moment.astimezone(zone)
    return local.date() - timedelta(days=local.time() < DAWN)


def end_of(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day + timedelta(days=1), DAWN, zone)


def next_usual(weekday: int, at: time, zone: tzinfo, now: datetime) -> datetime:
    """Tonight's, for as long as tonight lasts."""
    tonight = day_of(now, zone)
    week = (datetime.combine(tonight + timedelta(days=days), at, zone) for days in range(8))
    return next(one for one in week if one.weekday() == weekday and day_of(one, zone) >= tonight)


def coming(
    offers: Iterable[Willing], usual: Iterable[datetime], enough: int, zone: tzinfo, now: datetime
) -> list[Evening]:
    """Of one person's offers for an evening, the last counts."""
    usual_times = {day_of(one, zone): one for one in usual}
    days: defaultdict[date, dict[int, Willing]] = defaultdict(dict, {d: {} for d in usual_times})
    for offer in offers:
        days[day_of(offer.starts_at, zone)][offer.player] = offer
    return [
        Evening(
            day,
            tuple(sorted(days[day].values(), key=lambda one: one.starts_at)),
            enough,
            usual_times.get(day),
        )
        for day in sorted(days)
        if day >= day_of(now, zone)
    ]
