"""Drawing a round, and what an organiser may do to it afterwards."""

from collections.abc import Callable
from datetime import timedelta
from random import Random

from django.utils import timezone

from games.clubs import limits, names
from games.clubs.draw.rounds import draw
from games.clubs.models import Draw, Entrant, Night, NightTable, Round
from games.clubs.nights import online, partners, people
from games.clubs.nights.board import Board, changing, still_on, store_totals
from games.clubs.nights.duplicate import course
from games.clubs.nights.duplicate.seats import refuse_a_second_table
from games.clubs.nights.final import corrections, stages
from games.engine.cards import listed
from games.tables import store
from games.tables.flow import ending
from games.web.refused import Refused

# A Draw that names no round, this soon after another, is the same tap.
DOUBLE_TAP = timedelta(seconds=10)


def draw_next(
    night: Night, number: int | None, ahead: bool, allow: Callable[[int], None] = lambda _: None
) -> None:
    """Draws round `number`, unless it has been. `allow` may refuse that many tables."""
    online.catch_up(night)
    if night.rounds.exclude(stage=None).exists():
        corrections.draw_next_stage(night, number, allow)
        return
    if night.fixed_partners:
        with changing(night):
            still_on(night)
            partners.pair_the_rest(night)
    board = Board.read(night)
    if _is_due(board, number, ahead):
        allow(len(board.turnout.people_at_tables()))
        # Searched outside the lock, and again inside only if somebody came or went meanwhile.
        seating = draw(board.turnout, Random())
        with changing(night):
            now = Board.read(night)
            if _is_due(now, len(board.rounds) + 1, ahead):
                if now.turnout != board.turnout:
                    seating = draw(now.turnout, Random())
                drawn = night.rounds.create(
                    number=len(now.rounds) + 1, byes=seating.byes, duplicate=night.plays_duplicate
                )
                NightTable.objects.bulk_create(
                    NightTable(round=drawn, number=number, seats=seats)
                    for number, seats in enumerate(seating.tables, 1)
                )
                if drawn.duplicate:
                    course.seal(drawn, online.options_at(night, len(seating.tables[0])))
    online.catch_up(night)


def _is_due(board: Board, number: int | None, ahead: bool) -> bool:
    night, latest = board.night, board.round
    still_on(night)
    if board.final or (number and number <= len(board.rounds)):
        return False
    unscored = [table for table in board.latest_tables if table.scores is None]
    if latest and unscored and (night.online or not ahead):
        untouched = len(unscored) == len(board.latest_tables)
        if not number and untouched and timezone.now() - latest.drawn_at < DOUBLE_TAP:
            return False
        which = listed([str(table.number) for table in unscored[:12]])
        raise Refused(f"{latest} is not finished: there is no score yet from table {which}.")
    waiting = any(table.scores and not table.earned for table in board.latest_tables)
    if waiting and night.draw == Draw.STANDINGS:
        raise Refused("The last round’s scores are still being compared. Try again in a moment.")
    if len(board.rounds) >= limits.ROUNDS:
        raise Refused(f"A night has at most {limits.ROUNDS} rounds.")
    if not board.turnout.people_at_tables():
        here, least = len(board.turnout.people), 1 if board.turnout.bots else night.smallest_table
        raise Refused(f"A draw needs at least {least} here, and there are {here}.", "invalid")
    return True


def take_back(night: Night, number: int | None) -> None:
    online.catch_up(night)
    with changing(night):
        still_on(night)
        board = Board.read(night)
        if board.round is None or number not in (None, board.round.number):
            return
        if any(table.scores for table in board.latest_tables):
            raise Refused(f"{board.round} has scores, so its draw cannot be taken back.")
        Round.objects.filter(pk=board.round.pk).delete()
    online.close(board.latest_tables)


def call_time(night: Night, number: int | None) -> None:
    with changing(night):
        still_on(night)
        board = Board.read(night)
        current = board.in_play
        if current is None or number not in (None, current.number):
            return
        current.time_called = True
        current.save(update_fields=["time_called"])
    for table in board.unscored:
        if table.table_id:
            store.change_unless_parked(table.table_id, ending.call_time)


def place_of(board: Board, person: int) -> str:
    """Forms send it back, so that a second tap does not swap two people back again."""
    table = board.table_of(person, board.round_for(person))
    return f"{table.number}.{table.seats.index(person)}" if table else "out"


