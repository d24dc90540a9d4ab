"""Who a table knows. A person outlasts a seat, a browser, a login and the evening."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from itertools import count
from typing import Any

from games.accounts.likeness import likeness

MOST_PEOPLE = 500

_likeness = lru_cache(maxsize=4096)(likeness)


class Removal(StrEnum):
    """From the mildest to the hardest."""

    NONE = ""
    MATCH = "match"
    GOOD = "good"
    # They may not even watch.
    WATCHING = "watching"


@dataclass(frozen=True, slots=True)
class Person:
    player: int
    name: str
    guest: bool = field(default=False, compare=False)
    # Their name with whatever tells it from a namesake's, such as "Sam (2)".
    label: str = ""
    # The player that they are now, if this is one that they used to be.
    same_as: int | None = None
    has_sat: bool = False
    removed: str = Removal.NONE
    # Since when they hear the chat without a seat.
    let_in_at: datetime | None = None


# In the order in which they first came.
Everyone = tuple[Person, ...]


def find(everyone: Everyone, player: int | None) -> Person | None:
    return next((one for one in everyone if one.player == player), None)


def now(everyone: Everyone, player: int | None) -> Person | None:
    """Who the player is at this table today."""
    found = find(everyone, player)
    return find(everyone, found.same_as) if found and found.same_as else found


def players_of(everyone: Everyone, player: int) -> set[int]:
    """Every player that is this person."""
    person = now(everyone, player)
    return {player} | {
        one.player for one in everyone if person and person.player in (one.player, one.same_as)
    }


def is_regular(everyone: Everyone, player: int | None) -> bool:
    """They have sat at the table, and are still welcome."""
    person = now(everyone, player)
    return bool(person and person.has_sat and person.removed in (Removal.NONE, Removal.MATCH))


def is_shut_out(everyone: Everyone, player: int | None, *, turned_away: bool) -> bool:
    """A browser that was turned away does not count against someone whom the table knows."""
    person = now(everyone, player)
    return person.removed == Removal.WATCHING if person else turned_away


def changing(everyone: Everyone, player: int, /, **changes: Any) -> Everyone:
    return tuple(replace(one, **changes) if one.player == player else one for one in everyone)


def including(everyone: Everyone, newcomer: Person) -> Everyone:
    return everyone if find(everyone, newcomer.player) else (*everyone, newcomer)


def joined(everyone: Everyone, earlier: int, player: int) -> Everyone:
    """Two players are one person, who is `player` from now on. The table knows both."""
    was, other = now(everyone, earlier), now(everyone, player)
    assert was is not None
    assert other is not None
    own = find(everyone, player) or other
    # One who has sat comes before one who has only watched, and Sam before Sam (2).
    labels = (
        own.name + one.label.removeprefix(one.name)
        for one in sorted((was, other), key=lambda one: (not one.has_sat, len(one.label)))
        if _fits(one.label, one) and _likeness(one.name) == _likeness(own.name)
    )
    heir = replace(
        own,
        same_as=None,
        label=next(labels, ""),
        has_sat=was.has_sat or other.has_sat,
        removed=max(was.removed, other.removed, key=list[str](Removal).index),
        let_in_at=was.let_in_at or other.let_in_at,
    )
    group = (was.player, other.player)
    return tuple(
        heir
        if one.player == player
        else replace(one, same_as=player, label="", removed=Removal.NONE, let_in_at=None)
        if (one.same_as or one.player) in group
        else one
        for one in everyone
    )


def succeeded(everyone: Everyone, earlier: int, heir: Person) -> Everyone:
    """As `joined`, with an heir who may be new here. Nothing changes if `earlier` is."""
    if find(everyone, earlier) is None:
        return everyone
    return joined(including(everyone, heir), earlier, heir.player)


def labelled(everyone: Everyone, seated: Collection[int] = ()) -> Everyone:
    """Whoever has a label keeps it. The new and the renamed take the first that is free."""
    shown = [one for one in everyone if one.same_as is None or one.player in seated]
    labels: dict[int, str] = {}
    taken: set[str] = set()
    for one in shown:
        if _fits(one.label, one) and _likeness(one.label) not in taken:
            labels[one.player] = one.label
            taken.add(_likeness(one.label))
    names = {_likeness(one.name) for one in shown}
    for one in shown:
        if one.player not in labels:
            labels[one.player] = _free_label(one.name, taken, names)
            taken.add(_likeness(labels[one.player]))
    return tuple(
        one if one.label == (label := labels.get(one.player, "")) else replace(one, label=label)
        for one in everyone
    )


def absent_guests(everyone: Everyone, seated: Collection[int | None]) -> list[Person]:
    """Those who might come back on another phone. An account logs in instead."""
    return [
        one
        for one in everyone
        if one.guest and one.has_sat and not (one.same_as or one.removed or one.player in seated)
    ]


def might_be(everyone: Everyone, seated: Collection[int]) -> list[tuple[int, int]]:
    """Each of the seated who has a new name, with each absent guest who has that name too."""
    return [
        (one.player, earlier.player)
        for one in everyone
        if one.player in seated and not _fits(one.label, one)
        for earlier in absent_guests(everyone, seated)
        if _likeness(earlier.name) == _likeness(one.name)
    ]


def _fits(label: str, person: Person) -> bool:
    return person.name in (label, re.sub(r" \(\d+\)$", "", label))


def _free_label(name: str, taken: set[str], names: set[str]) -> str:
    if _likeness(name) not in taken:
        return name
    numbered = (f"{name} ({number})" for number in count(2))
    return next(
        one for one in numbered if _likeness(one) not in taken and _likeness(one) not in names
    )
