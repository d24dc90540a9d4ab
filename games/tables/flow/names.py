"""What people and tables are called, where two could be taken for each other."""

from collections.abc import Iterable

from games.engine.cards import listed
from games.tables.flow import people
from games.tables.flow.state import TableState

LONGEST_TITLE = 60


def at_table(table: TableState) -> dict[int, str]:
    """What each player that the table knows is called there."""
    seated = {one.player: one.name for one in table.seats if one.player}
    everyone = people.labelled(table.everyone, seated)
    labels = {one.player: one.label for one in everyone}
    return seated | {one.player: one.label or labels[one.same_as or 0] for one in everyone}


def speaking_as(table: TableState, player: int) -> int:
    """The player that this one is now, unless this one has a seat of their own."""
    person = people.now(table.everyone, player)
    return person.player if person and table.seat_of(player) is None else player


def changed(old: TableState, new: TableState) -> bool:
    """Whether someone whom the table knew is called, or has become, something else."""
    if old.everyone == new.everyone:
        return False
    labels = at_table(new)
    return any(
        labels.get(player) != label or speaking_as(old, player) != speaking_as(new, player)
        for player, label in at_table(old).items()
    )


def title(game: str, others: Iterable[str], *, started: bool = True) -> str:
    """For a table that its host has not named, as someone who is not among `others` sees it."""
    names = list(others)
    if not names:
        return f"{game} with {'bots' if started else 'friends'}"
    if len(names) > 4:
        names[3:] = [f"{len(names) - 3} others"]
    return f"{game} with {listed(names)}"
