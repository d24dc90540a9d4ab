"""The course of a match at a table: starting, dealing and acting."""

import hmac
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from games.bots.names import regulars
from games.bots.others import STRANGERS, Others, others_in
from games.bots.players import LEVELS
from games.engine import seal
from games.engine.actions import Action, spell_action
from games.engine.errors import RulesError
from games.engine.game import Match
from games.engine.record import write_deal
from games.engine.view import View
from games.tables.flow import ending, seating, sizes
from games.tables.flow.entries import ACT, AUTOMATIC, DEAL, START, Occupant
from games.tables.flow.plan import FRESH, MatchPlan
from games.tables.flow.state import TableState
from games.tables.flow.statuses import SeatStatus, Status
from games.web.refused import Refused

# Lets a lone player read the summary at their own pace. It is no part of the record.
CONTINUE = "continue"
# So many hands that no one of them decides it.
LONG_MATCH = 48
# Three players move round the fourth, who so has each as partner in turn.
NEXT_PAIRING = [0, 3, 1, 2]


def start_with(table: TableState, seats: Collection[int]) -> TableState:
    """Only the people in these seats are dealt in. Among friends, the others' seats are kept."""
    for seat in table.people:
        if seat in seats:
            table = table.changing_seat(seat, status=SeatStatus.HERE, bot_name="")
        elif table.kind.hosted:
            bot = table.seats[seat].bot_name or seating.unused_bot_name(table, seat)
            table = table.changing_seat(seat, status=SeatStatus.AWAY, bot_name=bot)
        else:
            table = seating.seat_bot(table, seat)
    if table.arranged.change_partners:
        table = seating.reordered(table, NEXT_PAIRING)
    return start(sizes.as_agreed(table))


def _with_bots_named(table: TableState, plan: MatchPlan) -> TableState:
    """As the plan says or, for someone who always plays alone here, as on every other day."""
    names = plan.bot_names or {}
    if not names and len(table.people) == 1 and not table.kind.chat:
        names = regulars(LEVELS.index(table.setup.level), len(table.seats), table.people[0])
    for seat, name in names.items():
        if table.seats[seat].status == SeatStatus.EMPTY:
            table = table.changing_seat(seat, bot_name=name)
    return table


def start(table: TableState, plan: MatchPlan = FRESH) -> TableState:
    """Bots take the empty seats, and the first hand is dealt."""
    table = _with_bots_named(table, plan)
    for seat, sitter in enumerate(table.seats):
        if sitter.status in (SeatStatus.EMPTY, SeatStatus.LEFT):
            table = seating.seat_bot(table, seat)
        else:
            table = table.with_seat(seat, replace(sitter, ready=False))
    table = table.arranging(asked_at=None, change_partners=False, seen=())
    table = table.changing(status=Status.PLAYING, open=False, match_seq=table.seq + 1)
    table = deal(table.logged(START, data=_beginning(table, plan)))
    for hand, actions in enumerate(plan.actions):
        table = deal(table) if hand else table
        for action in actions:
            assert table.match.to_act is not None
            table = move(table, action, by_bot=table.seats[table.match.to_act].played_by_bot)
    return table


def _beginning(table: TableState, plan: MatchPlan) -> dict[str, Any]:
    secret = plan.secret or table.moment.draw(f"secret {table.seq}")
    drawn = seal.first_dealer(table.game.sized(len(table.seats)), secret)
    given = {
        "start": plan.start,
        "carried": plan.carried,
        "open_ended": table.setup.until_we_stop,
        "deals": [write_deal(cards) for cards in plan.deals],
        "private_until": plan.private_until and plan.private_until.isoformat(),
        "duplicate": plan.duplicate,
    }
    return {
        "number": table.played.number + 1 if table.played else 1,
        "options": table.setup.options,
        "dealer": drawn if plan.dealer is None else plan.dealer,
        "secret": secret.hex(),
        "rated": table.kind.matchmade
        and len(table.present) == len(table.seats)
        and not table.friends_are_opponents,
        **{name: value for name, value in given.items() if value},
    }


