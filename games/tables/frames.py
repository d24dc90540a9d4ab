"""Everything a socket is told about a table leaves through here."""

from operator import attrgetter
from typing import Any

import msgspec
from django.utils import timezone

from games.engine.game import Match
from games.engine.seal import seal_of
from games.tables.flow import play, visibility
from games.tables.flow.deadlines import Due, waiting_for
from games.tables.flow.state import Sitter, TableState
from games.tables.flow.statuses import SeatStatus, Status
from games.tables.flow.talk import PHRASES

Frame = dict[str, Any]

_room_facts = attrgetter("status", "setup", "seats", "open", "host", "match_seq")
_encoder = msgspec.json.Encoder()


def encode(frame: Frame) -> str:
    return _encoder.encode(frame).decode()


class EncodedViews:
    """The views of one position. Most of each is the same, and is built and encoded once."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._opening = _encoder.encode(match.common_fields())[:-1] + b","

    def of(self, seat: int | None) -> msgspec.Raw:
        return msgspec.Raw(self._opening + _encoder.encode(self._match.own_fields(seat))[1:])


def position(match: Match, seat: int | None, *, seq: int = 0, open_cards: bool = False) -> Frame:
    """A `state` message for any position, such as a step of a replay."""
    return _around(match.view(seat, open_cards=open_cards), match, seat, seq)


def _around(view: object, match: Match, seat: int | None, seq: int) -> Frame:
    to_act = match.to_act
    return {
        "type": "state",
        "seq": seq,
        "match": 1,
        "seat": seat,
        "to_act": to_act,
        "legal": match.legal() if seat == to_act else (),
        "scores": match.scores,
        "winners": match.winners,
        "clock": None,
        "view": view,
    }


def state(table: TableState, seat: int | None, views: EncodedViews | None = None) -> Frame | None:
    if table.played is None or table.status == Status.WAITING:
        return None
    if seat is None and not visibility.may_see(table.played, None, timezone.now()):
        return None
    match = table.match
    frame = _around(views.of(seat) if views else match.view(seat), match, seat, table.seq)
    frame["match"] = table.played.number
    if not table.playing:
        frame["legal"] = ()
    elif frame["to_act"] is None and seat is not None and play.waits_for(table) == seat:
        frame["legal"] = (play.CONTINUE,)
    if table.due_at and waiting_for(table) != Due.BOT:
        frame["clock"] = max(round((table.due_at - timezone.now()).total_seconds(), 1), 0)
    return frame


def room(table: TableState, seat: int | None) -> Frame:
    game, setup = table.game, table.setup
    played = None if table.status == Status.WAITING else table.played
    sealed = played if table.kind.sealed else None
    options = game.options.read(setup.options)
    preset = game.preset_of(options)
    return {
        "type": "room",
        "code": table.code,
        "short_code": table.short_code,
        "game": game.slug,
        "kind": table.kind.slug,
        "allows": table.kind.allows,
        "status": table.status,
        "match": table.played.number if table.played else 0,
        "you": seat,
        "host": table.host,
        "seats": [_seat(sitter, setup.level) for sitter in table.seats],
        "options": setup.options,
        "rules": options.in_force(),
        "preset": preset and preset.name,
        "clock": setup.clock,
        "level": setup.level,
        "pace": setup.pace,
        "hints": setup.hints,
        "open": table.open,
        "rated": bool(played and played.rated),
        "seal": seal_of(sealed.secret) if sealed else None,
        "secret": sealed
        and visibility.shown_secret(sealed, timezone.now(), over=not table.playing),
        "phrases": PHRASES if table.kind.chat else (),
    }


def room_changed(old: TableState, new: TableState) -> bool:
    return _room_facts(old) != _room_facts(new)


def error(code: str, message: str) -> Frame:
    return {"type": "error", "code": code, "message": message}


def _seat(sitter: Sitter, level: str) -> Frame:
    return {
        "name": sitter.bot_name
        if sitter.status in (SeatStatus.BOT, SeatStatus.JOINING)
        else sitter.name,
        "status": sitter.status,
        "bot": sitter.played_by_bot,
        "level": sitter.bot_level(level) if sitter.played_by_bot else None,
        "ready": sitter.ready,
        "joining": sitter.name if sitter.status == SeatStatus.JOINING else None,
    }
