"""A night, a season and a roster as CSV. A season and a roster can be imported again."""

from collections import Counter

from games.clubs import roster
from games.clubs.models import Club, Night, Season
from games.clubs.nights.board import Board
from games.clubs.sheets import dates
from games.clubs.sheets.columns import LONERS_OF, OWN_HEADINGS
from games.history.spreadsheet import csv_text


def night_csv(board: Board) -> str:
    cells: dict[tuple[int | None, int], object] = {}
    for one in board.before_final:
        cells |= {(person, one.number): "bye" for person in one.byes}
        for table in board.tables[one.number]:
            scores = zip(table.seats, table.earned or (), strict=False)
            cells |= {(person, one.number): _plain(score) for person, score in scores}
    loners, rounds = board.night.loners, [f"In round {one.number}" for one in board.before_final]
    return csv_text(
        ["Place", "Name", "Total", *["Loners"] * loners, *rounds],
        (
            [
                *(row.place, board.name(row.person), _plain(row.total), *[row.loners] * loners),
                *(cells.get((row.person, one.number)) for one in board.before_final),
            ]
            for row in board.standings
            if row.played
        ),
    )


def season_csv(season: Season) -> str:
    """A column for each night, and then one for the loners of each night that had any."""
    names = dict(season.club.members.values_list("pk", "name"))
    results = roster.totals(season).values_list("member", "night", "total", "loners")
    totals = {(member, night): _plain(total or 0) for member, night, total, _ in results}
    counts = season.club.loners
    loners = {(member, night): made for member, night, _, made in results if made and counts}
    headings, seen = dict[int, str](), Counter[str]()
    for night in season.nights.order_by(*Night.latest_first()).reverse():
        heading = night.date.isoformat() if night.date else dates.name_in_key(night.sheet_key)
        seen[heading] += 1
        headings[night.pk] = f"{heading} ({seen[heading]})" if seen[heading] > 1 else heading
    had_loners = {night for _, night in loners}
    with_loners = [night for night in headings if night in had_loners]
    return csv_text(
        [
            *OWN_HEADINGS,
            *["Loners"] * counts,
            *headings.values(),
            *(LONERS_OF + headings[night] for night in with_loners),
        ],
        (
            [
                *(row.place, names[row.person], _plain(row.total), row.played),
                *[row.loners] * counts,
                *(totals.get((row.person, night)) for night in headings),
                *(loners.get((row.person, night)) for night in with_loners),
            ]
            for row in roster.season_table(season)
        ),
    )


def roster_csv(club: Club) -> str:
    members = club.members.order_by("key").values_list("name", "active")
    return csv_text(["Name", "Status"], ([n, "member" if on else "former"] for n, on in members))


def _plain(total: float) -> float:
    return total if total % 1 else int(total)
