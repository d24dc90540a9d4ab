"""How one record of a match differs from another."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.engine.cards import listed
from games.engine.game import Match
from games.engine.hand import Hand
from games.engine.result import counted

# Hands that are described one by one. The rest are counted.
MOST_HANDS_NAMED = 5


@dataclass(frozen=True, slots=True)
class Difference:
    # The record's field: "game", "options", "dealer", "players", "start", "carried" or "hands".
    field: str
    text: str


def differences(
    given: Match, stored: Match, names: Sequence[str] = (), stored_names: Sequence[str] = ()
) -> list[Difference]:
    """A sentence for each way that a file's match is not the stored one. Hands count from 1."""
    if given.game.slug != stored.game.slug:
        return [_differs("game", "The game", given.game.name, stored.game.name)]
    found = [
        _differs("options", f'The house rule "{name}"', json.dumps(ours), json.dumps(theirs))
        for name in given.options.rules()
        if (ours := getattr(given.options, name)) != (theirs := getattr(stored.options, name))
    ]
    if given.game.seats != stored.game.seats:
        return found
    if given.first_dealer != stored.first_dealer:
        seats = (f"seat {match.first_dealer}" for match in (given, stored))
        found.append(_differs("dealer", "The first dealer", *seats))
    found += [
        _differs("players", f"Seat {seat}'s name", f'"{name}"', f'"{stored_name}"')
        for seat, (name, stored_name) in enumerate(zip(names, stored_names, strict=False))
        if name != stored_name
    ]
    if given.start != stored.start:
        scores = (", ".join(map(str, match.start)) for match in (given, stored))
        found.append(_differs("start", "The starting score", *scores))
    if given.carried != stored.carried:
        carried = (json.dumps(match.carried) for match in (given, stored))
        found.append(_differs("carried", "What the first hand begins with", *carried))
    return found + [Difference("hands", text) for text in _hands(given.hands, stored.hands)]


def _differs(field: str, what: str, given: str, stored: str) -> Difference:
    return Difference(field, f"{what} is {given} in the file, but {stored} in the stored match.")


def _hands(given: Sequence[Hand], stored: Sequence[Hand]) -> Iterator[str]:
    changed = [
        f"Hand {number} has {listed(parts)} in the file."
        for number, pair in enumerate(zip(given, stored, strict=False), 1)
        if (parts := list(_parts(*pair)))
    ]
    yield from changed[:MOST_HANDS_NAMED]
    if more := changed[MOST_HANDS_NAMED:]:
        yield f"The file also changes {counted(len(more), 'later hand')}."
    if len(given) != len(stored):
        yield f"The file has {counted(len(given), 'hand')}, but the stored match has {len(stored)}."


def _parts(given: Hand, stored: Hand) -> Iterator[str]:
    if given.deal != stored.deal:
        yield "other cards"
    ours, theirs = ([turn.action for turn in hand.turns] for hand in (given, stored))
    if ours != theirs:
        pairs = enumerate(zip(ours, theirs, strict=False), 1)
        first = next((number for number, (one, other) in pairs if one != other), None)
        if first:
            yield f'"{ours[first - 1]}" for "{theirs[first - 1]}" as action {first}'
        else:
            yield f"{counted(len(ours), 'action')} for {len(theirs)}"
