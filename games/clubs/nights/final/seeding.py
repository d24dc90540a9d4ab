"""Who plays in a final, with whom, and as which seed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from games.clubs import limits, standings
from games.clubs.nights.board import Board
from games.web.refused import Refused

# Each side's entrants, from the first seed down.
Sides = list[list[int]]
# What qualifies: a fixed pair, or one person.
Entry = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Cut:
    """Entries that are level for the last places in a final, and how many of them go through."""

    level: list[Entry]
    places: int


class Undecided(Refused):
    def __init__(self, cut: Cut) -> None:
        said = f"{len(cut.level)} are level for a place in the final. Choose {cut.places} of them."
        super().__init__(said, "invalid")
        self.cut = cut


def ranking(board: Board, precedence: Mapping[int, int]) -> list[int]:
    """Whoever has played. A shared place goes by `precedence`, least first, then by countback."""
    placed = [row for row in board.standings if row.place]
    marks = standings.countback(placed, board.results)
    placed.sort(key=lambda row: marks[row.person], reverse=True)
    placed.sort(key=lambda row: (row.place, precedence.get(row.person, limits.PEOPLE)))
    return [row.person for row in placed]


def entries(board: Board, ranked: list[int], also: Collection[int] = ()) -> list[Entry]:
    """Of those who are still here, and `also`. A fixed pair stands as high as its better half."""
    here = {one.pk for one in board.people.values() if one.present or one.pk in also}
    if not board.night.fixed_partners:
        return [(one,) for one in ranked if one in here]
    pairs = ((one, board.fixed_partner.get(one, 0)) for one in ranked)
    first: dict[frozenset[int], Entry] = {}
    for pair in (pair for pair in pairs if {*pair} <= here):
        first.setdefault(frozenset(pair), pair)
    return [*first.values()]


def entries_a_side(board: Board) -> int:
    return 2 if board.night.has_partners and not board.night.fixed_partners else 1


def sizes(board: Board) -> list[int]:
    """Every number of sides that a final could have, with those who are here."""
    most = len(entries(board, ranking(board, {}))) // entries_a_side(board)
    night = board.night
    allowed = range(2, limits.FINAL_SIDES + 1) if night.has_partners else sorted(night.rules.sizes)
    return [count for count in allowed if count <= most]


def sides_from(board: Board, ranked: list[Entry], count: int) -> Sides:
    """Where partners changed all night, the best plays with the last, and so on inwards."""
    top = ranked[: count * entries_a_side(board)]
    if entries_a_side(board) == 1:
        return [[*entry] for entry in top]
    return [[*top[n], *top[-1 - n]] for n in range(len(top) // 2)]


def choose(board: Board, count: int | None, through: Collection[int]) -> tuple[Sides, list[int]]:
    """The sides, and the ranking that gives them. `through` settles a tie for the last places."""
    possible = sizes(board)
    if not possible:
        raise Refused("Too few of those who have played are still here for a final.")
    if count not in possible:
        span = f"from {possible[0]} to {possible[-1]}"
        raise Refused(f'With those who are here, the field "sides" must be {span}.', "invalid")
    cut = _cut(board, count * entries_a_side(board))
    chosen = [entry for entry in cut.level if {*entry} & {*through}] if cut else []
    if cut and len(chosen) != cut.places:
        raise Undecided(cut)
    ranked = ranking(board, {one: 0 for entry in chosen for one in entry})
    return sides_from(board, entries(board, ranked), count), ranked


def _cut(board: Board, needed: int) -> Cut | None:
    ranked = entries(board, ranking(board, {}))
    place = {row.person: row.place for row in board.standings}
    level = [entry for entry in ranked if place[entry[0]] == place[ranked[needed - 1][0]]]
    places = needed - ranked.index(level[0])
    return Cut(level, places) if places < len(level) else None
