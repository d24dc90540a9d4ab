"""A night, a season and a roster as CSV. A season and a roster can be imported again."""

from collections import Counter

from games.clubs import roster
from games.clubs.models import Club, Season
from games.clubs.nights.board import Board
from games.history.spreadsheet import csv_text


def night_csv(board: Board) -> str:
    cells: dict[tuple[int | None, int], object] = {}
    for one in board.rounds:
        cells |= {(person, one.number): "bye" for person in one.byes}
        for table in board.tables[one.number]:
            scores = zip(table.seats, table.scores or (), strict=False)
            cells |= {(person, one.number): score for person, score in scores}
    loners, rounds = board.night.loners, [f"In round {one.number}" for one in board.rounds]
    return csv_text(
        ["Place", "Name", "Total", *["Loners"] * loners, *rounds],
        (
            [
                *(row.place, board.name(row.person), _plain(row.total), *[row.loners] * loners),
                *(cells.get((row.person, one.number)) for one in board.rounds),
            ]
            for row in board.standings
            if row.played
        ),
    )


def season_csv(season: Season) -> str:
    names = dict(season.club.members.values_list("pk", "name"))
    totals = roster.totals(season).values_list("member", "night", "total")
    cells = {(member, night): _plain(total or 0) for member, night, total in totals}
    nights, headings, seen = season.nights.order_by("date", "pk"), [], Counter[str]()
    for night in nights:
        heading = night.title if night.imported else night.date.isoformat()
        seen[heading] += 1
        headings.append(f"{heading} ({seen[heading]})" if seen[heading] > 1 else heading)
    loners = season.club.loners
    return csv_text(
        ["Place", "Name", "Season", "Nights played", *["Loners"] * loners, *headings],
        (
            [
                *(row.place, names[row.person], _plain(row.total), row.played),
                *[row.loners] * loners,
                *(cells.get((row.person, night.pk)) for night in nights),
            ]
            for row in roster.season_table(season)
        ),
    )


def roster_csv(club: Club) -> str:
    members = club.members.order_by("key").values_list("name", "active")
    return csv_text(["Name", "Status"], ([n, "member" if on else "former"] for n, on in members))


def _plain(total: float) -> float:
    return total if total % 1 else int(total)
