"""Reading a table's log, and the matches it tells of."""

from collections.abc import Iterable, Iterator

from games.accounts.models import Player
from games.catalog import GAMES
from games.tables.flow.entries import CHANGE, START, LogEntry, StoredMatch, fold
from games.tables.models import Move, Sitting, Table


def entries(table_id: int, after: int = 0, through: int | None = None) -> list[LogEntry]:
    moves = Move.objects.filter(table_id=table_id, seq__gt=after)
    if through is not None:
        moves = moves.filter(seq__lte=through)
    return [LogEntry(*row) for row in moves.order_by("seq").values_list(*LogEntry._fields)]


def steps(
    table: Table, log: Iterable[LogEntry] | None = None
) -> Iterator[tuple[LogEntry, StoredMatch]]:
    """Every start, deal and action at a table, with the match as it then stood."""
    merged = dict(Sitting.objects.filter(table=table).values_list("logged_as", "player_id"))
    played = None
    for entry in entries(table.pk, through=table.seq) if log is None else log:
        played = fold(GAMES[table.game], played, entry, merged)
        if played and entry.kind != CHANGE:
            yield entry, played


def read_match(table: Table, number: int | None = None) -> StoredMatch | None:
    """A table's match, counting from 1, as far as it went; the latest by default."""
    if number is None or number == table.matches:
        first, last = table.match_seq, table.seq
    elif 1 <= number < table.matches:
        starts = table.moves.filter(kind=START).order_by("seq").values_list("seq", flat=True)
        first, following = starts[number - 1 : number + 1]
        last = following - 1
    else:
        return None
    latest = None
    for _, played in steps(table, entries(table.pk, first - 1, last) if first else ()):
        latest = played
    return latest


def names(played: StoredMatch) -> list[str]:
    """Who was dealt the latest hand, by the names they go by now."""
    lineup = played.lineups[-1]
    players = Player.objects.in_bulk([one.player for one in lineup if one.player])
    return [str(players[one.player]) if one.player else f"{one.bot_name} (bot)" for one in lineup]