def deal(table: TableState) -> TableState:
    """Deal the next hand: the planned one if there is one, or else the sealed one."""
    if table.arranged.next_size and (result := table.match.hand.result) and result.scored:
        return start_with(ending.call_time(table), table.present)
    if table.arranged.holds:
        table = table.arranging(holds=()).noted("ready")
    for seat, sitter in enumerate(table.seats):
        if sitter.status == SeatStatus.JOINING:
            seated = replace(sitter, status=SeatStatus.HERE, bot_name="")
            table = table.with_seat(seat, seated).noted("sat", seat)
    assert table.played is not None
    hand, planned = len(table.match.hands), table.played.deals
    cards = (
        planned[hand] if hand < len(planned) else seal.next_deal(table.match, table.played.secret)
    )
    lineup = [
        Occupant(table.logged_as(sitter.player))
        if sitter.player and not sitter.bot_name
        else Occupant(None, sitter.bot_name, table.setup.level)
        for sitter in table.seats
    ]
    return table.logged(DEAL, data=write_deal(cards) | {"lineup": [list(one) for one in lineup]})


def move(table: TableState, action: Action, *, by_bot: bool, automatic: bool = False) -> TableState:
    """The seat to act takes a legal action."""
    data = AUTOMATIC if automatic else None
    table = table.logged(ACT, seat=table.match.to_act, action=action, by_bot=by_bot, data=data)
    return ending.finished(table) if table.match.winners else table


def steady_seed(secret: bytes, match: Match) -> int:
    """The same for every bot that comes to this turn of a match with this secret."""
    turn = f"bot {len(match.hands)}/{len(match.hand.turns)}"
    return int.from_bytes(hmac.digest(secret, turn.encode(), "sha256")[:4])


def for_points(view: View) -> View:
    """As at the start of a long match, so that an expert plays the hand for its own sake."""
    return replace(
        view,
        options=replace(view.options, hands=LONG_MATCH),
        scores=(0,) * len(view.scores),
        hands_scored=0,
        hands_left=LONG_MATCH,
    )


def bots_view(table: TableState, seat: int) -> View:
    """What a move or a hint for this seat is worked out from."""
    view = table.match.view(seat)
    return for_points(view) if table.steady_bots else view


def others_known(table: TableState) -> Others:
    """What its bots know of the players. Steady ones start every hand from the same belief."""
    if table.steady_bots:
        return STRANGERS
    bots = [seat for seat, sitter in enumerate(table.seats) if sitter.bot_name]
    return others_in(table.match, dict.fromkeys(bots, table.setup.level))


def seat_to_answer(table: TableState, player: int | None, seq: int) -> int:
    """The player's seat, provided they are answering the table as it now stands."""
    seat = table.cards_of(player)
    if seat is None:
        raise Refused("You are watching this table, so you cannot act.")
    if seq != table.seq:
        raise Refused("The table has moved on since you chose that.", "stale")
    if not table.playing:
        raise Refused("No hand is being played.")
    return seat


def act(table: TableState, player: int | None, seq: int, action: str) -> TableState:
    action = spell_action(action)
    seat = seat_to_answer(table, player, seq)
    if action == CONTINUE and waits_for(table) == seat:
        return deal(seating.come_back(table, player))
    if seat != table.match.to_act:
        raise Refused("It is not your turn.")
    if action == CONTINUE:
        raise Refused("The hand is not over.")
    try:
        return move(seating.come_back(table, player), action, by_bot=False)
    except RulesError as error:
        raise Refused(str(error)) from None


def waits_for(table: TableState) -> int | None:
    """The seat that may say `continue`: the only person at the table, between hands."""
    if not table.playing or not table.match.needs_deal:
        return None
    people = table.people
    alone = len(people) == 1 and not table.seats[people[0]].bot_name
    return people[0] if alone else None
