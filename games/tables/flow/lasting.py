"""A private table from one evening to the next: opening again, its link, and who is who."""

from games.tables.flow import guards, people, seating
from games.tables.flow.arrangements import Arrangements
from games.tables.flow.people import Everyone, Removal
from games.tables.flow.state import Sitter, TableState
from games.tables.flow.statuses import Status
from games.web.refused import Refused

RETIRED = "Its host has retired it. Hands you played there are in your history."
ONLY_REGULARS = "Anyone who has played here can open it again."


def refuse_to_open(everyone: Everyone, player: int | None, *, retired: bool) -> None:
    if retired or not people.is_regular(everyone, player):
        raise Refused(RETIRED if retired else ONLY_REGULARS, "gone", title="This table has closed")


def open_and_sit(
    table: TableState, player: int, name: str, seat: int | None, short_code: str
) -> TableState:
    """Whoever opens a closed table is its host. Of two who come at once, the second only sits."""
    if not (table.closed and table.kind.hosted):
        return seating.sit(table, player, name, seat)
    refuse_to_open(table.everyone, player, retired=table.retired)
    table = seating.sit(_reopened(table, short_code), player, name, seat)
    return table.changing(host=table.seat_of(player))


def _reopened(table: TableState, short_code: str) -> TableState:
    """With its rules and its people, and every seat empty."""
    for one in table.everyone:
        if one.removed == Removal.MATCH:
            table = table.changing_person(one.player, removed=Removal.NONE)
    was = table.arranged
    return table.changing(
        status=Status.WAITING,
        short_code=short_code,
        seats=(Sitter(),) * len(table.seats),
        host=None,
        arranged=Arrangements(
            title=was.title,
            call=was.call,
            watchers_write=was.watchers_write,
            turned_away=was.turned_away,
            full_rules=was.full_rules,
            claimed=was.claimed,
            chat_since=table.moment.now,
        ),
    ).noted("reopened")


def retire(table: TableState, host: int | None) -> TableState:
    if table.retired:
        return table
    if kept_by(table, host).playing:
        raise Refused(f"That must wait until the {table.game.match_word} is over.")
    return seating.close(table).changing(retired=True).noted("retired")


def change_link(table: TableState, host: int | None, code: str, short_code: str) -> TableState:
    table = kept_by(table, host).arranging(requests=(), turned_away=())
    return table.changing(code=code, short_code=table.short_code and short_code).noted("new link")


def merge(table: TableState, by: int | None, earlier: int, player: int) -> TableState:
    """The host says that two people are one. So may another, of a newcomer with a known name."""
    if people.now(table.everyone, earlier) == people.now(table.everyone, player):
        return table
    if by != player and (player, earlier) in table.returning:
        guards.own_seat(table, by)
    else:
        kept_by(table, by)
    if earlier in _seated(table):
        if player in _seated(table):
            raise Refused("Both have a seat just now. Remove the one who is not here first.")
        earlier, player = player, earlier
    table = table.changing(everyone=people.joined(table.everyone, earlier, player))
    return seating.welcome_if_seated(table, player).noted("same person")


def not_the_same(table: TableState, by: int | None, earlier: int, player: int) -> TableState:
    guards.own_seat(table, by)
    others = tuple(pair for pair in table.arranged.returning if pair != (player, earlier))
    if others == table.arranged.returning:
        return table
    return table.arranging(returning=others).noted("not the same")


def separate(table: TableState, host: int | None, earlier: int) -> TableState:
    """Takes a merge back."""
    found = people.find(kept_by(table, host).everyone, earlier)
    if found is None or found.same_as is None:
        return table
    everyone = people.changing(table.everyone, earlier, same_as=None)
    return table.changing(everyone=everyone).noted("separated")


def readmit(table: TableState, host: int | None, player: int) -> TableState:
    if not kept_by(table, host).removal_of(player):
        return table
    return table.changing_person(player, removed=Removal.NONE).noted("readmitted")


def kept_by(table: TableState, player: int | None) -> TableState:
    """By its host or, while it is closed, by anyone who would be its host on opening it."""
    if table.closed and table.kind.hosted and people.is_regular(table.everyone, player):
        return table
    return guards.hosted_by(table, player)


def _seated(table: TableState) -> set[int | None]:
    return set() if table.closed else {table.seats[seat].player for seat in table.people}
