"""What people and tables are called, where two could be taken for each other."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from games.accounts.likeness import likeness
from games.engine.cards import listed
from games.tables.flow.state import TableState

LONGEST_TITLE = 60

_likeness = lru_cache(maxsize=4096)(likeness)


def told_apart(people: Mapping[int, str]) -> dict[int, str]:
    """Names by player id. Of namesakes, the first to come to the site is Sam, the next Sam (2)."""
    given = {_likeness(name) for name in people.values()}
    shown: dict[int, str] = {}
    taken: set[str] = set()
    for player, name in sorted(people.items()):
        shown[player], number = name, 1
        while _likeness(shown[player]) in (taken | given if number > 1 else taken):
            number += 1
            shown[player] = f"{name} ({number})"
        taken.add(_likeness(shown[player]))
    return shown


def at_table(table: TableState) -> dict[int, str]:
    return told_apart({one.player: one.name for one in table.seats if one.player})


def title(game: str, others: Iterable[str], *, started: bool = True) -> str:
    """For a table that its host has not named, as someone who is not among `others` sees it."""
    names = list(others)
    if not names:
        return f"{game} with {'bots' if started else 'friends'}"
    if len(names) > 4:
        names[3:] = [f"{len(names) - 3} others"]
    return f"{game} with {listed(names)}"
