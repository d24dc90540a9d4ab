"""Checks that many changes begin with. Each returns what it was given, or refuses."""

from games.tables.flow import people
from games.tables.flow.people import Removal
from games.tables.flow.state import TableState
from games.tables.flow.statuses import STILL_SEATED
from games.web.refused import Refused


def hosted_by(table: TableState, player: int | None) -> TableState:
    """While nobody is host, since nobody was connected to become it, anyone seated will do."""
    seat = still_open(table).seat_of(player)
    if not table.kind.hosted or seat is None or table.host not in (seat, None):
        raise Refused("Only the host can do that.")
    return table


def own_seat(table: TableState, player: int | None) -> int:
    seat = still_open(table).seat_of(player)
    if seat is None or table.seats[seat].status not in STILL_SEATED:
        raise Refused("Only the players at the table can decide that.")
    return seat


def between_matches(table: TableState) -> TableState:
    if still_open(table).playing:
        raise Refused(f"That must wait until the {table.game.match_word} is over.")
    return table


def in_play(table: TableState) -> TableState:
    if not still_open(table).playing:
        raise Refused(f"No {table.game.match_word} is being played.")
    return table


def still_open(table: TableState) -> TableState:
    if table.closed:
        raise Refused("This table is closed.")
    return table


def not_removed(table: TableState, player: int) -> TableState:
    if table.removal_of(player) == Removal.MATCH:
        word = table.game.match_word
        raise Refused(f"The host removed you for this {word}. You can sit down again after it.")
    if table.removal_of(player):
        raise Refused("The host removed you from this table. You can still watch.")
    return room_for(table, player)


def room_for(table: TableState, player: int) -> TableState:
    if len(table.everyone) >= people.MOST_PEOPLE and not people.find(table.everyone, player):
        raise Refused(f"This table knows {people.MOST_PEOPLE} people, which is all that it can.")
    return table


def real_seat(table: TableState, seat: int) -> int:
    if not 0 <= seat < len(table.seats):
        raise Refused(f"The seat must be from 0 to {len(table.seats) - 1}.", "invalid")
    return seat
