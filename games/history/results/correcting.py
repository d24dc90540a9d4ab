"""A table's stored results, set beside a fresh count of its log."""

from datetime import date
from typing import Any

from django.db.models import F, QuerySet

from games.history.evening_count import EveningCount, count_on
from games.history.evenings import storing as evenings
from games.history.models import MatchResult, PlayerResult
from games.history.results.recounting import Fields, TableCount
from games.tables.flow.entries import StoredMatch
from games.tables.models import Table


def is_stored(table: Table, count: TableCount) -> bool:
    if not count.damage and _evenings(table, count) != evenings.stored(table.pk):
        return False
    results, people = _stored_rows(table, count)
    stored_people = people.annotate(number=F("result__number")).values()
    return _agree(
        {row["number"]: row for row in results.values()},
        {n: one for n, one in count.results.items() if n not in count.left_alone},
    ) and _agree(
        {(row["number"], row["player_id"]): row for row in stored_people},
        {key: one for key, one in count.people.items() if key[0] not in count.left_alone},
    )


def _agree(stored: dict[Any, Any], counted: dict[Any, Fields]) -> bool:
    return stored.keys() == counted.keys() and all(
        fields.items() <= stored[key].items() for key, fields in counted.items()
    )


def store(table: Table, count: TableCount) -> None:
    if not count.damage:
        evenings.replace_all(table.pk, _evenings(table, count))
    results, people = _stored_rows(table, count)
    results.exclude(number__in=count.results).delete()
    for number in count.results.keys() - count.left_alone:
        result, _ = results.update_or_create(count.results[number], table=table, number=number)
        own = {player: one for (match, player), one in count.people.items() if match == number}
        people.filter(result=result).exclude(player__in=own).delete()
        for player, fields in own.items():
            PlayerResult.objects.update_or_create(fields, result=result, player_id=player)


def _evenings(table: Table, count: TableCount) -> dict[date, EveningCount]:
    """Each keeps its date, wherever its players have moved to since."""
    stored = evenings.stored(table.pk).items()
    counted: dict[date, EveningCount] = {}

    def date_at(played: StoredMatch) -> date:
        days = (day for day, one in stored if one.began_at <= played.at <= one.ended_at)
        return next(days, None) or evenings.local_date(played)

    for played, new_hand in count.finishes:
        count_on(counted, played, date_at, new_hand=new_hand)
    return counted


def _stored_rows(
    table: Table, count: TableCount
) -> tuple[QuerySet[MatchResult], QuerySet[PlayerResult]]:
    results = MatchResult.objects.filter(table=table).exclude(number__in=count.left_alone)
    return results, PlayerResult.objects.filter(result__in=results)
