"""Storing a table's arrangements, and passing a claimed seat's rows to its new player."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec

from games.tables import mutes, signals
from games.tables.flow.arrangements import Arrangements, Request
from games.tables.flow.entries import CLAIMED
from games.tables.flow.kinds import KINDS
from games.tables.flow.state import TableState
from games.tables.models import ChatLine, SeatRequest, Sitting, Table

_NOTHING = msgspec.to_builtins(Arrangements())


def requests_at(rows: Iterable[Table]) -> dict[int, list[Request]]:
    # A request is logged, so a table with no log yet has none.
    may_have = [
        row.pk for row in rows if row.seq and (KINDS[row.kind].hosted or KINDS[row.kind].claims)
    ]
    requests = defaultdict(list)
    for one in SeatRequest.objects.filter(table_id__in=may_have).select_related("player"):
        request = Request(one.seq, one.player_id, str(one.player), one.player.is_guest, one.earlier)
        requests[one.table_id].append(request)
    return requests


def load(row: Table, requests: Iterable[Request]) -> Arrangements:
    stored = msgspec.convert(row.arrangements, Arrangements)
    return replace(stored, title=row.title, requests=tuple(requests))


def columns(arranged: Arrangements) -> dict[str, Any]:
    rest = msgspec.to_builtins(replace(arranged, title="", requests=()))
    chosen = {name: value for name, value in rest.items() if value != _NOTHING[name]}
    return {"title": arranged.title, "arrangements": chosen}


def save_rows(old: TableState, new: TableState) -> None:
    if old.arranged.requests != new.arranged.requests:
        SeatRequest.objects.filter(table_id=new.id).delete()
        SeatRequest.objects.bulk_create(
            SeatRequest(table_id=new.id, seq=one.id, player_id=one.player, earlier=one.earlier)
            for one in new.arranged.requests
        )
    for entry, _ in new.unsaved:
        if entry.action == CLAIMED:
            _pass_on(new, **entry.data)
        elif entry.action == "merged" and entry.seat is not None:
            _note_heir(new, new.seats[entry.seat].player)


def _pass_on(table: TableState, earlier: int, player: int) -> None:
    """What the earlier guest played and said at this table, and at no other."""
    people = {"table": table, "earlier": earlier, "player": player}
    signals.seat_claiming.send(TableState, **people)
    Sitting.objects.filter(table_id=table.id, player=earlier).update(player=player)
    _note_heir(table, player)
    ChatLine.objects.filter(table_id=table.id, player=earlier).update(player=player)
    mutes.copy(earlier, player, only_of=[one.player for one in table.everyone])
    signals.seat_claimed.send(TableState, **people)


def _note_heir(table: TableState, player: int | None) -> None:
    """Later deals are logged under the heir's own id, which must follow them if they log in."""
    sittings = Sitting.objects.filter(table_id=table.id)
    if player and sittings.filter(player=player).exists():
        sittings.get_or_create(
            table_id=table.id, logged_as=table.logged_as(player), defaults={"player_id": player}
        )
