"""Holds what the players saw against what was stored. Runs with the site's settings."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import msgspec

from benchmarks.faults.findings import HEALING, LATENESS, Findings
from benchmarks.faults.players import Diary, digest
from benchmarks.faults.site_under_test import Outages
from games.engine import record
from games.history.models import MatchResult, PlayerResult, Tally
from games.history.results.rebuilding import rebuild
from games.tables import log
from games.tables.flow import deadlines
from games.tables.flow.entries import ACT, AUTOMATIC, DEAL, LogEntry, StoredMatch
from games.tables.models import Table

Steps = list[tuple[LogEntry, StoredMatch]]

# Seconds for every process to hear of a new socket.
TIME_TO_BE_SEEN = 2
# Seconds, since timers do not follow the wall clock.
TIMER_EARLY_BY = 0.1


def audit(diaries: Sequence[Diary], outages: Outages, found: Findings) -> Findings:
    for table in Table.objects.filter(code__in={diary.code for diary in diaries}):
        entries = log.entries(table.pk)
        steps = list(log.steps(table))
        theirs = [diary for diary in diaries if diary.code == table.code]
        found.wrongs += [
            f"Table {table.pk}: {wrong}"
            for wrong in (
                *_log_wrongs(table, entries, theirs),
                *_unfinished_matches(steps),
                *(dealt for diary in theirs for dealt in _dealt_in_unasked(steps, diary)),
                *(lost for diary in theirs for lost in _lost_states(table, steps, diary)),
                *(
                    out
                    for diary in theirs
                    for out in _left_out(table, entries, steps, diary, outages)
                ),
            )
        ]
        found.timings[LATENESS] += [
            outages.uptime(*wait, table.pk) for wait in _waits(table, entries)
        ]
        for diary in theirs:
            for since, until, port in _lags(entries, diary):
                found.timings[HEALING].append(
                    behind := outages.uptime(since, until, table.pk, port)
                )
                if behind > HEALING[1]:
                    found.behind_after[outages.fault_before(until)] += 1
        found.moves += len(entries)
        found.matches += table.matches
    found.states = sum(len(visit.states) for diary in diaries for visit in diary.visits)
    stalls = [at for diary in diaries for visit in diary.visits for at in visit.stalls]
    for since, until in outages.database:
        if not any(since < at < until + 1 for at in stalls):
            found.wrongs.append("Nobody was told that the database was down.")
    written = _totals()
    rebuild()
    if _totals() != written:
        found.wrongs.append("The results and totals differ from those that the log gives.")
    return found


def _log_wrongs(table: Table, entries: list[LogEntry], diaries: list[Diary]) -> Iterator[str]:
    if [entry.seq for entry in entries] != list(range(1, table.seq + 1)):
        yield "its log has a gap or a repeat."
    sent = {(diary.seat, *one) for diary in diaries for one in diary.sent}
    for before, entry in pairwise(entries):
        # Taking the seat back from a stand-in is logged just before the move that does it.
        answers = [before.seq, *([before.seq - 1] if before.action == "back" else [])]
        asked_for = any((entry.seat, seq, entry.action) in sent for seq in answers)
        if entry.kind == ACT and not entry.by_bot and not asked_for:
            yield f"nobody sent move {entry.seq} in answer to the state before it."


def _unfinished_matches(steps: Steps) -> Iterator[str]:
    for number, played in {played.number: played for _, played in steps}.items():
        match = played.match
        replayed = record.replay(match.game, record.write(match))
        if not match.winners or replayed.scores != match.scores:
            yield f"match {number} did not finish, or does not replay."


def _lost_states(table: Table, steps: Steps, diary: Diary) -> Iterator[str]:
    for visit in diary.visits:
        for _, seq, watching, shown in visit.states:
            _, played = steps[bisect_right(steps, seq, key=lambda step: step[0].seq) - 1]
            watching = watching and played.lineups[-1][diary.seat].player is None
            stored = played.match.view(None if watching else diary.seat)
            if seq > table.seq or digest(msgspec.json.encode(stored)) != shown:
                yield f"seat {diary.seat} was shown a state {seq} that was not stored."


def _left_out(
    table: Table, entries: list[LogEntry], steps: Steps, diary: Diary, outages: Outages
) -> Iterator[str]:
    """A bot may play for someone only if their socket is shut or has only just opened, or if
    their clock ran out and they have not been back since.
    """
    dozed = set(_clocks_run_out(table, entries, steps))
    absences = [one for one in entries if one.seat == diary.seat and one.action in ("away", "back")]
    for entry in absences:
        dropped = entry.action == "away" and entry.seq not in dozed
        if dropped and _connected(table, diary, entry, outages):
            yield f"seat {diary.seat} was connected, and taken for gone at entry {entry.seq}."
    for entry, played in _first_deals(steps):
        so_far = [one.seq for one in absences if one.seq < entry.seq]
        excused = played.lineups[0][diary.seat].player or (so_far and so_far[-1] in dozed)
        if not excused and _connected(table, diary, entry, outages):
            yield f"seat {diary.seat} was connected, and left out of match {played.number}."


def _dealt_in_unasked(steps: Steps, diary: Diary) -> Iterator[str]:
    for (earlier, _), (entry, played) in pairwise(_first_deals(steps)):
        asked = any(earlier.seq < seq < entry.seq for seq in diary.asked_again)
        if played.lineups[0][diary.seat].player and not asked:
            yield f"seat {diary.seat} was dealt into match {played.number} without asking."


def _first_deals(steps: Steps) -> Steps:
    return [step for step in steps if step[0].kind == DEAL and len(step[1].lineups) == 1]


def _clocks_run_out(table: Table, entries: list[LogEntry], steps: Steps) -> Iterator[int]:
    """The entries that stood a bot in for the seat to act, once it had had all its time."""
    matches = {entry.seq: played.match for entry, played in steps}
    to_act, since = None, 0.0
    for entry in entries:
        at = entry.at.timestamp()
        if entry.seq in matches:
            to_act, since = matches[entry.seq].to_act, at
        elif table.clock and entry.seat == to_act:
            if entry.action == "away" and at - since >= table.clock - TIMER_EARLY_BY:
                yield entry.seq
            elif entry.action in ("back", "clock restarted"):
                since = at


def _connected(table: Table, diary: Diary, entry: LogEntry, outages: Outages) -> bool:
    """For long enough, by the time of that entry, that every process should have known."""
    at = entry.at.timestamp()
    return any(
        outages.uptime(max(visit.opened, at - TIME_TO_BE_SEEN - 1), at, table.pk, visit.port)
        > TIME_TO_BE_SEEN
        for visit in diary.visits
        if at < visit.closed
    )


def _waits(table: Table, entries: list[LogEntry]) -> Iterator[tuple[float, float]]:
    """When each bot's move, clock and deal was due, and when it happened."""
    steps = {entry.seq: played for entry, played in log.steps(table)}
    match, since = None, 0.0
    for entry in entries:
        at = entry.at.timestamp()
        about_the_mover = match is not None and entry.seat == match.to_act
        a_bots_move = entry.by_bot and entry.data != AUTOMATIC
        if match and (a_bots_move or (entry.kind == DEAL and match.hands)):
            yield since + deadlines.pause(match) * deadlines.PACES[table.pace], at
        elif about_the_mover and table.clock and entry.action in ("away", "clock restarted"):
            yield since + table.clock, at
        if entry.seq in steps:
            match, since = steps[entry.seq].match, at
        elif about_the_mover:
            since = at


def _lags(entries: list[LogEntry], diary: Diary) -> Iterator[tuple[float, float, int]]:
    """Each stretch in which an open socket had not been shown the latest state."""
    for visit in diary.visits:
        yield visit.opened, visit.states[0].at if visit.states else visit.closed, visit.port
        for entry in entries:
            if visit.opened < (at := entry.at.timestamp()) < visit.closed:
                seen = (shown.at for shown in visit.states if shown.seq >= entry.seq)
                yield at, next(seen, visit.closed), visit.port


def _totals() -> list[Counter[tuple[Any, ...]]]:
    def rows(model: Any, *more: str) -> Counter[tuple[Any, ...]]:
        names = [
            field.attname for field in model._meta.fields if field.name not in ("id", "result")
        ]
        return Counter(tuple(map(str, row)) for row in model.objects.values_list(*names, *more))

    return [rows(MatchResult), rows(PlayerResult, "result__table", "result__number"), rows(Tally)]
