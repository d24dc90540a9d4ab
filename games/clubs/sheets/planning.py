"""What storing a sheet would do to a season: which of its nights are new, and what they replace."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date

from games.clubs import limits, members, roster
from games.clubs.models import Member, Night, Season
from games.clubs.sheets.contents import Result, Sheet
from games.clubs.sheets.dates import When
from games.web.refused import Refused

# By a member's key, or that of a name which is new to the roster.
Results = dict[str, Result]


@dataclass(slots=True)
class Planned:
    key: str
    title: str
    day: date | None
    results: Results
    replaces: Night | None = None
    unchanged: bool = False


@dataclass(slots=True)
class Plan:
    # Everyone's name as the roster has it or will, and how the sheet's keys lead there.
    people: dict[str, str] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)
    new_names: set[str] = field(default_factory=set)
    nights: list[Planned] = field(default_factory=list)
    # Nights from earlier imports that go, and those of which this sheet says nothing.
    dropped: list[Night] = field(default_factory=list)
    others: list[Night] = field(default_factory=list)
    # Nights that were scored on the site: as the sheet has them, and otherwise.
    already_here: list[When] = field(default_factory=list)
    left_out: list[When] = field(default_factory=list)
    # What the season held when this was planned.
    held: dict[int, Results] = field(default_factory=dict)

    @property
    def changed(self) -> list[Planned]:
        return [one for one in self.nights if not one.unchanged]

    @property
    def going(self) -> list[Night]:
        return [*(one.replaces for one in self.changed if one.replaces), *self.dropped]


def results_in(season: Season) -> dict[int, Results]:
    """By the night's id."""
    held: dict[int, Results] = {pk: {} for pk in season.nights.values_list("pk", flat=True)}
    keys = dict(season.club.members.values_list("pk", "key"))
    rows = roster.totals(season).values_list("night", "member", "total", "loners")
    for night, member, total, loners in rows:
        held.setdefault(night, {})[keys.get(member, "")] = Result(total or 0, loners)
    return held


def plan(season: Season, sheet: Sheet, *, whole: bool = False, extra: bool = False) -> Plan:
    """With `whole`, no other imported night stays. With `extra`, none is taken for the site's."""
    known = members.find(season.club, sheet.people.values(), erased=True)
    made = Plan(held=results_in(season))
    for key, name in sheet.people.items():
        made.keys[key] = known[key].key if key in known else key
        made.people[made.keys[key]] = known[key].name if key in known else name
    made.new_names = sheet.people.keys() - known.keys()
    by_date: dict[When, list[Results]] = {when: [] for when, _ in sheet.nights}
    for (when, _), results in sheet.nights.items():
        if results:
            by_date[when].append(_under_roster_names(sheet, known, when, results))

    nights = [*season.nights.select_related("source").order_by("sheet_key", "pk")]
    imported = {one.pk: one for one in nights if one.imported and one.pk in made.held}
    at = defaultdict[str, list[Night]](list)
    for one in nights:
        # Also under its date today, since the season's own CSV gives that.
        for key in {_first_part(one), one.date.isoformat() if one.date else ""} - {""}:
            at[key].append(one)
    for when, sessions in by_date.items():
        _plan_date(made, when, sessions, at[when.key], imported, extra)
    _follow_moved_nights(made, imported)
    covered = {when.key for when in by_date}
    for one in imported.values():
        goes = whole or _first_part(one) in covered
        (made.dropped if goes else made.others).append(one)
    for night in made.nights:
        _keep_what_the_sheet_omits(night, made.held)
    _check_room(season, made)
    return made


def _first_part(night: Night) -> str:
    return night.sheet_key.rpartition("/")[0]


def _under_roster_names(
    sheet: Sheet, known: dict[str, Member], when: When, results: Results
) -> Results:
    """A name that was since changed or merged still means that member."""
    first: dict[str, str] = {}
    for key in results:
        if (other := first.setdefault(known[key].key if key in known else key, key)) != key:
            raise Refused(
                f"{sheet.people[other]} and {sheet.people[key]} are one person on the roster, "
                f"and each has a total for {when}. Remove one from the spreadsheet.",
                "invalid",
            )
    return {now: results[key] for now, key in first.items()}


def _totals(results: Results) -> frozenset[tuple[str, float]]:
    return frozenset((key, one.total) for key, one in results.items())


def _plan_date(
    made: Plan,
    when: When,
    sessions: list[Results],
    there: list[Night],
    unmatched: dict[int, Night],
    extra: bool,
) -> None:
    """Sessions are paired with the nights of that date: the same ones first, then in order."""
    free = {one.pk: one for one in there if one.pk in unmatched}
    free |= {one.pk: one for one in there if not one.imported and made.held.get(one.pk)}
    alike = defaultdict[frozenset[tuple[str, float]], list[int]](list)
    for pk in free:
        alike[_totals(made.held[pk])].append(pk)
    same = [free.pop(pks.pop(0)) if (pks := alike[_totals(one)]) else None for one in sessions]
    rest = sorted(free.values(), key=lambda one: (not one.imported, _first_part(one) != when.key))
    place = 0
    for results, found in zip(sessions, same, strict=True):
        night = found or (rest.pop(0) if rest and (rest[0].imported or not extra) else None)
        if night and not night.imported:
            agrees = _totals(results) <= _totals(made.held[night.pk])
            (made.already_here if agrees else made.left_out).append(when)
            continue
        place += 1
        title = f"{when} ({place})" if place > 1 else str(when)
        planned = Planned(f"{when.key}/{place:03}", title, when.day, results, night)
        if night:
            del unmatched[night.pk]
            # The name and the date that it was given on the site stay.
            planned.title, planned.day = night.title, night.date
            planned.key = planned.key if _first_part(night) == when.key else night.sheet_key
        made.nights.append(planned)


def _follow_moved_nights(made: Plan, unmatched: dict[int, Night]) -> None:
    """A night whose heading was corrected has the same totals under another date."""
    again = {one.replaces.source_id for one in made.nights if one.replaces}
    moved = {
        _totals(made.held[pk]): one
        for pk, one in unmatched.items()
        if len(made.held[pk]) > 1
        and (one.source_id in again or not one.date or not (one.source and one.source.name))
    }
    for night in made.nights:
        if not night.replaces and (was := moved.pop(_totals(night.results), None)):
            night.replaces = unmatched.pop(was.pk)


def _keep_what_the_sheet_omits(night: Planned, held: dict[int, Results]) -> None:
    """A sheet with no column for loners does not say that there were none."""
    was = held[night.replaces.pk] if night.replaces else {}
    night.results = {
        key: Result(total, was[key].loners if key in was else 0) if loners is None else one
        for key, one in night.results.items()
        for total, loners in [one]
    }
    old = night.replaces
    night.unchanged = old is not None and (old.sheet_key, was) == (night.key, night.results)


def _check_room(season: Season, made: Plan) -> None:
    going = {one.pk for one in made.going}
    after = [one for pk, one in made.held.items() if pk not in going]
    after += [one.results for one in made.changed]
    if len(after) > max(limits.NIGHTS_A_SEASON, len(made.held)):
        most = f"{limits.NIGHTS_A_SEASON} nights"
    elif made.changed and sum(map(len, after)) > limits.TOTALS:
        most = f"{limits.TOTALS:,} totals"
    elif made.new_names and season.club.members.count() + len(made.new_names) > limits.ROSTER:
        raise Refused(members.ROSTER_FULL, "invalid")
    else:
        return
    raise Refused(f"A season has at most {most}. Start a new season.", "invalid")
