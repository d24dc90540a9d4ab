"""Tables in the database. Every write goes through `commit`; no process owns a table."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.accounts.models import Player
from games.catalog import GAMES
from games.engine.game import Game
from games.tables import appending, deadlines, log, play, signals
from games.tables.models import Kind, Move, Sat, Seat, Sitting, Status, Table
from games.tables.state import Change, Setup, Sitter, TableState

CODE_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
# No letters that are misheard or misread for one another, and no vowels to spell words with.
SHORT_CODE_LETTERS = "FHJKLQRSTWXY23456789"


def open_table(
    game: Game, kind: str, setup: Setup, players: Sequence[Player], *, start: bool
) -> TableState:
    """A new table with these players in its first seats. The first hosts a private one."""
    now, private = timezone.now(), kind == Kind.PRIVATE
    with transaction.atomic():
        row = Table.objects.create(
            code=_draw(CODE_LETTERS, 16),
            short_code=_unused_short_code() if private else None,
            game=game.slug,
            kind=kind,
            status=Status.WAITING,
            host=0 if private else None,
            created_at=now,
            updated_at=now,
            **asdict(setup),
        )
        seated = dict(enumerate(players))
        Seat.objects.bulk_create(
            Seat(
                table=row,
                number=number,
                status=Sat.HERE if number in seated else Sat.EMPTY,
                player=seated.get(number),
                present_until=now,
            )
            for number in range(game.seats)
        )
        return change(row.pk, play.start) if start else load(row.pk)


def change(table_id: int, wanted: Change) -> TableState:
    """Change a table from ordinary, blocking code. Raises whatever `wanted` refuses."""
    with transaction.atomic():
        # Holding the row means that the commit below cannot lose a race.
        Table.objects.select_for_update().only("pk").get(pk=table_id)
        old = load(table_id)
        new = deadlines.apply(old, wanted)
        if new is not old:
            commit([(old, new)])
            tell = partial(signals.table_changed.send, TableState, table_id=table_id)
            transaction.on_commit(tell)
    return replace(new, unsaved=())


def load(table_id: int) -> TableState:
    # One statement reads the table with its seats, so both are of the same moment.
    seats = list(Seat.objects.filter(table_id=table_id).select_related("table", "player"))
    if not seats:
        raise Table.DoesNotExist
    row = seats[0].table
    return TableState(
        id=row.pk,
        code=row.code,
        short_code=row.short_code,
        game=GAMES[row.game],
        kind=row.kind,
        status=row.status,
        setup=Setup(row.options, row.level, row.pace, row.clock, row.hints),
        seats=tuple(
            Sitter(seat.status, seat.player_id, str(seat.player or ""), seat.bot_name, seat.ready)
            for seat in seats
        ),
        open=row.open,
        host=row.host,
        removed=tuple(row.removed),
        played=log.read_match(row),
        match_seq=row.match_seq,
        seq=row.seq,
        due_at=row.due_at,
    )


def catch_up(table: TableState) -> TableState:
    """The table as stored now. Cards alone are replayed onto it; anything else reloads it."""
    rows = list(
        Move.objects.filter(table_id=table.id, seq__gt=table.seq)
        .order_by("seq")
        .values_list("table__status", "table__due_at", *log.Entry._fields)
    )
    if not rows:
        return table
    played = table.played
    for _, _, *fields in rows:
        entry = log.Entry(*fields)
        if entry.kind not in (log.ACT, log.DEAL):
            return load(table.id)
        played = log.fold(table.game, played, entry)
    return replace(table, played=played, seq=entry.seq, status=rows[0][0], due_at=rows[0][1])


def commit(changes: Sequence[tuple[TableState, TableState]]) -> list[bool]:
    """Store changes to different tables in one transaction. False where another got there first."""
    with transaction.atomic(savepoint=False):
        seqs = appending.lock([old.id for old, _ in changes])
        won = [seqs.pop(old.id, None) == old.seq for old, _ in changes]
        stored = [pair for pair, did in zip(changes, won, strict=True) if did]
        if stored:
            appending.append([new for _, new in stored])
        for old, new in stored:
            _save_rows(old, new)
            _announce(old, new)
    return won


def _save_rows(old: TableState, new: TableState) -> None:
    if old.status == new.status and all(e.kind in (log.ACT, log.DEAL) for e, _ in new.unsaved):
        return
    Table.objects.filter(pk=new.id).update(
        status=new.status,
        short_code=new.short_code,
        open=new.open,
        host=new.host,
        removed=list(new.removed),
        matches=new.played.number if new.played else 0,
        match_seq=new.match_seq,
        **asdict(new.setup),
    )
    for number, (was, now) in enumerate(zip(old.seats, new.seats, strict=True)):
        if was != now:
            arrival = {"present_until": timezone.now()} if was.player != now.player else {}
            Seat.objects.filter(table_id=new.id, number=number).update(
                status=now.status,
                player=now.player,
                bot_name=now.bot_name,
                ready=now.ready,
                **arrival,
            )


def _announce(old: TableState, new: TableState) -> None:
    if old.playing and (new.closed or new.match_seq != old.match_seq):
        signals.match_abandoned.send(TableState, table=new, played=old.played)
    for entry, played in new.unsaved:
        if played is None:
            continue
        if entry.kind == log.DEAL:
            _record_sittings(new.id, played)
            if len(played.lineups) == 1:
                signals.match_started.send(TableState, table=new, played=played)
        elif entry.kind == log.ACT and played.match.hand.result:
            signals.hand_finished.send(TableState, table=new, played=played)


def _record_sittings(table_id: int, played: log.Played) -> None:
    *earlier, lineup = played.lineups
    newcomers = [
        one.player for one in lineup if one.player and not (earlier and one in earlier[-1])
    ]
    if newcomers:
        Sitting.objects.bulk_create(
            [
                Sitting(table_id=table_id, logged_as=player, player_id=player)
                for player in newcomers
            ],
            ignore_conflicts=True,
        )


def _draw(letters: str, length: int) -> str:
    return "".join(secrets.choice(letters) for _ in range(length))


def _unused_short_code() -> str:
    while Table.objects.filter(short_code=(code := _draw(SHORT_CODE_LETTERS, 6))).exists():
        pass
    return code
