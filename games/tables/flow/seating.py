"""Who sits where: arriving, moving, leaving, standing in and coming back."""

from collections.abc import Collection
from dataclasses import replace

from games.bots.names import BOT_NAMES
from games.tables.flow import guards, people, sizes
from games.tables.flow.arrangements import SeatSeen
from games.tables.flow.people import Person, Removal
from games.tables.flow.state import Sitter, TableState
from games.tables.flow.statuses import FREE, SeatStatus, Status
from games.web.refused import Refused

FULL = "Every seat at this table is taken. You are welcome to watch."


def sit(table: TableState, player: int, name: str, seat: int | None = None) -> TableState:
    """Take a seat at a private table, or move to another: the one asked for, or the first free."""
    current = table.seat_of(player)
    if current is not None and seat in (None, current):
        return come_back(table, player)
    if not guards.not_removed(table, player).kind.hosted:
        raise Refused(FULL)
    table = without_request(table, player)
    if table.playing:
        if current is not None or seat is None:
            raise Refused(FULL)
        return _sit_in_play(table, player, name, guards.real_seat(table, seat))
    table = waiting_room(table)
    free = [
        number
        for status in FREE
        for number, sitter in enumerate(table.seats)
        if sitter.status == status
    ]
    if not free:
        raise Refused(FULL)
    if seat is None:
        seat = free[0]
    elif guards.real_seat(table, seat) not in free:
        raise Refused(f"{table.seats[seat].name} has that seat. Choose another.")
    if (current := table.seat_of(player)) is not None:
        return swapped(table, current, seat).noted("sat", seat)
    sitter = Sitter(SeatStatus.HERE, player, name, ready=table.played is not None)
    return table.with_seat(seat, sitter).noted("sat", seat)


def change_seat(table: TableState, player: int | None, seat: int) -> TableState:
    current = table.seat_of(player)
    if player is None or current is None:
        raise Refused("Sit down before changing seats.")
    return sit(guards.between_matches(table), player, table.seats[current].name, seat)


def fill_open_seat(table: TableState, player: int, name: str) -> TableState:
    """Matchmaking's way in: an empty seat the host opened, or a bot's at the next public deal."""
    if table.seat_of(player) is None:
        statuses = [sitter.status for sitter in table.seats]
        if table.open and table.status == Status.WAITING and SeatStatus.EMPTY in statuses:
            return sit(table, player, name)
        if table.kind.matchmade and table.playing and SeatStatus.BOT in statuses:
            seat = statuses.index(SeatStatus.BOT)
            return _beside_bot(table, seat, player, name).noted("joining", seat)
    raise Refused("That table has no open seat.")


def leave(table: TableState, player: int, connected: Collection[int] = ()) -> TableState:
    seat = table.seat_of(player)
    if seat is None or table.closed or table.seats[seat].status == SeatStatus.LEFT:
        return table
    if table.kind.keeps_seat:
        return table
    sitter = table.seats[seat]
    if table.status == Status.WAITING:
        table = unseated(table, seat)
    elif sitter.bot_name:
        table = seat_bot(table, seat)
    else:
        table = without_hold(table, player).changing_seat(seat, status=SeatStatus.LEFT, ready=False)
    table = table.noted("left", seat)
    if table.host == seat:
        table = with_host(table.changing(host=None), connected)
    # A rated match is played out by the stand-ins, so that leaving dodges no loss.
    rated = table.playing and table.played and table.played.rated
    return table if table.people or rated or table.kind.played_out else close(table)


def with_host(table: TableState, connected: Collection[int]) -> TableState:
    """A table with no host gets one, as soon as somebody at it is connected."""
    if not table.kind.hosted or table.host is not None or table.closed:
        return table
    heir = next((seat for seat in (*table.present, *table.people) if seat in connected), None)
    return table if heir is None else table.changing(host=heir).noted("host", heir)


def stand_in(table: TableState, seat: int) -> TableState:
    """A bot plays the seat until its person is back. It asks nobody's leave."""
    sitter = table.seats[guards.real_seat(table, seat)]
    if not table.playing or sitter.status != SeatStatus.HERE or table.kind.keeps_seat:
        return table
    table = without_hold(table, sitter.player)
    return table.changing_seat(seat, status=SeatStatus.AWAY).noted("away", seat)


def come_back(table: TableState, player: int | None) -> TableState:
    seat = table.seat_of(player)
    if seat is None or table.closed:
        return table
    if table.seats[seat].status in (SeatStatus.AWAY, SeatStatus.LEFT):
        table = with_cards(table, seat).noted("back", seat)
    return with_host(table, (seat,))


def hand_over(table: TableState, guest: int, account: int, name: str) -> TableState:
    """A guest logged in. If the account has a seat here too, it keeps that one alone."""
    seat, arranged = table.seat_of(guest), table.arranged
    seen = (replace(one, player=account) for one in arranged.seen if one.player == guest)
    table = without_request(table, guest).arranging(seen=(*arranged.seen, *seen))
    table = table.changing(everyone=people.succeeded(table.everyone, guest, Person(account, name)))
    friends = (tuple(account if p == guest else p for p in party) for party in arranged.friends)
    table = welcome_if_seated(table.arranging(friends=tuple(friends)), account)
    if seat is None:
        return table.noted("merged")
    if table.seat_of(account) is not None or table.removal_of(account):
        return vacate(table, guest)
    table = without_request(without_hold(table, guest), account)
    return table.changing_seat(seat, player=account, name=name, guest=False).noted("merged", seat)


