"""Entering and correcting a table's score. Every entry is kept, with who made it."""

from collections import defaultdict

from games.accounts.models import Player
from games.clubs import limits
from games.clubs.models import Night, NightTable, ScoreEntry
from games.clubs.nights import online
from games.clubs.nights.board import Board, changing, store_totals
from games.clubs.nights.duplicate import course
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


def enter(
    night: Night,
    drawn: NightTable,
    scores: list[int] | None,
    loners: list[int] | None,
    by: Player,
    *,
    organiser: bool,
) -> None:
    """A player may correct their own entry. One that differs from another's opens a dispute,
    which only an organiser closes.
    """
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
        in_dispute = night.score_entries.filter(**where, in_dispute=True)
        settles_a_dispute = organiser and in_dispute.update(in_dispute=False)
        if _same(entry, table) and not settles_a_dispute:
            return
        if len(entries) >= limits.ENTRIES_A_TABLE and not organiser:
            raise Refused("This score has been changed too often. Ask an organiser.")
        standing = next((one for one in entries if one.counted), None)
        theirs = standing is not None and standing.by_id == by.pk and _is_in_play(night, table)
        entry.counted = organiser or table.scores is None or theirs
        entry.in_dispute = not entry.counted
        if entry.counted or not any(_same(entry, one) for one in in_dispute.filter(by=by)):
            if entry.in_dispute:
                in_dispute.filter(by=by).update(in_dispute=False)
            entry.save()
        if entry.counted:
            NightTable.objects.filter(pk=table.pk).update(scores=scores, loners=loners)
            course.take_result(table)
            store_totals(night)
    if not entry.counted:
        raise Refused(
            "A different score is already in for this table. "
            "Yours has been passed to the organiser, who will decide.",
            "disputed",
        )
    if table.scores is None:
        online.close([table])
    course.settle(night)


def disputed(board: Board) -> list[tuple[NightTable, list[list[ScoreEntry]]]]:
    """Each table in dispute with its entries, those that agree together, the standing one first."""
    entries, found = board.night.score_entries.order_by("pk"), []
    against = defaultdict[tuple[int, int], list[ScoreEntry]](list)
    for one in entries.filter(in_dispute=True).select_related("by"):
        against[one.round, one.table].append(one)
    counted = entries.filter(counted=True).select_related("by") if against else ()
    standing = {(one.round, one.table): one for one in counted}
    for table in (table for tables in board.tables.values() for table in tables):
        if (place := (table.round.number, table.number)) in against:
            groups = defaultdict[str, list[ScoreEntry]](list)
            for one in (standing[place], *against[place]):
                groups[str(_result(one))].append(one)
            found.append((table, list(groups.values())))
    return found


def put_forward(night: Night, table: NightTable, number: int) -> ScoreEntry:
    """One of a table's entries, chosen by an organiser."""
    where = {"round": table.round.number, "table": table.number}
    entry = night.score_entries.filter(pk=number, **where).first()
    if entry is None or len(entry.scores or ()) != len(table.seats):
        raise Refused("That score was not sent for this table.", "invalid")
    return entry


def _same(one: ScoreEntry, other: ScoreEntry | NightTable) -> bool:
    return _result(one) == _result(other)


def _result(one: ScoreEntry | NightTable) -> tuple[list[int] | None, list[int] | None]:
    return one.scores, one.loners if one.loners and any(one.loners) else None


def _is_in_play(night: Night, table: NightTable) -> bool:
    later = NightTable.objects.filter(round__night=night, round__number__gt=table.round.number)
    return not later.filter(scores__isnull=False).exists()
