"""Changing who can play when."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.gathering import evenings, news
from games.gathering.group import Group
from games.gathering.models import Offer, Plan
from games.tables.models import Table
from games.web.refused import Refused

DAYS_AHEAD = 14
MOST_AN_EVENING = 30


def check_time(table: Table, starts_at: datetime) -> None:
    zone, now = Group(table).zone, timezone.now()
    if starts_at > now + timedelta(days=DAYS_AHEAD + 1):
        raise Refused(f"You can say so up to {DAYS_AHEAD} days ahead.", "invalid")
    if starts_at < now - Offer.KEPT_FOR or (
        evenings.day_of(starts_at, zone) < evenings.day_of(now, zone)
    ):
        raise Refused("That evening is over. Choose a later day or time.", "invalid")


def offer(table: Table, player: int, starts_at: datetime) -> None:
    """It takes the place of their earlier offer for that evening."""
    with _changing(table, player) as group:
        if player in group.barred:
            raise Refused("The host removed you from this table.", "forbidden")
        day = evenings.day_of(starts_at, group.zone)
        others = [one for evening in group.offered if evening.day == day for one in evening.people]
        if sum(one.player != group.who(player) for one in others) >= MOST_AN_EVENING:
            raise Refused(f"{MOST_AN_EVENING} people are in already, which is all that one lists.")
        _withdraw(group, player, day)
        Offer.objects.create(table=table, player_id=player, starts_at=starts_at)


def withdraw(table: Table, player: int, day: date) -> None:
    _withdraw(Group(table), player, day)


def set_usual(table: Table, by: int, weekday: int | None, at: time, enough: int | None) -> None:
    """In the current time zone."""
    with _changing(table, by):
        plan = Plan.objects.filter(table=table)
        plan.update(weekday=weekday, time=at, enough=enough, revision=F("revision") + 1)
        if weekday is not None:
            plan.update(zone=timezone.get_current_timezone_name())


def _withdraw(group: Group, player: int, day: date) -> None:
    begins, ends = (evenings.end_of(one, group.zone) for one in (day - timedelta(days=1), day))
    group.offers_of(player).filter(starts_at__gte=begins, starts_at__lt=ends).delete()


@contextmanager
def _changing(table: Table, by: int) -> Iterator[Group]:
    """One change at a time, so that exactly one of them is the one that makes enough."""
    with transaction.atomic():
        zone = timezone.get_current_timezone_name()
        Plan.objects.select_for_update().get_or_create(table_id=table.pk, defaults={"zone": zone})
        before = Group(table)
        # Nobody was told if it was someone sitting down who made it enough.
        had_enough = {evening.day for evening in before.offered if not evening.missing}
        yield before
        after = Group(table)
        for evening in after.evenings:
            if not evening.missing and evening.day not in had_enough:
                news.tell_of_enough(after, evening, but=by)