def swap(night: Night, first: int | None, second: int | None, place: str | None) -> None:
    """Either may have a bye. Online, their tables are dealt afresh; in duplicate, all are."""
    online.catch_up(night)
    with changing(night):
        still_on(night)
        board = Board.read(night)
        a, b = board.person(first), board.person(second)
        current = board.round_for(a.pk)
        if current is None:
            raise Refused("No round has been drawn yet.")
        if board.final:
            raise Refused("A final is seated by its seeds. Put in a substitute instead.")
        if place not in (None, place_of(board, a.pk)):
            return
        tables = {table for one in (a, b) if (table := _open_table_of(board, one, current))}
        if a == b or not tables:
            raise Refused("Choose two people, at least one of them at a table.", "invalid")
        if current.duplicate:
            tables = _with_new_deals(board, current)
        other = {a.pk: b.pk, b.pk: a.pk}
        for table in tables:
            seats = [other.get(seat, seat) for seat in table.seats]
            NightTable.objects.filter(pk=table.pk).update(seats=seats, table=None)
        current.byes = [other.get(one, one) for one in current.byes]
        for one, seated in ((a, b), (b, a)):
            # A latecomer had no bye to give in exchange.
            lost_seat = board.table_of(seated.pk, current) is None
            if lost_seat and one.present and one.pk not in current.byes:
                current.byes.append(one.pk)
        current.save(update_fields=["byes"])
        store_totals(night)
    online.close(tables)
    online.catch_up(night)


def _with_new_deals(board: Board, drawn: Round) -> set[NightTable]:
    """The two have seen the old ones, and every table must play the same."""
    tables = board.tables[drawn.number]
    if any(table.scores for table in tables):
        raise Refused("In duplicate a swap deals every table again, and one has finished.")
    course.seal(drawn, drawn.deals.options)
    Round.objects.filter(pk=drawn.pk).update(ends_at=None, time_called=False)
    return set(tables)


def substitute(night: Night, leaving: int | None, coming: int | None, name: str) -> None:
    """One takes the other's seat and partner, and scores under their own name from this round."""
    with changing(night):
        still_on(night)
        if name.strip():
            (new,) = people.put_on_list(night, [names.living(name)]).values()
            coming = new.pk
        board = Board.read(night)
        out, sub = board.person(leaving), board.person(coming)
        if out == sub:
            raise Refused("Choose somebody else to be the substitute.", "invalid")
        stages.replace(board, out, sub)
        table = board.table_of(out.pk, board.in_play)
        if table and table.scores is None:
            _seat(board, table, table.seats.index(out.pk), sub)
        for later in board.ahead:
            if (table := board.table_of(out.pk, later)) and not board.table_of(sub.pk, later):
                _seat(board, table, table.seats.index(out.pk), sub)
        if out.partner and out.partner != sub:
            partners.set_partners(sub, out.partner, as_usual=False)
        people.set_present(out, False)
        people.set_present(sub, True)


def seat_latecomer(night: Night, person: int | None) -> None:
    """In a bot's place, with its cards."""
    with changing(night):
        still_on(night)
        board = Board.read(night)
        one, table = board.person(person), with_a_bot(board)
        if board.table_of(one.pk, board.in_play):
            return
        if table is None:
            raise Refused("No table in play has a bot. They will be in the next draw.")
        _seat(board, table, table.seats.index(None), one)
        people.set_present(one, True)


def with_a_bot(board: Board) -> NightTable | None:
    return next((table for table in board.unscored if None in table.seats), None)


def _seat(board: Board, table: NightTable, seat: int, one: Entrant) -> None:
    drawn = table.round
    if already := board.table_of(one.pk, drawn):
        raise Refused(f"{one} is already at table {already.number}. Swap the two instead.")
    refuse_a_second_table(table, one.player_id, one.name)
    table.seats[seat] = one.pk
    table.save(update_fields=["seats"])
    drawn.byes = [other for other in drawn.byes if other != one.pk]
    drawn.save(update_fields=["byes"])
    online.reseat(board.night, one)
    store_totals(board.night)


def _open_table_of(board: Board, one: Entrant, round: Round) -> NightTable | None:
    table = board.table_of(one.pk, round)
    if table and table.scores is not None:
        raise Refused(f"{one}’s table already has its score.")
    return table
