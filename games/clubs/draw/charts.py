"""Whole nights planned ahead, for a company too small to be drawn well a round at a time.

A chart is followed for as long as nobody comes, goes or is moved.
"""

from collections.abc import Sequence
from string import ascii_lowercase

from games.clubs.draw.seating import Seat, Seating, Seats, Turnout

Chart = list[list[list[int]]]

# Rotating partners: rounds apart by commas, tables by spaces; whoever is missing has a bye.
# For 4, 5, 8, 9, 12 and 13 they are whist tournaments, in which everyone partners everyone once
# and opposes everyone twice, so they can start again. The others were found by a search.
WHIST = {
    4: "abcd, acdb, adbc",
    5: "abcd, bdec, dcae, ceba, eadb",
    8: "abcd efgh, adeh fgbc, ahfc gbde, acge bdhf, aebf dhcg, afdg hceb, aghb cefd",
    9: """abcd efgh, cgif dehb, ihae fdbg, begc aidf, gdhi cafe, hfba iced, eadg bhci,
        dcfh gbia, fieb hgac""",
    12: """abcd efgh ijkl, adej ficl bkhg, ajfk ibeg dhlc, akih bdfc jlge, ahbl djie kgcf,
        aldg jkbf hcei, agjc khdi lefb, acke hljb gfid, aehf lgkd cibj, afli gchj ebdk,
        aigb celk fdjh""",
    13: """abcd efgh ijkl, ekmj ficg dlhb, fhal idmc jbgk, igeb djam lkch, dcfk jlea bhmg,
        jmih lbfe kgac, ladg bkif hcem, bejc khdi gmfa, kflm hgjd caie, hiba gclj medf,
        gdke cmbl afji, cjhf makb eild, mlgi aehk fdbj""",
}
SEARCHED = {
    6: "abcd, baef, dfce, ebdc, acbf, feda, bafd, caeb",
    7: "abcd, egaf, ebgc, edfa, bdfg, cgda, cbfe, dbeg, fcag",
    10: """abcd efgh, cebh digj, gaib jedf, fidb hacj, gjfc iahe, fhjb daeg, dfac igeb,
        hdji fcbg, ijae dhcg""",
    11: """abcd efgh, cdji hbka, jafh geki, bjgi fkde, ficb geaj, kcjh iagd, ekca dbhf,
        jibk fdgc, dbgh ieca, dhej fika""",
}


def next_round(turnout: Turnout) -> Seating | None:
    """What the chart says, if there is one and the night has kept to it."""
    if not turnout.past:
        return None
    first = turnout.past[0]
    order = [*(seat for table in first.tables for seat in table), *sorted(first.byes)]
    chart = _chart(turnout, len(order))
    # One bot can go round as a person would.
    bots = turnout.bots and len(turnout.people) % turnout.size != 0
    if set(order) != {*turnout.people, *[None] * bots} or len(set(order)) < len(order):
        return None
    if len(chart) <= len(turnout.past) or [len(one) for one in first.tables] != [
        len(table) for table in chart[0]
    ]:
        return None
    label = dict(zip(_labels(chart[0], len(order)), order, strict=True))
    rounds = [[tuple(label[n] for n in table) for table in tables] for tables in chart]
    if any(_meetings(a.tables) != _meetings(b) for a, b in zip(turnout.past, rounds, strict=False)):
        return None
    tables = placed(rounds[len(turnout.past)], turnout)
    if tables is None:
        return None
    seated = {seat for table in tables for seat in table}
    return Seating(tables, tuple(one for one in turnout.people if one not in seated))


def _chart(turnout: Turnout, count: int) -> Chart:
    """As many rounds as the night needs, if there are that many."""
    needed = len(turnout.past) + 1
    if turnout.size == 2:
        return [_all_play_all(count, number) for number in range(needed)]
    if not turnout.partners:
        return []
    rounds = (
        WHIST[count].split(",") * needed if count in WHIST else SEARCHED.get(count, "").split(",")
    )
    return [
        [list(map(ascii_lowercase.index, table)) for table in tables.split()]
        for tables in rounds[:needed]
    ]


def _all_play_all(count: int, number: int) -> list[list[int]]:
    """The circle method. Whoever faces the one in the middle has the bye, if it is empty."""
    circle = count - 1 + count % 2
    tables = [
        [(number + step) % circle, (number - step) % circle] for step in range(1, circle // 2 + 1)
    ]
    return tables if count % 2 else [*tables, [number % circle, circle]]


def _labels(tables: list[list[int]], count: int) -> list[int]:
    seated = [label for table in tables for label in table]
    return [*seated, *sorted(set(range(count)) - set(seated))]


def _meetings(tables: Sequence[Seats]) -> set[frozenset[frozenset[Seat]]]:
    return {frozenset((frozenset(table[::2]), frozenset(table[1::2]))) for table in tables}


def placed(tables: list[Seats], turnout: Turnout) -> tuple[Seats, ...] | None:
    """The tables in an order that leaves those who are kept where they are, if there is one."""
    fixed: dict[int, Seats] = {}
    free = []
    for table in tables:
        wanted = {
            min(number, len(tables) - 1) for one, number in turnout.kept.items() if one in table
        }
        if len(wanted) > 1 or wanted & fixed.keys():
            return None
        if wanted:
            fixed[wanted.pop()] = table
        else:
            free.append(table)
    return tuple(fixed.get(number) or free.pop(0) for number in range(len(tables)))
