"""Everything a socket is told about a table leaves through here."""

from datetime import timedelta
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import msgspec
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.engine.game import Game, Match
from games.engine.options import Value
from games.engine.seal import seal_of
from games.tables.flow import finishing, names, people, play, talk, visibility, waiting
from games.tables.flow.deadlines import Due, waiting_for
from games.tables.flow.state import Sitter, TableState
from games.tables.flow.statuses import SeatStatus, Status

Frame = dict[str, Any]

ABSENT_SHOWN = 12
MATCHED_SHOWN_FOR = timedelta(minutes=2)

_room_facts = attrgetter(
    *("code", "status", "setup", "seats", "open", "host"),
    *("match_seq", "arranged", "everyone", "cards_held"),
)
_encoder = msgspec.json.Encoder()


def encode(frame: object) -> str:
    return _encoder.encode(frame).decode()


def position(match: Match, seat: int | None, *, seq: int = 0, open_cards: bool = False) -> Frame:
    """A `state` message for any position, such as a step of a replay."""
    view = match.view(seat, open_cards=open_cards)
    return _standing(match, seq) | _for_seat(seat, view.legal) | {"view": view}


def _standing(match: Match, seq: int) -> Frame:
    return {
        "type": "state",
        "seq": seq,
        "match": 1,
        "to_act": match.to_act,
        "scores": match.scores,
        "winners": match.winners,
        "clock": None,
        "finished": None,
    }


def _for_seat(seat: int | None, legal: tuple[str, ...]) -> Frame:
    return {"seat": seat, "legal": legal, "finish": None, "skip": False, "in_play": ()}


def has_state(table: TableState) -> bool:
    return table.played is not None and table.status != Status.WAITING


def state(table: TableState, seat: int | None) -> Frame | None:
    """As `States.text`, but not encoded."""
    return States(table).frame(seat) if has_state(table) else None


class States:
    """A table's `state` for each seat. Most of each is the same, and is built and encoded once."""

    def __init__(self, table: TableState) -> None:
        played = table.played
        assert played is not None
        self._played, self._playing = played, table.playing
        self._finishes, self._may_skip = finishing.offered(table), finishing.may_skip(table)
        self._house_rules = _rules(table).explained
        self._shared = shared = _standing(played.match, table.seq)
        self._waits_for = play.waits_for(table) if shared["to_act"] is None else None
        shared["match"] = played.number
        if finished := played.skipped or played.finished:
            shared["finished"] = finished._asdict()
        if table.due_at and waiting_for(table) in (Due.CLOCK, Due.DEAL):
            shared["clock"] = max(round((table.due_at - timezone.now()).total_seconds(), 1), 0)
        # Both objects are left open, for each seat's own fields.
        self._opening = f'{encode(shared)[:-1]},"view":{encode(played.match.common_fields())[:-1]}'

    def frame(self, seat: int | None) -> Frame | None:
        if not self._is_shown(seat):
            return None
        match = self._played.match
        view = visibility.held_view(match, seat) if self._played.cards_held else match.view(seat)
        return self._shared | self._own(seat, view.legal) | {"view": view}

    def text(self, seat: int | None) -> str | None:
        if not self._is_shown(seat):
            return None
        if self._played.cards_held:
            return encode(self.frame(seat))
        view = self._played.match.own_fields(seat)
        return f"{self._opening},{encode(view)[1:]},{encode(self._own(seat, view['legal']))[1:]}"

    def _is_shown(self, seat: int | None) -> bool:
        return seat is not None or visibility.may_see(self._played, None, timezone.now())

    def _own(self, seat: int | None, legal: tuple[str, ...]) -> Frame:
        if seat is not None and seat == self._waits_for:
            legal = (play.CONTINUE,)
        own = _for_seat(seat, legal if self._playing else ())
        own["finish"], own["skip"] = self._finishes.get(seat), seat in self._may_skip
        if self._house_rules:
            match = self._played.match
            now = match.game.rules_in_play(match.hand, seat)
            own["in_play"] = [name for name in self._house_rules if now.get(name)]
        return own


def room(table: TableState, seat: int | None, watcher: int | None = None) -> Frame:
    """For the person in that seat or, with none, for the player who is watching."""
    viewer = watcher if seat is None else table.seats[seat].player
    shown = names.at_table(table)
    game, setup = table.game, table.setup
    played = None if table.status == Status.WAITING else table.played
    sealed = played if table.kind.sealed else None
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
        "seats": [_seat(table, sitter, shown) for sitter in table.seats],
        "options": setup.options,
        **_rules(table)._asdict(),
        "clock": setup.clock,
        "level": setup.level,
        "pace": setup.pace,
        "hints": setup.hints,
        "open": table.open,
        "rated": bool(played and played.rated),
        "seal": seal_of(sealed.secret) if sealed else None,
        "secret": sealed
        and visibility.shown_secret(sealed, timezone.now(), over=not table.playing),
        "duplicate": table.duplicate,
        "cards_held": table.cards_held,
        "phrases": talk.PHRASES if table.kind.chat else (),
        "me": viewer and person(viewer),
        "title": table.arranged.title or None,
        "teams": game.sized(len(table.seats)).teams,
        "until_we_stop": setup.until_we_stop,
        **(_arrangements(table, viewer, shown) if table.kind.chat or table.kind.nudge else {}),
    }


