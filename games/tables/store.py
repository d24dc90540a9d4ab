"""Tables in the database. Every write goes through `commit`; no process owns a table."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from itertools import zip_longest
from typing import Any

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.accounts.models import Player
from games.engine.game import Game
from games.tables import appending, arranging, parking, people, signals
from games.tables.flow import deadlines, play
from games.tables.flow.entries import ACT, DEAL, END, StoredMatch, fold
from games.tables.flow.kinds import Kind
from games.tables.flow.moment import Moment
from games.tables.flow.plan import MatchPlan
from games.tables.flow.state import Change, Setup, Sitter, TableState
from games.tables.flow.statuses import SeatStatus, Status
from games.tables.models import Ending, Seat, Sitting, Table
from games.tables.reading import StoredTables, news_of
from games.web import short_codes

CODE_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def moment() -> Moment:
    return Moment(timezone.now(), secrets.token_bytes(32))


def new_code() -> str:
    return get_random_string(16, CODE_LETTERS)


def open_table(
    game: Game, kind: Kind, setup: Setup, seated: Mapping[int, Player], plan: MatchPlan | None
) -> TableState:
    """A new table with these players in these seats. With a plan it starts; without, it waits."""
    now = timezone.now()
    with transaction.atomic():
        row = Table.objects.create(
            code=new_code(),
            short_code=short_codes.unused() if kind.hosted else None,
            game=game.slug,
            kind=kind.slug,
            status=Status.WAITING,
            host=min(seated) if kind.hosted else None,
            created_at=now,
            updated_at=now,
            **asdict(setup),
        )
        Seat.objects.bulk_create(
            Seat(
                table=row,
                number=number,
                status=SeatStatus.HERE if number in seated else SeatStatus.EMPTY,
                player=seated.get(number),
                present_until=now,
            )
            for number in range(game.options.read(setup.options).seats)
        )
        if plan:
            return change(row.pk, partial(play.start, plan=plan))
        table = load(row.pk).knowing_its_sitters()
        people.save(row.pk, (), table.everyone)
        return table


@parking.if_damaged()
def change(table_id: int, wanted: Change) -> TableState:
    """Change a table from ordinary, blocking code. Raises whatever `wanted` refuses."""
    with transaction.atomic():
        # Holding the row means that the commit below cannot lose a race.
        Table.objects.select_for_update().only("pk").get(pk=table_id)
        old = StoredTables([table_id]).state(table_id, moment())
        new = deadlines.apply(old, wanted, moment())
        if new is not old:
            commit([(old, new)])
            new = new.changing(unsaved=())
            opened = new if old.seq == 0 and new.playing else None
            tell = partial(signals.table_changed.send, TableState, table_id=table_id, state=opened)
            transaction.on_commit(tell)
    return new


def change_unless_parked(table_id: int, wanted: Change) -> None:
    """For work that must go on to other tables, whatever is wrong with this one."""
    with suppress(parking.Parked):
        change(table_id, wanted)


@parking.if_damaged()
def load(table_id: int) -> TableState:
    return StoredTables([table_id]).state(table_id, moment())


def load_all(table_ids: Sequence[int]) -> list[TableState | Exception]:
    """What is wrong with one table stands in its place, and touches no other."""
    stored = StoredTables(table_ids)
    loaded: list[TableState | Exception] = []
    for table_id in table_ids:
        try:
            with parking.if_damaged():
                loaded.append(stored.state(table_id, moment()))
        except Exception as error:
            loaded.append(error)
    return loaded


def catch_up(table: TableState) -> TableState:
    """The table as stored now. Cards alone are replayed onto it; anything else reloads it."""
    news = news_of(table.id, table.seq)
    if news is None or news.status == Status.PARKED:
        return load(table.id)
    (seq, status, due_at, entries), played = news, table.played
    if seq == table.seq:
        return table
    if len(entries) != seq - table.seq or any(one.kind not in (ACT, DEAL) for one in entries):
        return load(table.id)
    try:
        for entry in entries:
            played = fold(table.game, played, entry)
    except Exception:
        # Reading it afresh names the damage.
        return load(table.id)
    return table.changing(played=played, seq=seq, status=status, due_at=due_at)


def commit(changes: Sequence[tuple[TableState, TableState]]) -> list[bool]:
    """Store changes to different tables in one transaction.

    False where another process got there first, or holds the table's row just now.
    """
    with transaction.atomic(savepoint=False):
        seqs = {old.id: old.seq for old, _ in changes}
        lost = appending.lock(seqs)
        won = [seqs.pop(old.id, None) == old.seq and old.id not in lost for old, _ in changes]
        stored = [pair for pair, did in zip(changes, won, strict=True) if did]
        if stored:
            appending.append([new for _, new in stored])
        for old, new in stored:
            _save_rows(old, new)
            _announce(old, new)
        finished = [_finished_hands(new) for _, new in stored if new.kind.counts]
        for hands in zip_longest(*finished):
            signals.hands_finished.send(TableState, hands=list(filter(None, hands)))
    return won


def _save_rows(old: TableState, new: TableState) -> None:
    if old.status == new.status and all(e.kind in (ACT, DEAL) for e, _ in new.unsaved):
        return
    Table.objects.filter(pk=new.id).update(
        status=new.status,
        short_code=new.short_code,
        open=new.open,
        host=new.host,
        code=new.code,
        retired=new.retired,
        matches=new.played.number if new.played else 0,
        match_seq=new.match_seq,
        **asdict(new.setup),
        **arranging.columns(new.arranged),
    )
    people.save(new.id, old.everyone, new.everyone)
    arranging.save_rows(old, new)
    for number, sitter in enumerate(new.seats):
        _save_seat(new, number, old.seats[number] if number < len(old.seats) else None, sitter)
    if len(new.seats) < len(old.seats):
        Seat.objects.filter(table_id=new.id, number__gte=len(new.seats)).delete()


def _save_seat(table: TableState, number: int, was: Sitter | None, now: Sitter) -> None:
    if was == now:
        return
    values: dict[str, Any] = {
        "status": now.status,
        "player_id": now.player,
        "bot_name": now.bot_name,
        "ready": now.ready,
    }
    if was is None or was.player != now.player:
        values["present_until"] = table.moment.now
    if was is None:
        Seat.objects.create(table_id=table.id, number=number, **values)
    else:
        Seat.objects.filter(table_id=table.id, number=number).update(**values)


def _announce(old: TableState, new: TableState) -> None:
    def tell(signal: Signal, played: StoredMatch) -> None:
        if new.kind.counts:
            signal.send(TableState, table=new, played=played)

    def end(played: StoredMatch) -> None:
        Ending.objects.create(table_id=new.id, number=played.number, due_at=new.moment.now)

    if old.code != new.code or old.retired != new.retired:
        signals.link_ended.send(TableState, table=new)
    if old.played and old.playing and _left_unfinished(old, new):
        tell(signals.match_abandoned, old.played)
        end(old.played)
    for entry, played in new.unsaved:
        if played is None:
            continue
        if entry.kind == DEAL:
            _record_sittings(new, played)
            if len(played.lineups) == 1:
                tell(signals.match_started, played)
        elif entry.kind in (ACT, END) and played.match.winners:
            end(played)


def _finished_hands(table: TableState) -> list[tuple[TableState, StoredMatch]]:
    return [
        (table, played)
        for entry, played in table.unsaved
        if played
        and (
            (entry.kind == ACT and played.match.hand.result)
            or (entry.kind == END and played.match.winners)
        )
    ]


def _left_unfinished(old: TableState, new: TableState) -> bool:
    if new.match_seq == old.match_seq and new.status in (Status.PLAYING, Status.FINISHED):
        return False
    latest = (played for entry, played in new.unsaved if entry.kind in (ACT, END))
    number = old.played and old.played.number
    return not any(one and one.number == number and one.match.winners for one in latest)


def _record_sittings(table: TableState, played: StoredMatch) -> None:
    *earlier, lineup = played.lineups
    newcomers = [
        one.player for one in lineup if one.player and not (earlier and one in earlier[-1])
    ]
    if newcomers:
        Sitting.objects.bulk_create(
            [
                Sitting(table_id=table.id, logged_as=table.logged_as(player), player_id=player)
                for player in newcomers
            ],
            ignore_conflicts=True,
        )
