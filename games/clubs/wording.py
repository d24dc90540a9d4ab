"""A night and a season in the words and shapes that their pages show."""

from dataclasses import dataclass

from games.clubs.models import Draw, Final, HouseRules, NightTable, Season
from games.clubs.nights import online
from games.clubs.nights.board import BOT, Board
from games.clubs.standings import Counting, Standing, TieBreak
from games.engine.cards import listed
from games.engine.options import LENGTH_AND_SIZE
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
    seated, size = board.turnout.people_at_tables(), board.turnout.size
    if not seated:
        return ""
    out, bots = len(board.turnout.people) - sum(seated), sum(max(size - n, 0) for n in seated)
    tables = counted(len(seated), "table")
    if out:
        return f"{tables}, and {out} {'sits' if out == 1 else 'sit'} out"
    return f"{tables}, with {counted(bots, 'bot')}" if bots else tables


def rules(of: HouseRules) -> list[str]:
    game = of.rules
    options = game.options.fitted(of.options | {"seats": of.smallest_table})
    if options.hands is None:
        length = f"Each round is played to {options.target}"
    elif of.has_partners:
        length = f"{counted(options.hands, 'hand')} a round"
    else:
        turns = options.hands // game.seats
        times = {1: "once", 2: "twice"}.get(turns, f"{turns} times")
        length = f"In a round everyone deals {times}"
    partners = ["Fixed partnerships" if of.fixed_partners else "Partners change every round"]
    house = [text for name, text in options.in_force().items() if name not in LENGTH_AND_SIZE]
    contest = {
        f"Tables of {of.table_size}": of.table_size,
        "Scores are tournament points, which need not sum to zero": of.gives_points,
        "After round 1, like totals are seated together": of.draw == Draw.STANDINGS,
    }
    return [length, *partners * of.has_partners, *filter(contest.get, contest), *house]


def tie_break(of: HouseRules) -> str:
    together = ", a pair’s counted together" * of.fixed_partners
    return {
        TieBreak.NONE: "Level totals share a place.",
        TieBreak.WINS: "Level totals go by the most rounds won.",
        TieBreak.LONERS: f"Level totals go by the most loners{together}.",
        TieBreak.COUNTBACK: "Level totals go by the better last round, then the one before.",
    }[TieBreak(of.tie_break)]


def parted_by(board: Board, row: Standing) -> str:
    """“3 wins” or “9 in round 6, 5 in round 5”, for someone whom the tie-break placed."""
    if not row.parted_by:
        return ""
    if board.night.tie_break != TieBreak.COUNTBACK:
        noun = "win" if board.night.tie_break == TieBreak.WINS else "loner"
        return counted(int(row.parted_by[0]), noun)
    results = reversed([*enumerate(board.results, 1)])
    scored = (number for number, (tables, _) in results if any(one.scores for one in tables))
    marks = zip(row.parted_by, scored, strict=False)
    return ", ".join(f"{total(mark)} in round {number}" for mark, number in marks)


def total(number: float) -> str:
    return f"{number:,.2f}".rstrip("0").rstrip(".").replace("-", "−") if number else "0"


def season_counts(season: Season) -> str:
    had_a_final = Final.objects.filter(round__night__season=season).exists()
    return _counting(season) + " A night with a final counts by the rounds before it." * had_a_final


def _counting(season: Season) -> str:
    nights = counted(season.number, "night")
    if season.counting == Counting.AVERAGE:
        return f"Each member’s average for a night. It takes {nights} to be placed."
    if season.counting == Counting.BEST:
        return f"Each member’s best {nights}, added up."
    return "Each member’s nights, added up."