class RulesInWords(NamedTuple):
    rules: dict[str, str]
    explained: dict[str, str]
    preset: str | None


def _rules(table: TableState) -> RulesInWords:
    return _in_words(table.game, frozenset(table.setup.options.items()))


@lru_cache(maxsize=256)
def _in_words(game: Game, chosen: frozenset[tuple[str, Value]]) -> RulesInWords:
    options = game.options.read(dict(chosen))
    preset = game.preset_of(options)
    return RulesInWords(options.in_force(), options.explained(), preset.name if preset else None)


@lru_cache(maxsize=8192)
def person(player: int) -> str:
    """Stands for a player at every table and under every name, and gives away no id."""
    return salted_hmac("tables.person", str(player), algorithm="sha256").hexdigest()[:16]


def room_changed(old: TableState, new: TableState) -> bool:
    return _room_facts(old) != _room_facts(new)


def error(code: str, message: str) -> Frame:
    return {"type": "error", "code": code, "message": message}


def _arrangements(table: TableState, viewer: int | None, shown: dict[int, str]) -> Frame:
    arranged, since, nudge = table.arranged, waiting.since(table), table.arranged.nudge
    requests = [
        {
            "id": one.id,
            "person": person(one.player),
            "name": one.name,
            "seat": table.seat_of(one.earlier),
        }
        for one in arranged.requests
        if one.earlier is None or table.seat_of(one.earlier) is not None
    ]
    return {
        "sizes": table.game.sizes,
        "next_size": arranged.next_size,
        "change_partners": arranged.change_partners,
        "watchers_write": arranged.watchers_write,
        "paused": arranged.paused,
        "waited": since and max(round((timezone.now() - since).total_seconds(), 1), 0),
        "nudge": nudge and {"at": nudge.at, "by": nudge.by, "seats": nudge.seats},
        "requests": requests,
        "removed": table.removal_of(viewer) or None,
        "chat": talk.hears(table, viewer),
        **(_lasting(table, viewer, shown) if table.kind.hosted else {}),
    }


def _lasting(table: TableState, viewer: int | None, shown: dict[int, str]) -> Frame:
    welcome = talk.hears(table, viewer) or people.is_regular(table.everyone, viewer)
    party = table.arranged.party
    absent = people.absent_guests(table.everyone, {one.player for one in table.seats})
    return {
        "call": call(table.arranged.call) if welcome else None,
        "queued": party and {"asked": party.asked_at is not None},
        "matched": matched(table, viewer),
        "absent": list(dict.fromkeys(one.name for one in absent[-ABSENT_SHOWN:])),
        "returning": [
            {"person": person(player), "earlier": person(earlier), "name": shown[earlier]}
            for player, earlier in table.returning
        ],
    }


def matched(table: TableState, viewer: int | None) -> str | None:
    """Where the queue has just seated this player, with their party."""
    sent = table.arranged.sent_to
    if sent is None or viewer not in sent.players or timezone.now() - sent.at > MATCHED_SHOWN_FOR:
        return None
    return reverse("tables:table", args=[sent.code])


def call(address: str) -> Frame | None:
    """The site is spelt in ASCII, so that no look-alike letter can hide where it leads."""
    site = urlsplit(address).hostname
    return {"url": address, "site": site.encode("idna").decode()} if site else None


def _seat(table: TableState, sitter: Sitter, shown: dict[int, str]) -> Frame:
    name, level = shown.get(sitter.player or 0, ""), table.setup.level
    return {
        "name": sitter.bot_name if sitter.status in (SeatStatus.BOT, SeatStatus.JOINING) else name,
        "status": sitter.status,
        "bot": sitter.played_by_bot,
        "level": sitter.bot_level(level) if sitter.played_by_bot else None,
        "ready": sitter.ready,
        "joining": name if sitter.status == SeatStatus.JOINING else None,
        "person": sitter.player and person(sitter.player),
        "guest": sitter.guest,
        "kept": sitter.status == SeatStatus.AWAY and bool(sitter.bot_name),
        "holding": sitter.player in table.arranged.holds,
    }
