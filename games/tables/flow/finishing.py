"""Ending a hand early. It is no rule: the cards are still played, and the record is ordinary."""

from collections.abc import Iterator

from games.catalog import CATALOG
from games.engine.actions import Action
from games.engine.cards import Card
from games.engine.claims import claim
from games.engine.game import Match
from games.engine.hand import PLAY
from games.tables.flow import play, seating
from games.tables.flow.entries import CLAIM, DECIDED, SKIP
from games.tables.flow.state import TableState
from games.web.refused import Refused


def is_decided(match: Match) -> bool:
    return match.hand.phase == PLAY and match.game.is_decided(match.hand)


def offered(table: TableState, seat: int | None, decided: bool) -> str | None:
    """How the person in that seat may end the hand now, if at all."""
    if seat is None or not table.playing:
        return None
    if seat == table.match.to_act and claim(table.match):
        return CLAIM
    return DECIDED if decided else None


def finish(table: TableState, player: int | None, seq: int) -> TableState:
    decided = table.playing and is_decided(table.match)
    # A decided hand stays so, whoever has played since the tap.
    in_time = decided and _of_this_hand(table, seq)
    seat = play.seat_to_answer(table, player, table.seq if in_time else seq)
    if (how := offered(table, seat, decided)) is None:
        raise Refused("This hand must be played on.")
    return _played_out(seating.come_back(table, player), seat, how)


def bot_claims(table: TableState) -> bool:
    """Against one person alone, and not for the last trick, which plays itself."""
    seat, hand = table.match.to_act, table.match.hand
    assert seat is not None
    against_one = len(table.people) == 1 and seat not in table.people
    worth_it = len(hand.held[seat]) > 1 and hand.tricks_are_wanted
    return against_one and worth_it and bool(claim(table.match))


def claim_for_bot(table: TableState) -> TableState:
    assert table.match.to_act is not None
    return _played_out(table, table.match.to_act, CLAIM)


def may_skip(table: TableState, seat: int | None) -> bool:
    """The only person at the table has nothing more to do in this hand."""
    assert table.played is not None
    hand = table.played.match.hand
    idle = seat is not None and hand.is_out(seat) and table.playing and hand.result is None
    return idle and table.people == [seat] and not table.played.skipped


def skip(table: TableState, player: int | None, seq: int) -> TableState:
    """The bots play the rest as they would have, with no pauses."""
    seat = play.seat_to_answer(table, player, table.seq if _of_this_hand(table, seq) else seq)
    assert table.played is not None
    if table.played.skipped:
        return table
    if not may_skip(table, seat):
        raise Refused("You can skip only a hand that you sit out, against bots.")
    return seating.come_back(table, player).changing(due_at=None).noted(SKIP, seat)


def _of_this_hand(table: TableState, seq: int) -> bool:
    return table.played is not None and table.played.dealt_at_seq <= seq <= table.seq


def _played_out(table: TableState, seat: int, how: str) -> TableState:
    order = iter(claim(table.match) if how == CLAIM else ())
    table = table.noted(how, seat)
    while table.match.to_act is not None:
        action = _next_card(table.match, order if table.match.to_act == seat else iter(()))
        table = play.move(table, action, by_bot=True, automatic=True)
    return table


def _next_card(match: Match, claimed: Iterator[Card]) -> Action:
    """No choice can change the score now, but a replay should still look like sense."""
    if card := next(claimed, None):
        return f"play {card}"
    view = match.view(match.to_act)
    return view.legal[0] if len(view.legal) == 1 else CATALOG[view.game].bots.club(view)
