"""Entering and correcting a table's score. Every entry is kept, with who made it."""

from games.accounts.models import Player
from games.clubs import limits
from games.clubs.models import Night, NightTable, ScoreEntry
from games.clubs.nights import online
from games.clubs.nights.board import Board, changing, store_totals
from games.web.refused import Refused


def table_at(board: Board, round: int | None, number: int | None) -> NightTable:
    if not board.rounds:
        raise Refused("No round has been drawn yet.", "invalid")
    if round not in board.tables:
        raise Refused(f'The field "round" must be from 1 to {len(board.rounds)}.', "invalid")
    tables = board.tables[round]
    if not 1 <= (number or 0) <= len(tables):
        raise Refused(f'The field "table" must be from 1 to {len(tables)}.', "invalid")
    return tables[(number or 0) - 1]


def check_may_enter(board: Board, table: NightTable, player: int | None) -> None:
    """Of someone who is no organiser."""
    me = board.playing_as(player)
    if me is None or me.pk not in table.seats:
        raise Refused("A score is entered by someone at that table, or an organiser.", "forbidden")
    if board.night.online or board.night.over:
        raise Refused("Only an organiser can change this score.", "forbidden")


def enter(
    night: Night,
    drawn: NightTable,
    scores: list[int] | None,
    loners: list[int] | None,
    by: Player,
    *,
    organiser: bool,
) -> None:
    """A player may correct their own entry. One that differs from another's is only noted."""
    with changing(night):
        table = NightTable.objects.filter(pk=drawn.pk).first()
        if table is None or table.seats != drawn.seats:
            raise Refused("That table has been drawn again. Look at who sits there now.")
        if scores is None and night.online:
            raise Refused("An online table’s score can be corrected, but not cleared.")
        where = {"round": drawn.round.number, "table": drawn.number}
        entries = list(night.score_entries.filter(**where).order_by("-pk"))
        if loners is None and scores is not None:
            loners = table.loners
        entry = ScoreEntry(night=night, scores=scores, loners=loners, by=by, **where)
        settles_a_dispute = organiser and entries and not entries[0].counted
        if _same(entry, table) and not settles_a_dispute:
            return
        if len(entries) >= limits.ENTRIES_A_TABLE and not organiser:
            raise Refused("This score has been changed too often. Ask an organiser.")
        standing = next((one for one in entries if one.counted), None)
        theirs = standing is not None and standing.by_id == by.pk and _is_in_play(night, table)
        entry.counted = organiser or table.scores is None or theirs
        repeated = entries and entries[0].by_id == by.pk and _same(entry, entries[0])
        if entry.counted or not repeated:
            entry.save()
        if entry.counted:
            NightTable.objects.filter(pk=table.pk).update(scores=scores, loners=loners)
            store_totals(night)
    if not entry.counted:
        raise Refused(
            "A different score is already in for this table. "
            "Yours has been passed to the organiser, who will decide.",
            "disputed",
        )
    if table.scores is None:
        online.close([table])


def disputed(night: Night) -> list[ScoreEntry]:
    """Entries that differ from the score that stands, and that no organiser has answered."""
    latest = {(one.round, one.table): one for one in night.score_entries.order_by("pk")}
    return [one for one in latest.values() if not one.counted]


def _same(one: ScoreEntry, other: ScoreEntry | NightTable) -> bool:
    def made(loners: list[int] | None) -> list[int] | None:
        return loners if loners and any(loners) else None

    return one.scores == other.scores and made(one.loners) == made(other.loners)


def _is_in_play(night: Night, table: NightTable) -> bool:
    later = NightTable.objects.filter(round__night=night, round__number__gt=table.round.number)
    return not later.filter(scores__isnull=False).exists()
