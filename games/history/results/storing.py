"""Writes results and totals, inside the transaction of the move that earns them.

This runs on the write path of every table, so the hands that end in one batch of moves share four
statements of plain SQL. Private tables' evenings add two.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import Model

from games.engine.seal import seal_of
from games.history.evenings import storing as evenings
from games.history.models import MatchResult, PlayerResult, Tally
from games.history.ratings.stored import rate
from games.history.results.counting import Counts, Participant, TallyKey, count_latest, people_in
from games.tables.flow.entries import StoredMatch
from games.tables.flow.state import TableState
from games.web.rows import run_for_rows, update_rows

PERSON_FACTS = ("result_id", "player_id", "game", "started_at", "against", "seat", "first_hand")
PERSON_COUNTS = ("hands", "score", "conceded", "stood_in", "wins", "deserted")
TALLY_FACTS = ("player_id", *TallyKey._fields[1:])
TALLY_COUNTS = tuple(
    field.attname for field in Tally._meta.fields if field.attname not in ("id", *TALLY_FACTS)
)


def _adding(model: type[Model], facts: Sequence[str], counts: Sequence[str], unique: int) -> str:
    """Inserts a row, or adds its counts to the row that has its first `unique` facts."""
    table, columns = model._meta.db_table, [f'"{name}"' for name in (*facts, *counts)]
    sums = ", ".join(f"{name} = {table}.{name} + excluded.{name}" for name in counts)
    return (
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES {{}} "
        f"ON CONFLICT ({', '.join(columns[:unique])}) DO UPDATE SET {sums}"
    )


_RESULTS = MatchResult._meta.db_table
_OPEN = (
    f"INSERT INTO {_RESULTS} (table_id, number, game, rated, status, hands, scores, winners, bots, "
    "seal, started_at, last_hand_at) "
    "VALUES (%s, %s, %s, %s, 'playing', 0, %s, '[]', %s, %s, %s, %s) "
    "ON CONFLICT (table_id, number) DO NOTHING"
)
_FIND = (
    f"SELECT table_id, id, hands, status FROM (VALUES {{}}) AS wanted JOIN {_RESULTS} "
    "ON table_id = column1 AND number = column2"
)
_STANDING = ("status", "hands", "scores", "winners", "bots", "last_hand_at")
_ADD_PERSON = _adding(PlayerResult, PERSON_FACTS, PERSON_COUNTS, unique=2)
_ADD_TALLY = _adding(Tally, TALLY_FACTS, TALLY_COUNTS, unique=len(TALLY_FACTS))


def open_match(table_id: int, played: StoredMatch) -> tuple[int, int, str]:
    """Gives its result's id, how many hands have been counted, and its status."""
    match, began = played.match, _stamp(played.started_at)
    facts = (table_id, played.number, match.game.slug, played.rated, json.dumps(match.start))
    with connection.cursor() as cursor:
        cursor.execute(_OPEN, [*facts, _bots(played), seal_of(played.secret), began, began])
    ((_, result_id, counted, status),) = run_for_rows(_FIND, [(table_id, played.number)])
    people = {person: Counts() for person in people_in(played)}
    run_for_rows(_ADD_PERSON, _person_rows(result_id, played, people))
    return result_id, counted, status


def enter_hands(hands: Sequence[tuple[TableState, StoredMatch]]) -> None:
    """Count each table's latest hand and the end of its match, unless they have been counted."""
    found = run_for_rows(_FIND, [(table.id, played.number) for table, played in hands])
    results = {table_id: result for table_id, *result in found}
    standings, people, among_friends, rated = [], [], [], []
    tallies: dict[TallyKey, Counts] = {}
    for table, played in hands:
        match = played.match
        result_id, counted, stored_status = results.get(table.id) or open_match(table.id, played)
        status = MatchResult.Status.FINISHED if match.winners else MatchResult.Status.PLAYING
        new_hand = counted < len(match.hands)
        if not new_hand and not (match.winners and stored_status != status):
            continue
        standing = (len(match.hands), json.dumps(match.scores), json.dumps(match.winners))
        standings.append((result_id, status.value, *standing, _bots(played), _stamp(played.at)))
        added = count_latest(played, hand=new_hand)
        people += _person_rows(result_id, played, added.by_person)
        for key, counts in added.by_tally.items():
            tallies[key] = _sum(tallies[key], counts) if key in tallies else counts
        if table.kind.hosted:
            among_friends.append((table, played, new_hand))
        if played.rated and match.winners:
            rated.append(result_id)
    update_rows(MatchResult, _STANDING, standings)
    run_for_rows(_ADD_PERSON, people)
    add_to_tallies(tallies)
    evenings.enter_hands(among_friends)
    for result_id in rated:
        rate(MatchResult.objects.get(pk=result_id))


def abandon_match(table_id: int, played: StoredMatch) -> None:
    """Its finished hands stand. With none, there is nothing to tell of."""
    result = MatchResult.objects.filter(table_id=table_id, number=played.number)
    if played.match.hands[0].result:
        result.update(status=MatchResult.Status.ABANDONED)
    else:
        result.delete()


def add_to_tallies(by_tally: Mapping[TallyKey, Counts]) -> None:
    # In one order everywhere, so that two processes do not each hold a row the other wants.
    rows: list[list[Any]] = [
        [*one, *_numbers(by_tally[one], TALLY_COUNTS)] for one in sorted(by_tally)
    ]
    run_for_rows(_ADD_TALLY, rows)


def _person_rows(
    result_id: int, played: StoredMatch, people: Mapping[Participant, Counts]
) -> list[list[Any]]:
    match, rows = (played.match.game.slug, _stamp(played.started_at)), []
    for one, counts in people.items():
        facts = (result_id, one.player, *match, one.against, one.seat, one.first_hand)
        rows.append([*facts, *_numbers(counts, PERSON_COUNTS)])
    return rows


def _sum(one: Counts, other: Counts) -> Counts:
    """Adding two counters would drop the scores below zero."""
    both = one.copy()
    both.update(other)
    return both


def _numbers(counts: Counts, names: Iterable[str]) -> list[int]:
    # PostgreSQL does not take True for 1.
    return [int(counts.get(name, 0)) for name in names]


def _bots(played: StoredMatch) -> str:
    return json.dumps([occupant.bot_name for occupant in played.lineups[-1]])


def _stamp(moment: datetime) -> Any:
    return connection.ops.adapt_datetimefield_value(moment)
