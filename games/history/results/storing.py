"""Writes results and totals, inside the transaction of the move that earns them.

This runs on the write path of every table, so a hand costs four statements of plain SQL.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import Model

from games.history.models import MatchResult, PlayerResult, Tally
from games.history.ratings.rating import rate
from games.history.results.counting import Counts, Participant, TallyKey, count_hand, people_in
from games.tables.flow.entries import StoredMatch

PART_FACTS = ("result_id", "player_id", "game", "started_at", "against", "seat", "first_hand")
PART_COUNTS = ("hands", "score", "conceded", "stood_in", "wins", "deserted")
TALLY_FACTS = ("player_id", *TallyKey._fields[1:])
TALLY_COUNTS = tuple(
    field.attname for field in Tally._meta.fields if field.attname not in ("id", *TALLY_FACTS)
)


def _adding(model: type[Model], facts: Sequence[str], counts: Sequence[str], unique: int) -> str:
    """Inserts a row, or adds its counts to the row that has its first `unique` facts."""
    table, columns = model._meta.db_table, [f'"{name}"' for name in (*facts, *counts)]
    sums = ", ".join(f"{name} = {table}.{name} + excluded.{name}" for name in counts)
    return (
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))}) "
        f"ON CONFLICT ({', '.join(columns[:unique])}) DO UPDATE SET {sums}"
    )


_RESULTS = MatchResult._meta.db_table
_OPEN = (
    f"INSERT INTO {_RESULTS} (table_id, number, game, rated, status, hands, scores, winners, bots, "
    "started_at, last_hand_at) VALUES (%s, %s, %s, %s, 'playing', 0, %s, '[]', %s, %s, %s) "
    "ON CONFLICT (table_id, number) DO NOTHING"
)
_FIND = f"SELECT id, hands FROM {_RESULTS} WHERE table_id = %s AND number = %s"
_ADVANCE = (
    f"UPDATE {_RESULTS} SET status = %s, hands = %s, scores = %s, winners = %s, bots = %s, "
    "last_hand_at = %s WHERE id = %s"
)
_ADD_PART = _adding(PlayerResult, PART_FACTS, PART_COUNTS, unique=2)
_ADD_TALLY = _adding(Tally, TALLY_FACTS, TALLY_COUNTS, unique=len(TALLY_FACTS))


def open_match(table_id: int, played: StoredMatch) -> None:
    match, began = played.match, _stamp(played.started_at)
    facts = (table_id, played.number, match.game.slug, played.rated, json.dumps(match.start))
    with connection.cursor() as cursor:
        cursor.execute(_OPEN, [*facts, _bots(played), began, began])
        cursor.execute(_FIND, [table_id, played.number])
        result_id, _ = cursor.fetchone()
        people = {person: Counts() for person in people_in(played)}
        cursor.executemany(_ADD_PART, _part_rows(result_id, played, people))


def enter_hand(table_id: int, played: StoredMatch, *, rated: bool = True) -> None:
    """Count the latest hand, unless it has been counted."""
    match = played.match
    with connection.cursor() as cursor:
        cursor.execute(_FIND, [table_id, played.number])
        if (found := cursor.fetchone()) is None:
            open_match(table_id, played)
            return enter_hand(table_id, played, rated=rated)
        result_id, counted = found
        if counted >= len(match.hands):
            return None
        status = MatchResult.Status.FINISHED if match.winners else MatchResult.Status.PLAYING
        standing = (len(match.hands), json.dumps(match.scores), json.dumps(match.winners))
        cursor.execute(
            _ADVANCE, [status.value, *standing, _bots(played), _stamp(played.at), result_id]
        )
        by_person, by_line = count_hand(played)
        cursor.executemany(_ADD_PART, _part_rows(result_id, played, by_person))
    add_to_tallies(by_line)
    if rated and played.rated and match.winners:
        rate(MatchResult.objects.get(pk=result_id))
    return None


def abandon_match(table_id: int, played: StoredMatch) -> None:
    """Its finished hands stand. With none, there is nothing to tell of."""
    result = MatchResult.objects.filter(table_id=table_id, number=played.number)
    if played.match.hands[0].result:
        result.update(status=MatchResult.Status.ABANDONED)
    else:
        result.delete()


def add_to_tallies(by_line: Mapping[TallyKey, Counts]) -> None:
    # In one order everywhere, so that two processes do not each hold a row the other wants.
    rows: list[list[Any]] = [
        [*one, *_numbers(by_line[one], TALLY_COUNTS)] for one in sorted(by_line)
    ]
    with connection.cursor() as cursor:
        cursor.executemany(_ADD_TALLY, rows)


def _part_rows(
    result_id: int, played: StoredMatch, people: Mapping[Participant, Counts]
) -> list[list[Any]]:
    match, rows = (played.match.game.slug, _stamp(played.started_at)), []
    for one, counts in people.items():
        facts = (result_id, one.player, *match, one.against, one.seat, one.first_hand)
        rows.append([*facts, *_numbers(counts, PART_COUNTS)])
    return rows


def _numbers(counts: Counts, names: Iterable[str]) -> list[int]:
    # PostgreSQL does not take True for 1.
    return [int(counts.get(name, 0)) for name in names]


def _bots(played: StoredMatch) -> str:
    return json.dumps([occupant.bot_name for occupant in played.lineups[-1]])


def _stamp(moment: datetime) -> Any:
    return connection.ops.adapt_datetimefield_value(moment)
