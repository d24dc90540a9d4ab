"""A table's log, and the matches it tells of. One fold serves live play and reading back."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple, Self

from games.accounts.models import Player
from games.catalog import GAMES
from games.engine.game import Game, Match
from games.engine.record import read_deal
from games.tables.models import Move, Sitting, Table

START, DEAL, ACT, CHANGE = (kind.value for kind in Move.Kind)


class Entry(NamedTuple):
    seq: int
    kind: str
    at: datetime
    seat: int | None = None
    action: str = ""
    by_bot: bool = False
    data: Any = None


class Occupant(NamedTuple):
    """Who a hand was dealt to: a player's id, or else a bot's name and level."""

    player: int | None
    bot_name: str = ""
    level: str = ""


@dataclass(frozen=True, slots=True)
class Played:
    """A match with what the engine does not know of it. It holds every secret."""

    number: int
    match: Match
    secret: bytes
    rated: bool
    started_at: datetime
    # The time of the latest deal or action.
    at: datetime
    # For each hand: who was dealt in, and the seats where a bot acted for a person.
    lineups: tuple[tuple[Occupant, ...], ...] = ()
    stand_ins: tuple[frozenset[int], ...] = ()

    @classmethod
    def started(cls, game: Game, entry: Entry) -> Self:
        data = entry.data
        match = Match.new(game, data["options"], data["dealer"], data.get("start"))
        secret = bytes.fromhex(data["secret"])
        return cls(data["number"], match, secret, data["rated"], entry.at, entry.at)

    def dealt(self, entry: Entry, merged: Mapping[int, int]) -> Self:
        lineup = tuple(
            Occupant(merged.get(player, player), *bot) for player, *bot in entry.data["lineup"]
        )
        return replace(
            self,
            match=self.match.deal(read_deal(entry.data)),
            at=entry.at,
            lineups=(*self.lineups, lineup),
            stand_ins=(*self.stand_ins, frozenset()),
        )

    def acted(self, entry: Entry) -> Self:
        assert entry.seat is not None
        stand_ins = self.stand_ins
        if entry.by_bot and self.lineups[-1][entry.seat].player is not None:
            stand_ins = (*stand_ins[:-1], stand_ins[-1] | {entry.seat})
        match = self.match.act(entry.action, subject="You")
        return replace(self, match=match, at=entry.at, stand_ins=stand_ins)


def fold(
    game: Game, played: Played | None, entry: Entry, merged: Mapping[int, int] | None = None
) -> Played | None:
    """The latest match after one more entry. `merged` maps former guests to their accounts."""
    if entry.kind == START:
        return Played.started(game, entry)
    if played is None or entry.kind == CHANGE:
        return played
    return played.acted(entry) if entry.kind == ACT else played.dealt(entry, merged or {})


def entries(table_id: int, after: int = 0, through: int | None = None) -> list[Entry]:
    moves = Move.objects.filter(table_id=table_id, seq__gt=after)
    if through is not None:
        moves = moves.filter(seq__lte=through)
    return [Entry(*row) for row in moves.order_by("seq").values_list(*Entry._fields)]


def steps(table: Table, log: Iterable[Entry] | None = None) -> Iterator[tuple[Entry, Played]]:
    """Every start, deal and action at a table, with the match as it then stood."""
    merged = dict(Sitting.objects.filter(table=table).values_list("logged_as", "player_id"))
    played = None
    for entry in entries(table.pk, through=table.seq) if log is None else log:
        played = fold(GAMES[table.game], played, entry, merged)
        if played and entry.kind != CHANGE:
            yield entry, played


def read_match(table: Table, number: int | None = None) -> Played | None:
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


def names(played: Played) -> list[str]:
    """Who was dealt the latest hand, by the names they go by now."""
    lineup = played.lineups[-1]
    players = Player.objects.in_bulk([one.player for one in lineup if one.player])
    return [str(players[one.player]) if one.player else f"{one.bot_name} (bot)" for one in lineup]
