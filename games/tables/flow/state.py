"""A table as an immutable value. Every change is a function from one state to the next."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Self

from msgspec import Struct, structs

from games.bots.players import DEFAULT_LEVEL
from games.engine.game import Game, Match
from games.engine.options import Value
from games.tables.flow import people
from games.tables.flow.arrangements import Arrangements
from games.tables.flow.entries import CHANGE, NEW_ID, LogEntry, StoredMatch, fold
from games.tables.flow.kinds import Kind
from games.tables.flow.moment import Moment
from games.tables.flow.people import Everyone, Person, Removal
from games.tables.flow.statuses import STILL_SEATED, SeatStatus, Status


@dataclass(frozen=True, slots=True)
class Setup:
    """What the host chooses."""

    options: dict[str, Value] = field(default_factory=dict)
    level: str = DEFAULT_LEVEL
    pace: str = "normal"
    clock: int | None = None
    hints: bool = False
    # The match has no target: the host calls its last hand.
    until_we_stop: bool = False


@dataclass(frozen=True, slots=True)
class Sitter:
    status: str = SeatStatus.EMPTY
    player: int | None = None
    name: str = ""
    # Beside a player, it means that the cards are this bot's own: the player was not dealt in.
    bot_name: str = ""
    ready: bool = False
    guest: bool = field(default=False, compare=False)

    @property
    def played_by_bot(self) -> bool:
        return self.status not in (SeatStatus.HERE, SeatStatus.EMPTY)

    def bot_level(self, of_table: str) -> str:
        """A stand-in plays its best, whatever the table's own bots are."""
        return of_table if self.bot_name else DEFAULT_LEVEL


class TableState(Struct, frozen=True, kw_only=True):
    id: int
    code: str
    short_code: str | None
    game: Game
    kind: Kind
    status: str
    setup: Setup
    seats: tuple[Sitter, ...]
    open: bool = False
    host: int | None = None
    retired: bool = False
    everyone: Everyone = ()
    arranged: Arrangements = Arrangements()
    played: StoredMatch | None = None
    match_seq: int = 0
    seq: int = 0
    due_at: datetime | None = None
    # Handed in with each change, by `deadlines.apply`.
    moment: Moment
    # The entries that led here from the stored state, each with the match after it.
    unsaved: tuple[tuple[LogEntry, StoredMatch | None], ...] = ()

    @property
    def match(self) -> Match:
        assert self.played is not None
        return self.played.match

    @property
    def playing(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def closed(self) -> bool:
        return self.status == Status.CLOSED

    @property
    def cards_held(self) -> bool:
        return self.played is not None and self.played.cards_held

    @property
    def duplicate(self) -> bool:
        return self.played is not None and self.played.match.duplicate

    @property
    def steady_bots(self) -> bool:
        return self.kind.steady_bots or self.duplicate

    @property
    def clock(self) -> int | None:
        """Seconds a turn, unless there is no clock or it is paused."""
        return None if self.arranged.paused else self.setup.clock

    @property
    def people(self) -> list[int]:
        """The seats whose people have not left."""
        return [number for number, one in enumerate(self.seats) if one.status in STILL_SEATED]

    @property
    def present(self) -> list[int]:
        """The seats whose people have not left and are not stood in for."""
        return [
            number
            for number, sitter in enumerate(self.seats)
            if sitter.status in (SeatStatus.HERE, SeatStatus.JOINING)
        ]

    @property
    def returning(self) -> list[tuple[int, int]]:
        """Each seated player who may be an absent guest on a new phone, with that guest."""
        seated = {sitter.player for sitter in self.seats}
        absent = {one.player for one in people.absent_guests(self.everyone, seated)}
        return [pair for pair in self.arranged.returning if pair[0] in seated and pair[1] in absent]

    @property
    def friends_are_opponents(self) -> bool:
        teams = self.game.sized(len(self.seats)).teams if self.arranged.friends else ()
        sides = [{self.seats[seat].player for seat in team} for team in teams]
        return any(
            sum(not side.isdisjoint(party) for side in sides) > 1 for party in self.arranged.friends
        )

    def seat_of(self, player: int | None) -> int | None:
        if player is not None:
            for number, sitter in enumerate(self.seats):
                if sitter.player == player:
                    return number
        return None

    def cards_of(self, player: int | None) -> int | None:
        """The seat whose cards this player may see."""
        seat = self.seat_of(player)
        return None if seat is None or self.seats[seat].bot_name else seat

    def removal_of(self, player: int | None) -> str:
        person = people.now(self.everyone, player)
        return person.removed if person else Removal.NONE

    def changing_person(self, player: int, **changes: Any) -> Self:
        person = people.now(self.everyone, player)
        assert person is not None
        return self.changing(everyone=people.changing(self.everyone, person.player, **changes))

    def knowing_its_sitters(self) -> Self:
        """With a labelled person for everyone seated, under the player that they sit as."""
        if not self.kind.chat:
            return self
        if self.closed:
            return self.changing(everyone=people.labelled(self.everyone))
        everyone, seated = self.everyone, {one.player: one for one in self.seats if one.player}
        for player, sitter in seated.items():
            everyone = people.including(everyone, Person(player, sitter.name, sitter.guest))
            everyone = people.changing(everyone, player, name=sitter.name, has_sat=True)
            if (person := people.now(everyone, player)) and person.player not in seated:
                everyone = people.joined(everyone, person.player, player)
        waiting = [pair for pair in self.arranged.returning if pair[0] in seated]
        found = people.might_be(everyone, seated) if self.kind.hosted else []
        table = self.arranging(returning=tuple(dict.fromkeys([*waiting, *found])))
        return table.changing(everyone=people.labelled(everyone, seated))

    def logged_as(self, player: int) -> int:
        return player + NEW_ID * self.arranged.claimed.count(player)

    def changing(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)

    def with_seat(self, number: int, sitter: Sitter) -> Self:
        return self.changing(seats=(*self.seats[:number], sitter, *self.seats[number + 1 :]))

    def changing_seat(self, number: int, **changes: Any) -> Self:
        return self.with_seat(number, replace(self.seats[number], **changes))

    def arranging(self, **changes: Any) -> Self:
        return self.changing(arranged=replace(self.arranged, **changes))

    def logged(self, kind: str, **details: Any) -> Self:
        entry = LogEntry(self.seq + 1, kind, self.moment.now, **details)
        played = fold(self.game, self.played, entry)
        return self.changing(seq=entry.seq, played=played, unsaved=(*self.unsaved, (entry, played)))

    def noted(self, what: str, seat: int | None = None) -> Self:
        """Log that something other than the cards changed."""
        return self.logged(CHANGE, action=what, seat=seat)


Change = Callable[[TableState], TableState]
