"""Who plays with whom. A pure function of the queue and the open seats."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

ANY = "any"
# Long enough for a full table of people to form first, short enough to beat a table of bots.
SECONDS_BEFORE_A_BOTS_SEAT = 5
SECONDS_BEFORE_BOTS = 15
SECONDS_TO_ANSWER = 20
# Of each size, for a newcomer. It bounds the search when many wait who cannot share a table.
CANDIDATES = 12


@dataclass(frozen=True, slots=True)
class Waiter:
    """One person, or a party that sits together."""

    player: int
    preset: str
    waited: float
    # Chose to wait for people rather than play with bots.
    patient: bool = False
    # The rest of a party, and the table that it waits at.
    friends: tuple[int, ...] = ()
    waits_at: int | None = None
    # Whom they will not sit with, or who will not sit with them.
    avoids: frozenset[int] = frozenset()
    # A table with open seats that they chose.
    wants: int | None = None
    # Playing bots meanwhile, and so to be asked first. Seconds since they were.
    playing: bool = False
    asked: float | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return self.player, *self.friends

    def accepts(self, preset: str | None) -> bool:
        return self.preset in (ANY, preset)

    def sits_with(self, other: "Waiter") -> bool:
        return self.avoids.isdisjoint(other.players) and other.avoids.isdisjoint(self.players)


@dataclass(frozen=True, slots=True)
class Opening:
    """Room at a table: seats that a host opened, or bots' seats at a public one."""

    table: int
    # None when the table's house rules are no preset.
    preset: str | None
    seats: int
    private: bool
    # Those who have a seat there already, were removed, or left it for new players.
    barred: frozenset[int] = frozenset()
    seated: frozenset[int] = frozenset()
    # The largest party that would stay together there.
    together: int = 1

    def admits(self, waiter: Waiter) -> bool:
        return (
            len(waiter.players) <= self.together
            and self.barred.isdisjoint(waiter.players)
            and self.seated.isdisjoint(waiter.avoids)
        )


@dataclass(frozen=True, slots=True)
class Group:
    """Players for an existing `table`, or else for a new one that plays `preset`."""

    waiters: tuple[Waiter, ...]
    preset: str | None = None
    table: int | None = None


def group(
    queue: Sequence[Waiter], seats: int, presets: Sequence[str], openings: Iterable[Opening] = ()
) -> list[Group]:
    """The groups to seat now. `queue` is longest wait first; `presets` starts with the default."""
    waiting, groups = list(queue), []

    def seat(found: Group) -> None:
        groups.append(found)
        for waiter in found.waiters:
            waiting.remove(waiter)

    left = []
    for opening in openings:
        if chose := _takers([one for one in waiting if one.wants == opening.table], opening):
            seat(Group(chose, table=opening.table))
        else:
            left.append(opening)
    while full := _first_full_table(waiting, seats, presets):
        seat(full)
    for opening in left:
        if takers := _takers(waiting, opening):
            seat(Group(takers, table=opening.table))
    while with_bots := _table_with_bots(waiting, seats, presets):
        seat(with_bots)
    return groups


def heads(waiters: Iterable[Waiter]) -> int:
    return sum(len(one.players) for one in waiters)


def fitting(waiters: Iterable[Waiter], seats: int) -> tuple[Waiter, ...]:
    """Each in turn, if there is room and they will sit with those before."""
    found: tuple[Waiter, ...] = ()
    for waiter in waiters:
        if len(waiter.players) <= seats and all(map(waiter.sits_with, found)):
            found, seats = (*found, waiter), seats - len(waiter.players)
        if not seats:
            break
    return found


def _first_full_table(waiting: list[Waiter], seats: int, presets: Sequence[str]) -> Group | None:
    """The table that filled first, had people been counted as they came."""
    earlier = defaultdict[str, list[Waiter]](list)
    for waiter in waiting:
        for preset in filter(waiter.accepts, presets):
            others = _filling(earlier[preset], waiter, seats - len(waiter.players))
            if others is not None:
                return Group((*others, waiter), preset)
            if sum(len(one.friends) == len(waiter.friends) for one in earlier[preset]) < CANDIDATES:
                earlier[preset].append(waiter)
    return None


def _filling(candidates: list[Waiter], beside: Waiter, seats: int) -> tuple[Waiter, ...] | None:
    """Those who take exactly these seats, the longest waits first."""
    if not seats:
        return ()
    willing = [one for one in candidates if len(one.players) <= seats and one.sits_with(beside)]
    for number, one in enumerate(willing):
        rest = _filling(willing[number + 1 :], one, seats - len(one.players))
        if rest is not None:
            return one, *rest
    return None


def _takers(waiting: list[Waiter], opening: Opening) -> tuple[Waiter, ...]:
    willing = [
        waiter
        for waiter in waiting
        if waiter.accepts(opening.preset)
        and opening.admits(waiter)
        and (opening.private or waiter.waited >= SECONDS_BEFORE_A_BOTS_SEAT)
    ]
    if not opening.private and heads(fitting(willing, opening.seats)) < opening.seats:
        # Bots would remain.
        willing = [waiter for waiter in willing if not waiter.patient]
    return fitting(willing, opening.seats)


def _table_with_bots(waiting: list[Waiter], seats: int, presets: Sequence[str]) -> Group | None:
    """Whoever has waited too long plays now, with as many others as will share their rules."""
    willing = [waiter for waiter in waiting if not waiter.patient]
    if not willing or willing[0].waited < SECONDS_BEFORE_BOTS:
        return None
    tables = [
        Group(fitting((waiter for waiter in willing if waiter.accepts(preset)), seats), preset)
        for preset in presets
        if willing[0].accepts(preset)
    ]
    return max(tables, key=lambda table: len(table.waiters))
