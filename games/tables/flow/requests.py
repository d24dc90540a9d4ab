"""Asking for a seat that is not free: an extra one, or your own from another browser."""

from collections.abc import Collection
from dataclasses import replace

from games.tables.flow import guards, people, seating
from games.tables.flow.arrangements import Request
from games.tables.flow.entries import CHANGE, CLAIMED
from games.tables.flow.people import Person
from games.tables.flow.state import TableState
from games.tables.flow.statuses import SeatStatus
from games.web.refused import Refused

MOST_REQUESTS = 8


def ask(table: TableState, player: int, name: str, guest: bool, seat: int | None) -> TableState:
    """With a `seat`, the player says that they are the guest who has it."""
    if guards.not_removed(guards.still_open(table), player).seat_of(player) is not None:
        raise Refused("You have a seat at this table already.")
    if seat is None:
        earlier = None
        if not table.kind.hosted or len(table.people) >= max(table.game.sizes):
            raise Refused(seating.FULL)
    else:
        earlier = _claimable(table, player, guards.real_seat(table, seat))
    if any((one.player, one.earlier) == (player, earlier) for one in table.arranged.requests):
        return table
    others = seating.without_request(table, player).arranged.requests[1 - MOST_REQUESTS :]
    request = Request(table.seq, player, name, guest, earlier)
    return table.arranging(requests=(*others, request)).noted("asked", seat)


def answer(
    table: TableState, player: int | None, number: int, yes: bool, connected: Collection[int]
) -> TableState:
    """Anyone seated answers a claim, and the host the rest. Anyone may withdraw their own."""
    request = next((one for one in table.arranged.requests if one.id == number), None)
    if request is None:
        return table
    if yes or player != request.player:
        guards.own_seat(table if request.earlier else guards.hosted_by(table, player), player)
    table = seating.without_request(table, request.player)
    if not yes:
        return table.noted("declined")
    if request.earlier is None:
        raise Refused("To seat them, choose a bigger table.")
    seat = table.seat_of(request.earlier)
    if seat is None:
        return table.noted("declined")
    if seat in connected:
        raise Refused(f"{table.seats[seat].name} is still connected.")
    return _claimed(table, request, seat)


def _claimable(table: TableState, player: int, seat: int) -> int:
    sitter = table.seats[seat]
    if not table.kind.claims or sitter.player is None:
        raise Refused("That is not a guest’s seat at a private table.")
    if table.cards_held:
        # This table cannot know who has seen the same deals at another.
        raise Refused("Type your name on the night’s page, and the organiser will let you in.")
    if not sitter.guest:
        raise Refused(f"{sitter.name} has an account. Log in to get that seat back.")
    if seating.saw_other_cards(table, player, seat):
        raise Refused("You have seen another seat’s cards in this hand. Ask again after it.")
    return sitter.player


def _claimed(table: TableState, request: Request, seat: int) -> TableState:
    earlier, sitter = _claimable(table, request.player, seat), table.seats[seat]
    heir = replace(sitter, player=request.player, name=request.name, guest=request.guest)
    table = seating.unseated(table, seat).with_seat(seat, heir)
    if heir.status != SeatStatus.JOINING:
        table = seating.with_cards(table, seat)
    table = table.changing(played=table.played and table.played.crediting(earlier, request.player))
    table = table.arranging(
        claimed=(*table.arranged.claimed, earlier),
        requests=tuple(one for one in table.arranged.requests if one.earlier != earlier),
    )
    # All that the earlier guest did here is now the claimant's, so the table forgets that guest.
    claimant = Person(request.player, request.name, request.guest)
    everyone = people.succeeded(table.everyone, earlier, claimant)
    table = table.changing(everyone=tuple(one for one in everyone if one.player != earlier))
    players = {"earlier": earlier, "player": request.player}
    return table.logged(CHANGE, action=CLAIMED, seat=seat, data=players)
