"""Reading a table's log, and the matches it tells of."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from django.db.models import Q
from msgspec.structs import replace

from games.accounts.models import Player
from games.catalog import GAMES
from games.tables.flow.entries import (
    CHANGE,
    DEAL,
    RELEASED,
    START,
    LogEntry,
    StoredMatch,
    fold,
    lineup_of,
)
from games.tables.models import Move, Sitting, Table


class Damaged(Exception):
    """A table's rows do not tell of a match that could have been played. It names no card."""

    def __init__(self, table_id: int, why: str) -> None:
        super().__init__(why)
        self.table_id = table_id


def entries(table_id: int, after: int = 0, through: int | None = None) -> list[LogEntry]:
    moves = Move.objects.filter(table_id=table_id, seq__gt=after)
    if through is not None:
        moves = moves.filter(seq__lte=through)
    return [LogEntry(*row) for row in moves.order_by("seq").values_list(*LogEntry._fields)]


def steps(
    table: Table, after: int = 0, through: int | None = None
) -> Iterator[tuple[LogEntry, StoredMatch]]:
    """Every start, deal, action and release at a table, with the match as it then stood.

    Raises `Damaged` on reaching an entry that is missing or makes no sense.
    """
    through = table.seq if through is None else through
    seqs, merged = range(after + 1, through + 1), _merged([table.pk])[table.pk]
    folded = _folded(table, entries(table.pk, after, through), seqs, merged)
    yield from (
        (entry, played)
        for entry, played in folded
        if entry.kind != CHANGE or entry.action == RELEASED
    )


class LatestMatches:
    """The latest match at each of several tables, read in two statements."""

    def __init__(self, tables: Iterable[Table]) -> None:
        begun = [table for table in tables if table.match_seq]
        self._merged = _merged([table.pk for table in begun])
        self._entries: dict[int, list[LogEntry]] = defaultdict(list)
        wanted = Q(pk__in=())
        for table in begun:
            wanted |= Q(table_id=table.pk, seq__range=(table.match_seq, table.seq))
        moves = Move.objects.filter(wanted).order_by("seq")
        for table_id, *entry in moves.values_list("table_id", *LogEntry._fields):
            self._entries[table_id].append(LogEntry(*entry))

    def at(self, table: Table) -> StoredMatch | None:
        """Raises `Damaged`."""
        seqs = range(table.match_seq, table.seq + 1) if table.match_seq else range(0)
        last = deque(_folded(table, self._entries[table.pk], seqs, self._merged[table.pk]), 1)
        return next((played for _, played in last if played.lineups), None)


def _merged(table_ids: list[int]) -> dict[int, dict[int, int]]:
    """For each table, who its log's players now are."""
    merged: dict[int, dict[int, int]] = defaultdict(dict)
    sittings = Sitting.objects.filter(table_id__in=table_ids)
    for table_id, logged_as, player in sittings.values_list("table_id", "logged_as", "player_id"):
        merged[table_id][logged_as] = player
    return merged


def _folded(
    table: Table, found: list[LogEntry], seqs: range, merged: Mapping[int, int]
) -> Iterator[tuple[LogEntry, StoredMatch]]:
    log, played = iter(found), None
    for seq in seqs:
        entry = next(log, None)
        if entry is None or entry.seq != seq:
            raise Damaged(table.pk, f"Entry {seq} of its log is missing.")
        try:
            played = fold(GAMES[table.game], played, entry, merged)
        except Exception:
            raise Damaged(table.pk, f"Entry {seq} of its log cannot be played.") from None
        if played and played.cards_held and released_while_parked(table):
            played = replace(played, cards_held=False)
        if played:
            yield entry, played


def released_while_parked(table: Table) -> bool:
    return RELEASED in (table.parked or ())


def spans(table: Table) -> list[tuple[int, int]]:
    """Each match's entries, as the `after` and `through` that `steps` takes."""
    starts = table.moves.filter(kind=START, seq__lte=table.seq).order_by("seq")
    later = [seq - 1 for seq, number in starts.values_list("seq", "data__number") if number != 1]
    return list(pairwise([0, *later, table.seq]))


def match_steps(table: Table, number: int) -> Iterator[tuple[LogEntry, StoredMatch]]:
    """The `steps` of one match, counting from 1. None, if there is no such match."""
    if number == table.matches and table.match_seq:
        yield from steps(table, table.match_seq - 1)
    elif 1 <= number < table.matches:
        # From the end, so that a recent match costs no more at a table that has lasted years.
        latest = table.moves.filter(kind=START, seq__lte=table.seq).order_by("-seq")
        starts = list(latest.values_list("seq", "data__number")[: table.matches - number + 1])
        for (first, found), (following, _) in pairwise([*starts[::-1], (table.seq + 1, None)]):
            if found == number:
                yield from steps(table, first - 1, following - 1)


def read_match(
    table: Table, number: int | None = None, *, sound_part: bool = False
) -> StoredMatch | None:
    """A table's match, counting from 1, as far as it went; the latest by default.

    Damage raises `Damaged`, unless the table is already parked or the `sound_part` will do.
    """
    latest = None
    try:
        for _, played in match_steps(table, table.matches if number is None else number):
            latest = played
    except Damaged:
        if not (sound_part or table.parked):
            raise
    return latest if latest and latest.lineups else None


def players_by_match(table: Table) -> list[set[int | None]]:
    """Who was dealt into each match, read with no card replayed."""
    merged = _merged([table.pk])[table.pk]
    matches: list[set[int | None]] = []
    moves = table.moves.filter(kind__in=(START, DEAL)).order_by("seq")
    for kind, lineup in moves.values_list("kind", "data__lineup"):
        if kind == START or not matches:
            matches.append(set())
        matches[-1].update(one.player for one in lineup_of(lineup or (), merged))
    return matches


def holding_cards(table_ids: Iterable[int]) -> set[int]:
    """Those of the tables whose cards are held back, read with no card replayed."""
    # A duplicate match is its table's first and only one.
    starts = Move.objects.filter(table__in=table_ids, seq=1, data__has_key="duplicate")
    duplicate = set(starts.values_list("table", flat=True))
    released = Move.objects.filter(table__in=duplicate, kind=CHANGE, action=RELEASED)
    held = duplicate - set(released.values_list("table", flat=True))
    parked = Table.objects.filter(pk__in=held, parked__has_key=RELEASED)
    return held - set(parked.values_list("pk", flat=True))


def names(played: StoredMatch) -> list[str]:
    """Who was dealt the latest hand, by the names they go by now."""
    lineup = played.lineups[-1]
    players = Player.objects.in_bulk([one.player for one in lineup if one.player])
    return [str(players[one.player]) if one.player else f"{one.bot_name} (bot)" for one in lineup]
