"""A night and a season in the words and shapes that their pages show."""

from dataclasses import dataclass

from games.clubs.models import HouseRules, NightTable, Season
from games.clubs.nights import online
from games.clubs.nights.board import BOT, Board
from games.clubs.standings import Counting
from games.engine.cards import listed
from games.engine.result import counted


@dataclass(frozen=True, slots=True)
class Side:
    """Partners, or one person who plays for themselves."""

    seats: tuple[int, ...]
    names: list[str]
    score: int | None

    def __str__(self) -> str:
        words = " & ".join(self.names)
        return words.capitalize() if self.names[0] == BOT and len(set(self.names)) == 1 else words


@dataclass(frozen=True, slots=True)
class TableCard:
    table: NightTable
    names: list[str]
    sides: list[Side]
    url: str | None
    hands: int | None


def card(board: Board, table: NightTable) -> TableCard:
    names = [board.name(one) for one in table.seats]
    sides = [
        Side(
            team,
            sorted((names[seat] for seat in team), key=BOT.__eq__),
            table.scores and table.scores[team[0]],
        )
        for team in board.night.rules.sized(len(table.seats)).teams
    ]
    hands = online.hands_at(board.night, len(names))
    return TableCard(table, names, sides, board.url(table), hands)


def company(board: Board, table: NightTable, person: int) -> str:
    """“with Bo, against Cy and Di”, or “with Bo, Cy, Di and Ed”."""
    seat, names = table.seats.index(person), [board.name(one) for one in table.seats]
    others = [*names[seat + 1 :], *names[:seat]]
    if board.night.has_partners:
        return f"with {others[1]}, against {listed(others[::2])}"
    return f"with {listed(others)}"


def next_draw(board: Board) -> str:
    """“3 tables, and 2 sit out”, or nothing if there are too few."""
    seated, size = board.turnout.people_at_tables(), board.night.rules.seats
    if not seated:
        return ""
    out, bots = len(board.turnout.people) - sum(seated), sum(max(size - n, 0) for n in seated)
    tables = counted(len(seated), "table")
    if out:
        return f"{tables}, and {out} {'sits' if out == 1 else 'sit'} out"
    return f"{tables}, with {counted(bots, 'bot')}" if bots else tables


def rules(of: HouseRules) -> list[str]:
    game = of.rules
    options = game.options.read(of.options)
    if options.hands is None:
        length = f"Each round is played to {options.target}"
    elif of.has_partners:
        length = f"{counted(options.hands, 'hand')} a round"
    else:
        turns = options.hands // game.seats
        times = {1: "once", 2: "twice"}.get(turns, f"{turns} times")
        length = f"In a round everyone deals {times}"
    partners = ["Fixed partnerships" if of.fixed_partners else "Partners change every round"]
    house = [text for name, text in options.in_force().items() if name not in ("hands", "target")]
    return [length, *partners * of.has_partners, *house]


def season_counts(season: Season) -> str:
    nights = counted(season.number, "night")
    if season.counting == Counting.AVERAGE:
        return f"Each member’s average for a night. It takes {nights} to be placed."
    if season.counting == Counting.BEST:
        return f"Each member’s best {nights}, added up."
    return "Each member’s nights, added up."
