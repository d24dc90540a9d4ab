"""From the logs: level matches become ties, leavers' chips stop, and private tables get evenings."""

from collections.abc import Iterator
from datetime import date
from typing import Any

import msgspec
from django.db import migrations
from django.db.models import F
from django.utils import timezone
from msgspec.structs import replace

from games.catalog import GAMES
from games.engine.result import is_tie
from games.history.evening_count import EveningCount, count_on, date_of_evening
from games.history.evenings import from_results
from games.history.results.counting import Additions, Counts, TallyKey, count_latest, match_splits
from games.tables.flow.attendance import Attendance
from games.tables.flow.entries import ACT, CHANGE, END, START, LogEntry, StoredMatch, fold

# A match at the end of a hand or at a call of time, and whether it is a hand.
Finish = tuple[StoredMatch, bool]


def count_again(apps: Any, schema_editor: Any) -> None:
    results = apps.get_model("history", "MatchResult").objects.filter(hands__gt=0)
    standings = results.values_list("table", "winners", "scores").iterator()
    tied = {table for table, winners, scores in standings if is_tie(winners, scores)}
    private = set(results.filter(table__kind="private").values_list("table", flat=True))
    leavings = apps.get_model("tables", "Move").objects.filter(kind=CHANGE, action="left")
    left = set(leavings.values_list("table", flat=True))
    for table in sorted(tied | private | left):
        evenings: dict[date, EveningCount] = {}
        for result, finishes in _matches(apps, table, results.filter(table=table)):
            if is_tie(result.winners, result.scores):
                _call_it_a_tie(apps, result, finishes)
            if table in left:
                _stop_leavers_chips(apps, result, finishes)
            if table in private:
                _add_to_evenings(evenings, result, finishes)
        _store(apps, table, evenings)


def _matches(apps: Any, table: int, results: Any) -> Iterator[tuple[Any, list[Finish]]]:
    """With no finishes where the log is damaged, which must not stop an upgrade."""
    sittings = apps.get_model("tables", "Sitting").objects.filter(table=table)
    merged = dict(sittings.values_list("logged_as", "player"))
    moves = apps.get_model("tables", "Move").objects.filter(table=table).order_by("seq")
    starts = dict(moves.filter(kind=START).values_list("data__number", "seq"))
    for result in results.order_by("number"):
        played, finishes = None, list[Finish]()
        try:
            own = moves.filter(seq__gte=starts[result.number])
            if result.number + 1 in starts:
                own = own.filter(seq__lt=starts[result.number + 1])
            for entry in map(LogEntry._make, own.values_list(*LogEntry._fields)):
                played = fold(GAMES[result.game], played, entry, merged)
                if played and entry.kind == ACT and played.match.hand.result:
                    finishes.append((played, True))
                elif played and entry.kind == END and played.match.winners:
                    finishes.append((played, False))
        except Exception:
            finishes = []
        whole = sum(hand for _, hand in finishes) == result.hands
        agrees = whole and list(finishes[-1][0].match.winners) == result.winners
        yield result, finishes if agrees else []


def _call_it_a_tie(apps: Any, result: Any, finishes: list[Finish]) -> None:
    tallies, ratings = (apps.get_model("history", name).objects for name in ("Tally", "Rating"))
    people = {own.player_id: own for own in result.player_results.all()}
    if finishes:
        played, new_hand = finishes[-1]
        rows = list(_as_released(played, new_hand).by_tally)
    else:
        splits = match_splits(GAMES[result.game].sized(len(result.scores)), result.started_at)
        rows = [
            TallyKey(player, split, result.game, own.against, key)
            for player, own in people.items()
            for split, key in splits
        ]
    for row in rows:
        if own := people.get(row.player):
            tallies.filter(**row._asdict()).update(wins=F("wins") - own.wins, ties=F("ties") + 1)
    rated = [player for player, own in people.items() if own.wins and own.rating is not None]
    ratings.filter(game=result.game, player__in=rated, wins__gt=0).update(wins=F("wins") - 1)
    result.player_results.update(wins=0)


def _as_released(played: StoredMatch, new_hand: bool) -> Additions:
    return count_latest(replace(played, attendance=Attendance()), hand=new_hand)


def _stop_leavers_chips(apps: Any, result: Any, finishes: list[Finish]) -> None:
    tallies = apps.get_model("history", "Tally").objects
    for played, new_hand in finishes:
        was, now = _as_released(played, new_hand), count_latest(played, hand=new_hand)
        for person, counts in was.by_person.items():
            own = result.player_results.filter(player=person.player)
            _correct(own, counts, now.by_person.get(person, Counts()))
        for row, counts in was.by_tally.items():
            _correct(tallies.filter(**row._asdict()), counts, now.by_tally.get(row, Counts()))
            if row not in now.by_tally:
                tallies.filter(**row._asdict(), deals=0, matches=0).delete()


def _correct(rows: Any, was: Counts, now: Counts) -> None:
    columns = {field.name for field in rows.model._meta.fields}
    changed = [name for name in columns & {*was, *now} if was[name] != now[name]]
    if changed:
        rows.update(**{name: F(name) + (now[name] - was[name]) for name in changed})


def _add_to_evenings(
    evenings: dict[date, EveningCount], result: Any, finishes: list[Finish]
) -> None:
    zone = timezone.get_default_timezone()
    for played, new_hand in finishes:
        count_on(evenings, played, lambda one: date_of_evening(one.at, zone), new_hand=new_hand)
    if not finishes:
        day = max([date_of_evening(result.started_at, zone), *evenings])
        from_results.add_result(evenings.setdefault(day, from_results.begun_by(result)), result)


def _store(apps: Any, table: int, evenings: dict[date, EveningCount]) -> None:
    chip = apps.get_model("history", "ChipValue").objects.filter(table=table).first()
    for day, count in evenings.items():
        apps.get_model("history", "Evening").objects.create(
            table_id=table,
            date=day,
            figures=msgspec.to_builtins(count, str_keys=True),
            chip_value=chip and chip.amount,
        )


class Migration(migrations.Migration):
    dependencies = [("history", "0006_ties_and_evenings")]

    operations = [migrations.RunPython(count_again, migrations.RunPython.noop)]
