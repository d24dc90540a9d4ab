"""What one table's log adds to history, counted afresh. Nothing is written."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from games.engine.seal import seal_of
from games.history.models import MatchResult, PlayerResult
from games.history.results.counting import (
    Counts,
    Participant,
    TallyKey,
    count_latest,
    match_splits,
    people_in,
)
from games.history.results.storing import PERSON_COUNTS, TALLY_COUNTS
from games.tables import log
from games.tables.flow.entries import StoredMatch
from games.tables.flow.kinds import KINDS
from games.tables.flow.statuses import Status
from games.tables.models import Table

Fields = dict[str, Any]


@dataclass(slots=True)
class TableCount:
    # By the match's number, and by that and the player.
    results: dict[int, Fields] = field(default_factory=dict)
    people: dict[tuple[int, int], Fields] = field(default_factory=dict)
    tallies: dict[TallyKey, Counts] = field(default_factory=lambda: defaultdict(Counter))
    # At a private table, each finished hand or call of time, and whether it is a hand.
    finishes: list[tuple[StoredMatch, bool]] = field(default_factory=list)
    # Matches that were passed over, or whose stored result must stand.
    left_alone: set[int] = field(default_factory=set)
    damage: log.Damaged | None = None


def count_table(table: Table, after: int = 0) -> TableCount:
    """The results of its matches from entry `after` on, and the tallies of what came later."""
    count = TableCount()
    if not KINDS[table.kind].counts:
        return count
    for number, span in enumerate(log.spans(table), 1):
        if span[1] < after:
            count.left_alone.add(number)
        else:
            _count_match(count, table, span, after)
    if count.damage:
        _keep_what_was_stored(count, table)
    return count


def _count_match(count: TableCount, table: Table, span: tuple[int, int], after: int) -> None:
    counted: StoredMatch | None = None
    people: dict[Participant, Counts] = defaultdict(Counter)
    hands = 0
    try:
        for entry, played in log.steps(table, *span):
            match = played.match
            if match.hands and not counted:
                counted = played
                people.update({person: Counter() for person in people_in(played)})
            new_hand = len(match.hands) > hands and match.hand.result is not None
            if new_hand or (counted and match.winners and not counted.match.winners):
                counted, hands = played, len(match.hands)
                added = count_latest(played, hand=new_hand)
                if entry.seq > after and KINDS[table.kind].hosted:
                    count.finishes.append((played, new_hand))
                for person, counts in added.by_person.items():
                    people[person].update(counts)
                for row, counts in added.by_tally.items() if entry.seq > after else ():
                    count.tallies[row].update(counts)
    except log.Damaged as damage:
        count.damage = count.damage or damage
    status = (
        table.parked["status"] if table.parked and table.status == Status.PARKED else table.status
    )
    in_play = span[1] == table.seq and status == Status.PLAYING
    if counted and (hands or in_play):
        count.results[counted.number] = _result(counted, hands, in_play=in_play)
        for person, counts in people.items():
            count.people[counted.number, person.player] = _person(counted, person, counts)


def _result(played: StoredMatch, hands: int, *, in_play: bool) -> Fields:
    match = played.match
    unfinished = MatchResult.Status.PLAYING if in_play else MatchResult.Status.ABANDONED
    return {
        "game": match.game.slug,
        "rated": played.rated,
        "status": MatchResult.Status.FINISHED if match.winners else unfinished,
        "hands": hands,
        "scores": list(match.scores),
        "winners": list(match.winners),
        "bots": [occupant.bot_name for occupant in played.lineups[-1]],
        "seal": seal_of(played.secret),
        "started_at": played.started_at,
        "last_hand_at": played.at if hands else played.started_at,
    }


def _person(played: StoredMatch, person: Participant, counts: Counts) -> Fields:
    unrated = () if played.rated else ("rating", "rating_change")
    return {
        "game": played.match.game.slug,
        "started_at": played.started_at,
        "against": person.against,
        "seat": person.seat,
        "first_hand": person.first_hand,
        **{name: int(counts[name]) for name in PERSON_COUNTS},
        **dict.fromkeys(unrated),
    }


def _keep_what_was_stored(count: TableCount, table: Table) -> None:
    """A result that goes further than the sound log was stored while all of it was sound.

    It stands, and the totals take from it the hands, scores and wins that the log has lost.
    """
    for result in MatchResult.objects.filter(table=table).exclude(number__in=count.left_alone):
        sound = count.results.get(result.number, {"hands": -1, "winners": []})
        unproved_end = bool(result.winners) and not sound["winners"]
        if result.hands <= sound["hands"] and not unproved_end:
            continue
        count.left_alone.add(result.number)
        for person in PlayerResult.objects.filter(result=result):
            found = count.people.get((result.number, person.player_id), {})
            lost = {name: getattr(person, name) - found.get(name, 0) for name in PERSON_COUNTS}
            lost |= {"matches": unproved_end, "ties": unproved_end and result.is_tie}
            if any(lost.get(name) for name in TALLY_COUNTS):
                for split, key in match_splits(result.rules, result.started_at):
                    row = TallyKey(person.player_id, str(split), result.game, person.against, key)
                    count.tallies[row].update(lost)
