"""Putting a spreadsheet into a season. Doing it again replaces its totals, and adds nothing."""

from dataclasses import replace

from django.utils import timezone

from games.clubs import members, roster
from games.clubs.models import Club, Entrant, Night, Season, Where
from games.clubs.nights import board, opening
from games.clubs.sheets.reading import Sheet
from games.clubs.sheets.values import Heading
from games.web.refused import Refused


def under_roster_names(club: Club, sheet: Sheet) -> Sheet:
    """A name that was since changed or merged still means that member."""
    known = members.find(club, sheet.people.values(), erased=True)
    now = {key: known[key].key if key in known else key for key in sheet.people}
    for heading, totals in sheet.nights.items():
        first: dict[str, str] = {}
        for key in totals:
            if (other := first.setdefault(now[key], key)) != key:
                raise Refused(
                    f"{sheet.people[other]} and {sheet.people[key]} are one person on the roster, "
                    f"and each has a total for {heading.title}. Remove one from the spreadsheet.",
                    "invalid",
                )
    return replace(
        sheet,
        people={now[k]: known[k].name if k in known else name for k, name in sheet.people.items()},
        nights={
            heading: {now[key]: total for key, total in totals.items()}
            for heading, totals in sheet.nights.items()
        },
    )


def played_here(season: Season, sheet: Sheet) -> list[Heading]:
    """Its nights that were also scored on the site, which would otherwise count twice."""
    scored = roster.totals(season).exclude(night__where=Where.IMPORTED)
    days = set(scored.values_list("night__date", flat=True).distinct())
    return [night for night in sheet.nights if night.day in days]


def store(season: Season, sheet: Sheet) -> int:
    """Gives the number of nights. Each is a transaction, so that no table waits for them all."""
    club, skipped = season.club, played_here(season, sheet)
    headings = [night for night in sheet.nights if night not in skipped]
    imported = season.nights.filter(where=Where.IMPORTED)
    known = set(imported.values_list("title", flat=True))
    opening.with_room(season, sum(night.title not in known for night in headings))
    with roster.changing(club):
        enrolled = members.enrol(club, [*sheet.people.values()], erased=True)
    who = dict(zip(sheet.people, enrolled, strict=True))
    for heading in headings:
        with roster.changing(club):
            night = imported.filter(title=heading.title).first() or Night.objects.create(
                **club.house_rules() | {"where": Where.IMPORTED},
                season=season,
                title=heading.title,
                date=heading.day or timezone.localdate(),
                over=True,
            )
            with board.changing(night):
                Entrant.objects.bulk_create(
                    (
                        Entrant(
                            night=night,
                            member=who[key],
                            name=who[key].name,
                            total=total,
                            loners=loners,
                        )
                        for key, (total, loners) in sheet.nights[heading].items()
                    ),
                    batch_size=500,
                    update_conflicts=True,
                    unique_fields=["night", "member"],
                    update_fields=["total", "loners"],
                )
    return len(headings)