def vacate(table: TableState, player: int) -> TableState:
    """Leave for good, keeping no claim on the seat."""
    if (withdrawn := without_request(table, player)) is not table:
        return withdrawn.noted("vacated")
    table = leave(table, player)
    seat = table.seat_of(player)
    if seat is not None and table.kind.keeps_seat:
        table = close(table)
    return table if seat is None else seat_bot(table, seat).noted("vacated", seat)


def close(table: TableState) -> TableState:
    if table.closed:
        return table
    table = table.changing(status=Status.CLOSED, open=False, short_code=None)
    return table.arranging(requests=()).noted("closed")


# The steps that those changes, and others, are made of. None of them logs anything.


def seat_bot(table: TableState, seat: int) -> TableState:
    name = table.seats[seat].bot_name or unused_bot_name(table, seat)
    return unseated(table, seat).with_seat(seat, Sitter(SeatStatus.BOT, bot_name=name))


def unused_bot_name(table: TableState, seat: int) -> str:
    taken = {name for sitter in table.seats for name in (sitter.name, sitter.bot_name)}
    free = [name for name in BOT_NAMES if name not in taken]
    return table.moment.shuffled(free, f"bot {table.seq} {seat}")[0]


def unseated(table: TableState, seat: int) -> TableState:
    """The seat is empty, and the table remembers who saw its cards."""
    player = table.seats[seat].player
    if player and table.cards_of(player) is not None and (now := _hand_in_play(table)):
        still = (one for one in table.arranged.seen if (one.match, one.hand) == now)
        table = table.arranging(seen=(*still, SeatSeen(player, seat, *now)))
    return without_hold(table, player).with_seat(seat, Sitter())


def saw_other_cards(table: TableState, player: int | None, seat: int) -> bool:
    now = _hand_in_play(table)
    return any(
        one.player == player and one.seat != seat and (one.match, one.hand) == now
        for one in table.arranged.seen
    )


def with_cards(table: TableState, seat: int) -> TableState:
    """Its person plays the seat: at once, unless they have seen another's cards in this hand."""
    sitter = table.seats[seat]
    if sitter.bot_name and saw_other_cards(table, sitter.player, seat):
        return table.changing_seat(seat, status=SeatStatus.JOINING)
    if table.playing and table.match.to_act == seat:
        table = table.arranging(seated_at=table.moment.now)
    return table.changing_seat(seat, status=SeatStatus.HERE, bot_name="")


def swapped(table: TableState, one: int, other: int) -> TableState:
    order = list(range(len(table.seats)))
    order[one], order[other] = other, one
    return reordered(table, order)


def reordered(table: TableState, order: list[int]) -> TableState:
    """Seat `n` gets whoever had seat `order[n]`. The host stays host."""
    host = None if table.host is None else order.index(table.host)
    return table.changing(seats=tuple(table.seats[seat] for seat in order), host=host)


def waiting_room(table: TableState) -> TableState:
    """Changing the seats after a match reopens the waiting room."""
    if guards.between_matches(table).status == Status.WAITING:
        return table
    seats = tuple(
        Sitter()
        if sitter.status == SeatStatus.LEFT
        else replace(sitter, status=SeatStatus.HERE, bot_name="")
        if sitter.player
        else sitter
        for sitter in table.seats
    )
    table = table.changing(status=Status.WAITING, seats=seats)
    return sizes.as_agreed(table.arranging(asked_at=None, change_partners=False))


def welcome_if_seated(table: TableState, player: int) -> TableState:
    """After two became one: what the host removed was a spare seat of someone still playing."""
    if table.seat_of(player) is None or not table.removal_of(player):
        return table
    return table.changing_person(player, removed=Removal.NONE)


def without_hold(table: TableState, player: int | None) -> TableState:
    holds = table.arranged.holds
    if player not in holds:
        return table
    return table.arranging(holds=tuple(other for other in holds if other != player))


def without_request(table: TableState, player: int | None) -> TableState:
    requests = tuple(one for one in table.arranged.requests if one.player != player)
    return table if requests == table.arranged.requests else table.arranging(requests=requests)


def _sit_in_play(table: TableState, player: int, name: str, seat: int) -> TableState:
    if table.seats[seat].status not in FREE:
        raise Refused(f"{table.seats[seat].name} has that seat. Choose another.")
    return with_cards(_beside_bot(table, seat, player, name), seat).noted("sat", seat)


def _beside_bot(table: TableState, seat: int, player: int, name: str) -> TableState:
    table = seat_bot(table, seat)
    return table.changing_seat(seat, status=SeatStatus.JOINING, player=player, name=name)


def _hand_in_play(table: TableState) -> tuple[int, int] | None:
    """The match's number and the hand's, while its cards are secret."""
    if table.played is None or not table.playing or table.match.to_act is None:
        return None
    return table.played.number, len(table.match.hands)
