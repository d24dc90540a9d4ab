"""The entries of a table's log, and the one fold of them that serves live play and reading back."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from games.engine.cards import Deal
from games.engine.game import Game, Match
from games.engine.record import read_deal
from games.tables.flow.attendance import Attendance

# The kinds of entry. With the last, seats, settings or the clock changed and the cards did not.
START, DEAL, ACT, END, CHANGE = "start", "deal", "act", "end", "change"
# An END is one of these calls. Only TIME, between hands, finishes the match there and then.
LAST_HAND, LAST_ROUND, TIME = "last hand", "last round", "time"
_CALLS = {LAST_HAND: Match.last_hand, LAST_ROUND: Match.last_round, TIME: Match.call_time}
# The CHANGEs with which a seat ends a hand early, or has the bots play it with no pauses.
CLAIM, DECIDED, SKIP = "claim", "decided", "skip"
# The data of an ACT that the table took by itself, in a hand that was ended early.
AUTOMATIC = {"automatic": True}
# The CHANGE with which a guest's seat passes to the same person in another browser.
CLAIMED = "claimed"
# In the log, that guest's id then stands for the claimant. Should the guest be dealt in again,
# they are logged under their id plus this.
NEW_ID = 2**40
# The CHANGE with which a duplicate match's cards may be seen, since every table is done with them.
RELEASED = "released"


class LogEntry(NamedTuple):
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


class Finish(NamedTuple):
    """A seat's wish to be done with the hand, and how many cards had been played by then."""

    seat: int
    how: str
    played: int


def lineup_of(logged: Any, merged: Mapping[int, int]) -> tuple[Occupant, ...]:
    """A deal's lineup, with each player as they are known now."""
    return tuple(
        Occupant(player and merged.get(player, player % NEW_ID), *bot) for player, *bot in logged
    )


class StoredMatch(Struct, frozen=True):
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
    # These three follow from its `MatchPlan`.
    deals: tuple[Deal, ...] = ()
    private_until: datetime | None = None
    cards_held: bool = False
    # The rest are the latest hand's.
    attendance: Attendance = field(default_factory=Attendance)
    dealt_at_seq: int = 0
    finished: Finish | None = None
    skipped: Finish | None = None

    @classmethod
    def started(cls, game: Game, entry: LogEntry) -> Self:
        data = entry.data
        match = Match.new(
            game,
            data["options"],
            data["dealer"],
            data.get("start"),
            carried=data.get("carried"),
            open_ended=data.get("open_ended", False),
        )
        until, duplicate = data.get("private_until"), data.get("duplicate", False)
        return cls(
            number=data["number"],
            match=match.as_duplicate() if duplicate else match,
            secret=bytes.fromhex(data["secret"]),
            rated=data["rated"],
            started_at=entry.at,
            at=entry.at,
            deals=tuple(map(read_deal, data.get("deals", ()))),
            private_until=datetime.fromisoformat(until) if until else None,
            cards_held=duplicate,
        )

    def dealt(self, entry: LogEntry, merged: Mapping[int, int]) -> Self:
        lineup = lineup_of(entry.data["lineup"], merged)
        return replace(
            self,
            match=self.match.deal(read_deal(entry.data)),
            at=entry.at,
            lineups=(*self.lineups, lineup),
            stand_ins=(*self.stand_ins, frozenset()),
            attendance=self.attendance.at_next_deal(),
            dealt_at_seq=entry.seq,
            finished=None,
            skipped=None,
        )

    def acted(self, entry: LogEntry) -> Self:
        assert entry.seat is not None
        match, stand_ins = self.match.act(entry.action, subject="You"), self.stand_ins
        if entry.data == AUTOMATIC:
            return replace(self, match=match, at=entry.at)
        if entry.by_bot and self.lineups[-1][entry.seat].player is not None:
            stand_ins = (*stand_ins[:-1], stand_ins[-1] | {entry.seat})
        attendance = self.attendance if entry.by_bot else self.attendance.after_act(entry.seat)
        return replace(self, match=match, at=entry.at, stand_ins=stand_ins, attendance=attendance)

    def noted(self, entry: LogEntry) -> Self:
        if entry.action == RELEASED:
            return replace(self, cards_held=False)
        if entry.action not in (CLAIM, DECIDED, SKIP):
            attendance = self.attendance.after_change(entry.action, entry.seat)
            return self if attendance is self.attendance else replace(self, attendance=attendance)
        assert entry.seat is not None
        hand = self.match.hand
        wish = Finish(entry.seat, entry.action, len(hand.turns) - len(hand.bids))
        return replace(self, skipped=wish) if wish.how == SKIP else replace(self, finished=wish)

    @property
    def turns_chosen(self) -> int:
        """How many of the latest hand's turns came before it was ended early; or all of them."""
        hand = self.match.hand
        return len(hand.bids) + self.finished.played if self.finished else len(hand.turns)

    def called(self, entry: LogEntry) -> Self:
        return replace(self, match=_CALLS[entry.action](self.match))

    def crediting(self, earlier: int, player: int) -> Self:
        """With the hands that were dealt to `earlier` as the player's."""
        lineups = tuple(
            tuple(Occupant(player) if one.player == earlier else one for one in lineup)
            for lineup in self.lineups
        )
        return replace(self, lineups=lineups)


def fold(
    game: Game, played: StoredMatch | None, entry: LogEntry, merged: Mapping[int, int] | None = None
) -> StoredMatch | None:
    """The latest match after one more entry. `merged` maps former guests to their accounts."""
    if entry.kind == START:
        return StoredMatch.started(game, entry)
    if played is None:
        return None
    if entry.kind == CHANGE:
        return played.noted(entry)
    if entry.kind == ACT:
        return played.acted(entry)
    return played.called(entry) if entry.kind == END else played.dealt(entry, merged or {})
