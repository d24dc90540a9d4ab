"""Who plays with whom. A pure function of the queue and the open seats."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

ANY = "any"
# Long enough for a full table of people to form first, short enough to beat a table of bots.
SECONDS_BEFORE_A_BOTS_SEAT = 5
SECONDS_BEFORE_BOTS = 15


@dataclass(frozen=True, slots=True)
class Waiter:
    player: int
    preset: str
    waited: float
    # Chose to wait for people rather than play with bots.
    patient: bool = False

    def accepts(self, preset: str | None) -> bool:
        return self.preset in (ANY, preset)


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

    while full := _first_full_table(waiting, seats, presets):
        seat(full)
    for opening in openings:
        if takers := _takers(waiting, opening):
            seat(Group(takers, table=opening.table))
    while with_bots := _table_with_bots(waiting, presets):
        seat(with_bots)
    return groups


def _first_full_table(waiting: list[Waiter], seats: int, presets: Sequence[str]) -> Group | None:
    """The table that filled first, had people been counted as they came."""
    tables: dict[str, list[Waiter]] = {preset: [] for preset in presets}
    for waiter in waiting:
        for preset, table in tables.items():
            if waiter.accepts(preset):
                table.append(waiter)
                if len(table) == seats:
                    return Group(tuple(table), preset)
    return None


def _takers(waiting: list[Waiter], opening: Opening) -> tuple[Waiter, ...]:
    willing = [
        waiter
        for waiter in waiting
        if waiter.accepts(opening.preset)
        and waiter.player not in opening.barred
        and (opening.private or waiter.waited >= SECONDS_BEFORE_A_BOTS_SEAT)
    ]
    if not opening.private and len(willing) < opening.seats:
        # Bots would remain.
        willing = [waiter for waiter in willing if not waiter.patient]
    return tuple(willing[: opening.seats])


def _table_with_bots(waiting: list[Waiter], presets: Sequence[str]) -> Group | None:
    """Whoever has waited too long plays now, with as many others as will share their rules."""
    willing = [waiter for waiter in waiting if not waiter.patient]
    if not willing or willing[0].waited < SECONDS_BEFORE_BOTS:
        return None
    tables = [
        Group(tuple(waiter for waiter in willing if waiter.accepts(preset)), preset)
        for preset in presets
        if willing[0].accepts(preset)
    ]
    return max(tables, key=lambda table: len(table.waiters))
