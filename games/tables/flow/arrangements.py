"""What the people at a table have asked for and settled, beside its seats and its rules."""

from dataclasses import dataclass, field
from datetime import datetime

from games.engine.options import Value


@dataclass(frozen=True, slots=True)
class Request:
    """Someone with no seat asks for one: an extra seat, or the one they had as another guest."""

    # The table's `seq` when they asked.
    id: int
    player: int
    name: str
    guest: bool
    earlier: int | None = None


@dataclass(frozen=True, slots=True)
class SeatSeen:
    """A player saw this seat's cards in this hand, and has the seat no longer."""

    player: int
    seat: int
    match: int
    hand: int


@dataclass(frozen=True, slots=True)
class LatestNudge:
    at: datetime
    by: int
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Party:
    """Everyone seated is in the queue, together."""

    players: tuple[int, ...]
    preset: str
    since: datetime
    # They play here meanwhile, and were asked at this time to come to a table that is ready.
    playing: bool = False
    asked_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class SentTo:
    """The table that the queue found for a party."""

    players: tuple[int, ...]
    code: str
    at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrangements:
    title: str = ""
    requests: tuple[Request, ...] = ()
    # The address of the group's voice or video call.
    call: str = ""
    # Every watcher who gives a name is let in to the chat, and has been since this time.
    watchers_write: bool = False
    watchers_since: datetime | None = None
    # The browsers of watchers with no name whom the host removed.
    turned_away: tuple[str, ...] = ()
    # When the table was last opened again. Earlier chat is not shown.
    chat_since: datetime | None = None
    # Nobody has yet said whether the first of these players is the second, on a new phone.
    returning: tuple[tuple[int, int], ...] = ()
    party: Party | None = None
    sent_to: SentTo | None = None
    # At a table that the queue seated, those who came as a party.
    friends: tuple[tuple[int, ...], ...] = ()
    paused: bool = False
    # The players who are keeping the summary of a hand open.
    holds: tuple[int, ...] = ()
    nudge: LatestNudge | None = None
    # When the seat to act was last taken up, if that was in its turn.
    seated_at: datetime | None = None
    # When somebody first asked for the next match to start.
    asked_at: datetime | None = None
    change_partners: bool = False
    # The number of seats from the next deal on.
    next_size: int | None = None
    # The rules before a change of size dropped those that did not apply.
    full_rules: dict[str, Value] = field(default_factory=dict)
    seen: tuple[SeatSeen, ...] = ()
    # A guest, for each time that their seat was claimed from another browser.
    claimed: tuple[int, ...] = ()
