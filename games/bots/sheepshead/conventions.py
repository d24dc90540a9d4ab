"""What a human partner would not forgive, would frown on, and hopes for."""

from games.bots.sheepshead.cards import (
    ACES,
    FAIL,
    FAIL_ACES,
    KINGS,
    QUEENS,
    TENS,
    TRUMP,
    CardSet,
    count,
    has_partners,
)
from games.bots.sheepshead.club import too_thin_to_pick
from games.bots.sheepshead.facts import SheepsheadFacts
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.bots.sheepshead.heuristics.table import playable
from games.engine.actions import Action, cards_of
from games.engine.cards import without
from games.engine.hand import PLAY
from games.engine.sheepshead.hand import PICK
from games.engine.sheepshead.view import SheepsheadView


def barred(view: SheepsheadView) -> tuple[Action, ...]:
    return without(view.legal, "pass") if too_thin_to_pick(view) else ()


def hoped_for(view: SheepsheadView) -> list[Action]:
    """The picker's side leads trump."""
    if view.phase != PLAY or view.trick or view.seat not in (view.picker, view.partner):
        return []
    position = SeatPosition.of(view)
    return [action for action in view.legal if position.bit(cards_of(action)[0]) & TRUMP]


def frowned_on(view: SheepsheadView) -> list[Action]:
    position = SeatPosition.of(view)
    hand = position.hand
    if view.phase == PICK:
        no_ace_to_call = view.options.has_partner and hand & FAIL_ACES == FAIL_ACES
        on_aces = no_ace_to_call and count(hand & QUEENS) < 2
        return list(without(view.legal, "pass")) if on_aces else []
    if view.phase != PLAY or view.picker is None:
        return []
    expected = _expected(SheepsheadFacts.of(position))
    others = [action for action in view.legal if not position.bit(cards_of(action)[0]) & expected]
    return others if len(others) < len(view.legal) else []


def _expected(facts: SheepsheadFacts) -> CardSet:
    """The cards that custom calls for here, if it calls for any."""
    table = facts.table
    if not table.led:
        holders = facts.may_hold(TRUMP)
        draws_only_friends = holders and not holders & ~facts.friends
        terms = table.terms
        defends_a_partnership = not facts.with_picker and has_partners(terms.seats, terms.rules)
        return FAIL if draws_only_friends or defends_a_partnership else 0
    if facts.called_suit_is_led and not facts.with_picker:
        return TRUMP
    if facts.friend_is_sure:
        return playable(table, facts.hand) & (ACES | TENS) or KINGS
    return 0
