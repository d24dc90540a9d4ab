"""Ending a hand early. It is no rule: the cards are still played, and the record is ordinary."""

from collections.abc import Iterator

from games.catalog import CATALOG
from games.engine.actions import Action
from games.engine.cards import Card, Cards
from games.engine.claims import claim
from games.engine.game import Match
from games.engine.hand import PLAY
from games.tables.flow import play, seating
from games.tables.flow.entries import CLAIM, DECIDED, SKIP
from games.tables.flow.state import TableState
from games.web.refused import Refused


def is_decided(match: Match) -> bool:
    return match.hand.phase == PLAY and match.game.is_decided(match.hand)


def offered(table: TableState) -> dict[int | None, str]:
    """By seat, how the person there may end the hand now, if at all."""
    if not table.playing:
        return {}
    match = table.match
    ways: dict[int | None, str] = {match.to_act: CLAIM} if claim(match) else {}
    return dict.fromkeys(range(len(table.seats)), DECIDED) | ways if is_decided(match) else ways


def finish(table: TableState, player: int | None, seq: int) -> TableState:
    decided = table.playing and is_decided(table.match)
    # A decided hand stays so, whoever has played since the tap.
    in_time = decided and _of_this_hand(table, seq)
    seat = play.seat_to_answer(table, player, table.seq if in_time else seq)
    claimed = claim(table.match) if seat == table.match.to_act else ()
    if not (claimed or decided):
        raise Refused("This hand must be played on.")
    return played_out(seating.come_back(table, player), seat, claimed)


def bots_claim(table: TableState) -> Cards:
    """Against one person alone, and not for the last trick, which plays itself."""
    seat, hand = table.match.to_act, table.match.hand
    assert seat is not None
    against_one = len(table.people) == 1 and seat not in table.people
    worth_it = len(hand.held[seat]) > 1 and hand.tricks_are_wanted
    return claim(table.match) if against_one and worth_it else ()


def may_skip(table: TableState) -> list[int]:
    """The seat of the only person at the table, if they have nothing more to do in this hand."""
    assert table.played is not None
    hand = table.played.match.hand
    if not (hand.sitting_out and table.playing) or hand.result or table.played.skipped:
        return []
    people = table.people
    return people if len(people) == 1 and hand.is_out(people[0]) else []


def skip(table: TableState, player: int | None, seq: int) -> TableState:
    """The bots play the rest as they would have, with no pauses."""
    seat = play.seat_to_answer(table, player, table.seq if _of_this_hand(table, seq) else seq)
    assert table.played is not None
    if table.played.skipped:
        return table
    if seat not in may_skip(table):
        raise Refused("You can skip only a hand that you sit out, against bots.")
    return seating.come_back(table, player).changing(due_at=None).noted(SKIP, seat)


def _of_this_hand(table: TableState, seq: int) -> bool:
    return table.played is not None and table.played.dealt_at_seq <= seq <= table.seq


def played_out(table: TableState, seat: int, claimed: Cards) -> TableState:
    """With no cards `claimed`, because the hand is decided."""
    order = iter(claimed)
    table = table.noted(CLAIM if claimed else DECIDED, seat)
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
