"""A guess at where a sheet's headings are and what each column is. Nothing else guesses at that."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import islice, pairwise, zip_longest

from games.clubs import names
from games.clubs.sheets import dates
from games.clubs.sheets.cells import Rows
from games.clubs.sheets.values import could_be_a_name, is_number
from games.web.refused import Refused


class Role(StrEnum):
    NAME = auto()
    SURNAME = auto()
    NIGHT = auto()
    # These two belong to the night in their heading or to their left, or else to the row's.
    POINTS = auto()
    LONERS = auto()
    PERSON = auto()
    DATE = auto()
    SESSION = auto()
    ROUND = auto()
    TOTAL = auto()
    UNUSED = auto()


SCORES = (Role.NIGHT, Role.POINTS, Role.PERSON)
OWN_HEADINGS = ["Place", "Name", "Season", "Nights played"]
LONERS_OF = "Loners: "
LOOK_FOR_HEADINGS_IN = 15

_A_ROUND = r"\b(in )?(round|rnd|rd|r|game|gm|g|hand) ?\d{1,2}"
_HEADINGS = {
    Role.NAME: r"(full |your |players? |members? |team )?names?|players?|members?|person|who|roster"
    r"|(first|given|fore) ?(name)?",
    Role.SURNAME: r"(last|family|sur) ?(name)?",
    Role.DATE: r"dates?|night|week|wk|evening|(night|game) date|date played|week (no|number)",
    Role.SESSION: r"session|sitting|time",
    Role.ROUND: r"(round|rnd|rd|game|hand)( no| number)?",
    Role.POINTS: rf"(night |game |round )?(scores?|points|pts|chips|result|net)|{_A_ROUND}( \w+)?",
    Role.TOTAL: r"((grand|season|night) )?(totals?|tot|sum)( scores?| points| pts| chips)?"
    r"|season|overall|ytd",
    Role.LONERS: r"(successful |total )?(loners?|lone hands)( made| won)?",
    Role.UNUSED: r"place|rank(ing)?|pos(ition)?|no|nr|number|id|(member|player) (no|id|number)"
    r"|(average|avg|ave|mean|best|high|low)( .*)?|(nights|weeks|games|rounds|hands)( played)?"
    r"|played|attendance|wins|won|losses|lost|partner|opponents?|table|seat|team|status|age"
    r"|notes?|comments?|remarks?|(tele|cell |home )?phone( .*)?|mobile|cell|e ?mail( .*)?|address"
    r"|zip|paid|dues|check( ?sum)?|balance|host|venue|location|where|day|euchres|(loners?) "
    r"(tried|attempted|called)|(attempted|failed|unsuccessful) loners?",
}
_SESSION = re.compile(r"\b(session|afternoon|evening|morning|early|late|am|pm)\b", re.I)
_PART = re.compile(rf"[\s,:(-]*(?:{_A_ROUND}|\b(?:loners?|points|pts|score|total))\)?$", re.I)
_TITLE = re.compile(r"\b(club|league|roster|members|players|list|season|20\d\d)\b", re.I)
_NAMES = (Role.NAME, Role.SURNAME)


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    role: Role
    # The part of the heading that says which night.
    night: str = ""
    # Unused only because we could not tell what it is.
    unknown: bool = False


@dataclass(frozen=True, slots=True)
class Layout:
    first_row: int
    columns: list[Column]
    # A season as this site writes it, of which nothing need be asked.
    ours: bool = False

    def having(self, *roles: Role) -> list[int]:
        return [number for number, one in enumerate(self.columns) if one.role in roles]


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def guess(rows: Rows) -> Layout:
    top = list(
        islice((number for number, row in enumerate(rows) if any(row)), LOOK_FOR_HEADINGS_IN)
    )
    if not top:
        raise Refused("There is nothing in it. Paste some cells, or choose a file.", "invalid")
    # The first that will do, since a row of small totals can pass for weeks or dates.
    number = next((one for one in top if _likeness(rows[one]) > 1), None)
    if number is None:
        number = next((one for one in top if _likeness(rows[one])), None)
    if number is None:
        # “Datum, Anna, Bernd”, over a row that begins with a date.
        pairs = (one for one, below in pairwise(top) if dates.is_date(rows[below][0]))
        number = next((one for one in pairs if all(map(could_be_a_name, rows[one]))), None)
    if number is None:
        return _without_headings(rows, top)
    if rows[number][:4] == OWN_HEADINGS:
        ours = [Column(one, Role.NAME if one == "Name" else Role.UNUSED) for one in OWN_HEADINGS]
        return Layout(number + 1, [*ours, *map(_our_column, rows[number][4:])], ours=True)
    upper, lower = rows[number], list[str]()
    before, after = [one for one in top if one < number], [one for one in top if one > number]
    if after and _is_under(upper, rows[after[0]]):
        number, lower = after[0], rows[after[0]]
    elif before and _is_under(rows[before[-1]], upper):
        upper, lower = rows[before[-1]], upper
    return Layout(number + 1, _settled(_columns(upper, lower), rows[number + 1 :]))


def _known(text: str) -> Role | None:
    key = names.key(re.sub(r"\(.*\)", "", text[:80]).replace(",", " "))
    if key in ("last first", "name last first"):
        return Role.NAME
    return next((role for role, words in _HEADINGS.items() if re.fullmatch(words, key)), None)


def _likeness(row: list[str]) -> int:
    """To a row of headings: 2 is sure, and 1 will do if there is no better."""
    roles, filled = {*map(_known, row)}, [*filter(None, row)]
    if len(filled) > 1 and roles & {*_NAMES, Role.DATE, Role.ROUND}:
        # “Date:, 6 January” is part of a title.
        return 1 if len(filled) == 2 and dates.is_date(filled[1]) and Role.DATE in roles else 2
    nights = [one for one in row[1:] if dates.names_a_night(one) and not is_number(one)]
    if not row[0] and (sum(map(dates.names_a_night, row)) == len(filled) or len(nights) > 1):
        return 2 if len(filled) > 1 else 1
    dated = len(row) > 2 and all(map(dates.is_date, row[1:]))
    words = all(map(could_be_a_name, filled)) and not row[0] and len(filled) > 2
    return int(bool(roles & {*_NAMES, Role.TOTAL, Role.POINTS} or nights or words or dated))


def _is_under(upper: list[str], lower: list[str]) -> bool:
    """As “Game 1” and “Game 2” are under a date, or dates under weeks."""
    nights = [number for number, one in enumerate(upper) if number and dates.names_a_night(one)]
    if not nights and not lower[0]:
        return all(dates.is_date(one) and not is_number(one) for one in lower if one)
    under = [*filter(None, lower[nights[0] :])] if nights else []
    before = lower[: nights[0]] if nights else []
    if not under or any(one and not _known(one) for one in before):
        return False
    numbered = under[:2] == ["1", "2"] and not cell(upper, nights[0] + 1)
    return numbered or not any(is_number(one) and not dates.is_date(one) for one in under)


def _columns(upper: list[str], lower: list[str]) -> list[Column]:
    columns, night = list[Column](), ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        # A merged cell has its text in the first of its columns.
        began = bool(above) and (above != night or not lower)
        night = above or (night if below else "")
        if dates.is_date(below) or not (below and dates.names_a_night(night)):
            columns.append(_column(below or above, columns))
            continue
        role = _known(below)
        if role is Role.TOTAL:
            role = Role.POINTS if began else Role.UNUSED
        if _SESSION.search(below):
            role = Role.NIGHT
        elif role not in (Role.LONERS, Role.UNUSED):
            has_begun = not began and any(
                (one.night, one.role) == (night, Role.NIGHT) for one in columns[-50:]
            )
            role = Role.POINTS if has_begun else Role.NIGHT
        columns.append(Column(f"{night} {below}", role or Role.POINTS, night))
    return columns


def _column(heading: str, before: list[Column]) -> Column:
    if role := _known(heading):
        return Column(heading, role)
    night = _PART.sub("", heading[:80])
    if not dates.names_a_night(night):
        return Column(heading, Role.UNUSED, unknown=bool(heading != "#"))
    part = _known(heading[len(night) :].strip(" ,:()-"))
    if part is Role.LONERS:
        return Column(heading, part, night)
    if part and before and before[-1].night == night:
        return Column(heading, Role.UNUSED if part is Role.TOTAL else Role.POINTS, night)
    return Column(heading, Role.NIGHT, night)


def _our_column(heading: str) -> Column:
    if heading == "Loners":
        return Column(heading, Role.UNUSED)
    night = heading.removeprefix(LONERS_OF)
    return Column(heading, Role.NIGHT if night == heading else Role.LONERS, night)


def _settled(columns: list[Column], below: Rows) -> list[Column]:
    """What only the other columns, or the cells, can tell."""
    roles = {one.role for one in columns}
    sample = list(islice(filter(any, below), 50))

    def becomes(number: int, role: Role) -> None:
        columns[number] = Column(columns[number].heading, role, columns[number].night)
        roles.add(role)

    def having(role: Role) -> list[int]:
        return [number for number, one in enumerate(columns) if one.role is role]

    def holds_nights(number: int) -> bool:
        cells = [one for row in sample if (one := cell(row, number))]
        return bool(cells) and 2 * sum(map(dates.names_a_night, cells)) >= len(cells)

    if having(Role.NAME) == [0] and not roles & {*SCORES, Role.DATE} and holds_nights(0):
        # “Name” in the corner heads the names across the top.
        becomes(0, Role.DATE)
        roles.remove(Role.NAME)
    if not roles & {*_NAMES, Role.DATE, Role.ROUND, Role.SESSION}:
        if Role.NIGHT not in roles and holds_nights(0):
            becomes(0, Role.DATE)
        elif words := _text_columns(sample):
            becomes(words[0], Role.NAME)
    if Role.DATE not in roles and (sessions := [*filter(holds_nights, having(Role.SESSION))]):
        becomes(sessions[0], Role.DATE)
    if not roles & {Role.DATE, Role.NIGHT} and roles & {Role.POINTS, Role.TOTAL}:
        for number in (number for number, one in enumerate(columns) if one.unknown):
            first = cell(sample[0], number) if sample else ""
            if Role.DATE not in roles and dates.is_date(first) and not is_number(first):
                becomes(number, Role.DATE)
    for number in having(Role.NAME)[1:]:
        # “Name” beside “First name” is the surname.
        both = {columns[one].heading.casefold()[:5] for one in having(Role.NAME)}
        becomes(number, Role.SURNAME if "first" in both else Role.UNUSED)
    # Of “Week” and “Date”, the date says more.
    for number in sorted(
        having(Role.DATE), key=lambda one: not any(dates.is_date(cell(row, one)) for row in sample)
    )[1:]:
        becomes(number, Role.UNUSED)
    if not roles & {*_NAMES, Role.NIGHT}:
        words = _text_columns(sample)
        for number, one in enumerate(columns):
            if one.unknown and could_be_a_name(one.heading) and number not in words:
                becomes(number, Role.PERSON)
    if Role.NIGHT in roles:
        for number in having(Role.POINTS):
            if not columns[number].night and not re.search(r"\d", columns[number].heading):
                # After each night it is more of that night; alone, it is their sum.
                alone = len(having(Role.POINTS)) == 1
                becomes(number, Role.TOTAL if alone else Role.POINTS)
        if len(having(Role.LONERS)) == 1 < len(having(Role.NIGHT)):
            [number] = having(Role.LONERS)
            if not columns[number].night:
                becomes(number, Role.UNUSED)
        for number in having(Role.DATE):
            becomes(number, Role.UNUSED)
    elif Role.PERSON in roles:
        for number in having(Role.TOTAL):
            becomes(number, Role.UNUSED)
    elif Role.POINTS not in roles and Role.TOTAL in roles:
        becomes(having(Role.TOTAL)[0], Role.POINTS)
    for number in having(Role.TOTAL)[:-1]:
        becomes(number, Role.UNUSED)
    return columns


def _without_headings(rows: Rows, top: list[int]) -> Layout:
    above, *below = (rows[number] for number in top)
    if len(above) > 2 and all(map(could_be_a_name, above)):
        if not below:
            return Layout(len(rows), [Column(one, Role.PERSON) for one in above])
        if all(is_number(one) for row in below for one in row if one):
            return Layout(top[0] + 1, [Column(one, Role.PERSON) for one in above])
    wider = len(above) == 1 and min(map(len, below), default=0) > 1
    titled = bool(below) and (wider or bool(_TITLE.search(above[0])))
    first = top[titled]
    words = _text_columns(list(islice(filter(any, rows[first:]), 50)))[:2]
    columns = [
        Column("", Role.NAME)
        if n in words
        else Column("", Role.UNUSED, unknown=n > min(words or [0]))
        for n in range(max(map(len, rows)))
    ]
    return Layout(first, columns)


def _text_columns(sample: Rows) -> list[int]:
    """Those that mostly hold words, and not e-mail addresses or numbers."""
    return [
        column
        for column, cells in enumerate(zip_longest(*sample, fillvalue=""))
        if 2 * sum(map(could_be_a_name, cells)) > len(sample)
    ]
