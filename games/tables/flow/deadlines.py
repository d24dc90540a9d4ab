"""What a table is waiting for, and for how long."""

from datetime import datetime, timedelta
from enum import Enum, auto

from games.engine.game import Match
from games.tables.flow import ending, parties, play, seating
from games.tables.flow.entries import CHANGE, END
from games.tables.flow.moment import Moment
from games.tables.flow.state import Change, TableState

# Seconds at the normal pace. A bot's pause depends only on what everyone has just seen, never on
# how many choices it has.
BOT_PAUSE = 1.0
AFTER_DEAL = 2.0
AFTER_TRICK = 2.2
BETWEEN_HANDS = 9.0
# More, for a look at the cards of a hand that was ended early.
AFTER_FINISH = 4.0
PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
PUBLIC_CLOCK = 30
# A clock found later than this ran out while no server could have taken the move.
OUTAGE = timedelta(seconds=4)
# Seconds, among the machines of one site.
CLOCKS_DIFFER_BY = 2


class Due(Enum):
    BOT = auto()
    CLOCK = auto()
    DEAL = auto()


def waiting_for(table: TableState) -> Due | None:
    if not table.playing:
        return Due.DEAL if ending.ended_for_new_size(table) and table.present else None
    assert table.played is not None
    seat = table.match.to_act
    if seat is not None:
        if table.seats[seat].played_by_bot:
            return Due.BOT
        return Due.CLOCK if table.clock else None
    if table.arranged.holds:
        return None
    if table.played.rated or (table.kind.played_out and not table.present):
        return Due.DEAL
    # Stand-ins finish a hand for an empty room, but do not start another.
    unhurried = play.waits_for(table) is not None and not table.kind.matchmade
    return Due.DEAL if table.present and not unhurried else None


def apply(table: TableState, change: Change, moment: Moment) -> TableState:
    """The change, with the deadline that follows from it. Only a new wait gets a new deadline."""
    new = change(table.changing(moment=moment))
    if not new.unsaved:
        return table
    if new.arranged.next_size:
        new = ending.for_new_size(new)
    if new.seats is not table.seats or new.unsaved[-1][0].kind == CHANGE:
        new = parties.if_still_a_party(new.knowing_its_sitters())
    due = waiting_for(new)
    if due is None:
        return new.changing(due_at=None) if new.due_at else new
    same_turn = all(entry.kind in (CHANGE, END) for entry, _ in new.unsaved)
    if same_turn and new.due_at and due == waiting_for(table):
        return new
    wait = timedelta(seconds=seconds(new))
    if same_turn and table.arranged.holds and table.played:
        # The pause between hands has been running during the hold.
        wait = min(wait, max(table.played.at + wait - moment.now, timedelta()))
    return new.changing(due_at=moment.now + wait)


def clock_ran_out(table: TableState, serving_since: datetime) -> TableState:
    """A bot stands in, unless the site was down during the turn: then the clock starts again."""
    seat, due_at, clock = table.match.to_act, table.due_at, table.setup.clock
    assert seat is not None
    assert due_at is not None
    assert clock is not None
    if due_at - timedelta(seconds=clock) < serving_since or table.moment.now - due_at > OUTAGE:
        return restart(table)
    return seating.stand_in(table, seat)


def restart(table: TableState) -> TableState:
    """Whatever the table waits for gets a new deadline."""
    return table.changing(due_at=None).noted("clock restarted", table.match.to_act)


def restart_if_too_far(table: TableState) -> TableState:
    """No deadline lies further ahead than it could have been set, unless the clock went back."""
    if table.due_at is None:
        return table
    ahead = (table.due_at - table.moment.now).total_seconds()
    return restart(table) if ahead > seconds(table) + CLOCKS_DIFFER_BY else table


def seconds(table: TableState) -> float:
    due, played, pace = waiting_for(table), table.played, PACES[table.setup.pace]
    assert played is not None
    if due == Due.CLOCK:
        return table.setup.clock or 0
    if due == Due.BOT and played.skipped:
        return 0
    return (pause(table.match) + (AFTER_FINISH if played.finished else 0)) * pace


def pause(match: Match) -> float:
    """Before the next deal or a bot's move, at the normal pace."""
    if match.needs_deal or match.winners:
        return BETWEEN_HANDS
    if not match.hand.bids:
        return AFTER_DEAL
    return AFTER_TRICK if match.hand.tricks and not match.hand.trick else BOT_PAUSE
