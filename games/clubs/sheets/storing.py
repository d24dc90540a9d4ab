"""Putting a sheet into a season, and taking it out again. Each happens whole, or not at all.

New nights are written first, outside the season and one to a transaction, so that no table waits
for them all. One short transaction then exchanges them for the old.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import Count, QuerySet

from games.clubs import members, roster
from games.clubs.models import Club, Entrant, Import, Member, Night, Season, Where, new_code
from games.clubs.sheets.contents import Result
from games.clubs.sheets.planning import Plan, Planned, results_in
from games.web import long_jobs
from games.web.refused import Refused

CHANGED = "The season changed meanwhile, and nothing was stored. Try again."


def imports_of(season: Season) -> list[Import]:
    """Those that still own something, the latest first."""
    found = season.imports.annotate(night_count=Count("nights")).order_by("-pk")
    listed = Member.objects.filter(source__season=season).values_list("source", flat=True)
    with_names = set(listed.distinct())
    return [one for one in found if one.night_count or one.replaced or one.pk in with_names]


def store(season: Season, plan: Plan, name: str) -> None:
    if not (plan.changed or plan.dropped or plan.new_names):
        return
    with _exchanging(season, plan) as (found, fresh):
        # One that has only now lost its nights gets them back if this is undone.
        spent = season.imports.filter(nights=None, members=None)
        spent.exclude(pk__in={one.source_id or 0 for one in plan.going}).delete()
        season.imports.update(replaced=None)
        made = season.imports.create(name=name)
        kept = [one.replaces for one in plan.nights if one.unchanged and one.replaces]
        Night.objects.filter(pk__in=[one.pk for one in (*kept, *fresh)]).update(source=made)
        new = [found[key].pk for key in plan.new_names]
        season.club.members.filter(pk__in=new).update(source=made)
        if kept or plan.going:
            # A name that was only a slip in the earlier sheet goes with it.
            keys = {key for one in plan.going for key in plan.held[one.pk]} - plan.people.keys()
            slips = _unused(season.club.members.filter(key__in=keys), plan.going)
            made.replaced = _as_it_was(season.club, plan, kept, slips)
            made.save(update_fields=["replaced"])
            slips.delete()


def undo(stored: Import) -> None:
    """Its nights go. If it is the latest, whatever it replaced comes back."""
    season, was = stored.season, stored.replaced or {"kept": {}, "nights": [], "names": {}}
    plan = Plan(held=results_in(season))
    plan.dropped = [one for one in stored.nights.all() if str(one.pk) not in was["kept"]]
    people = {str(one.pk): one.member for one in season.club.names.select_related("member")}
    names = {pk: one.name for pk, one in people.items()} | was["names"]
    for one in was["nights"]:
        day = one["date"] and date.fromisoformat(one["date"])
        results = {names[pk]: Result(*rest) for pk, *rest in one["results"] if pk in names}
        plan.nights.append(Planned(one["key"], one["title"], day, results))
        plan.people |= {name: name for name in results}
    going = {one.sheet_key: one for one in plan.dropped}
    for night in plan.nights:
        night.replaces = going.pop(night.key, None)
    plan.dropped = [*going.values()]
    with _exchanging(season, plan) as (_, fresh):
        sources = {str(n.pk): one["source"] for n, one in zip(fresh, was["nights"], strict=True)}
        for night, source in (was["kept"] | sources).items():
            Night.objects.filter(pk=night).update(source=source)
        _unused(stored.members.all(), plan.going).delete()
        if not Import.objects.filter(pk=stored.pk).delete()[0]:
            raise Refused(CHANGED)
        # The latest may have replaced nights of this one.
        season.imports.update(replaced=None)


def _unused(some: QuerySet[Member], going: list[Night]) -> QuerySet[Member]:
    """Those whom only an import knows of."""
    entries = Entrant.objects.filter(member__in=some).exclude(night__in=going)
    return some.filter(source__isnull=False, player=None).exclude(pk__in=entries.values("member"))


def _as_it_was(
    club: Club, plan: Plan, kept: list[Night], slips: QuerySet[Member]
) -> dict[str, Any]:
    """People are kept as the id of their name, which follows a merge and outlasts an erasure."""
    ids = {key: str(pk) for key, pk in club.names.values_list("key", "pk")}
    return {
        "kept": {one.pk: one.source_id for one in kept},
        "names": {ids[one.key]: one.name for one in slips},
        "nights": [
            {
                "key": one.sheet_key,
                "title": one.title,
                "date": one.date and one.date.isoformat(),
                "source": one.source_id,
                "results": [
                    [ids[k], *result] for k, result in plan.held[one.pk].items() if k in ids
                ],
            }
            for one in plan.going
        ],
    }


@contextmanager
def _exchanging(season: Season, plan: Plan) -> Iterator[tuple[dict[str, Member], list[Night]]]:
    """The block is part of the exchange. It is given the plan's members, and its new nights."""
    club, fresh = season.club, list[Night]()
    with roster.changing(club):
        before = set(club.members.values_list("pk", flat=True))
        enrolled = members.enrol(club, [*plan.people.values()], erased=True)
    found = dict(zip(plan.people, enrolled, strict=True))
    try:
        for one in plan.changed:
            with long_jobs.step(), roster.changing(club):
                fresh.append(_written(club, one, found))
        with roster.changing(club):
            if set(season.nights.values_list("pk", flat=True)) != plan.held.keys():
                raise Refused(CHANGED)
            for old in plan.going:
                Night.objects.filter(pk=old.pk).update(season=None, source=None, code=new_code())
            for night, one in zip(fresh, plan.changed, strict=True):
                # Links to the night go on working, and its pages see that it has changed.
                if was := one.replaces:
                    night.code, night.version = was.code, was.version + 1
                night.season = season
                night.save(update_fields=["season", "code", "version"])
            yield found, fresh
    except BaseException:
        _delete(fresh)
        with transaction.atomic():
            new = [one.pk for one in enrolled if one.pk not in before]
            club.members.filter(pk__in=new, entries=None, player=None, source=None).delete()
        raise
    _delete(plan.going)


def _written(club: Club, planned: Planned, found: dict[str, Member]) -> Night:
    wanted = {found[key].pk: result for key, result in planned.results.items()}
    names = dict(club.members.filter(pk__in=wanted).values_list("pk", "name"))
    if len(names) < len(wanted):
        raise Refused(CHANGED)
    night = Night.objects.create(
        **club.house_rules() | {"where": Where.IMPORTED},
        title=planned.title,
        date=planned.day,
        sheet_key=planned.key,
        over=True,
    )
    Entrant.objects.bulk_create(
        Entrant(night=night, member_id=pk, name=names[pk], total=total, loners=loners or 0)
        for pk, (total, loners) in wanted.items()
    )
    return night


def _delete(nights: list[Night]) -> None:
    for one in nights:
        with long_jobs.step():
            Night.objects.filter(pk=one.pk).delete()
