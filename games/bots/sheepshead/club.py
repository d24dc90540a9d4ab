"""`club`: a tavern regular, who counts cards and plays by the book."""

from games.bots.sheepshead.cards import calls_under
from games.bots.sheepshead.heuristics import bidding
from games.bots.sheepshead.heuristics.play import card_to_play
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.engine.actions import Action
from games.engine.cards import TRUMP
from games.engine.sheepshead.hand import BURY, CALL, CRACK, PICK, QUEENS, RECRACK
from games.engine.sheepshead.view import SheepsheadView


def too_thin_to_pick(view: SheepsheadView) -> bool:
    """Two trump or fewer, and not both black queens, in a seat that is free to pass.

    Such a pick can pay by the figures, but no partner would forgive it.
    """
    if view.phase != PICK or "pass" not in view.legal:
        return False
    trump = view.options.ranking.of_suit(view.holding, TRUMP)
    return len(trump) <= 2 and trump != QUEENS["black"]


def choose(view: SheepsheadView) -> Action:
    if len(view.legal) == 1:
        return view.legal[0]
    if too_thin_to_pick(view):
        return "pass"
    position = SeatPosition.of(view)
    seats, rules, hand, bury = position.seats, position.rules, position.hand, position.bury
    marks = bidding.marks_for(seats, rules)
    if view.phase == PICK:
        return _bid(view, "pick", bidding.pick_margin(seats, rules, hand, position.seat))
    if view.phase == BURY:
        return position.bury_action(bidding.cards_to_bury(seats, rules, hand, len(view.blind)))
    if view.phase == CALL:
        under = bidding.under_card(hand) if calls_under(rules, hand | bury) else 0
        return position.call_action(bidding.card_to_call(marks, rules, hand, bury), under)
    if view.phase == CRACK:
        return _bid(view, "crack", bidding.crack_margin(marks, hand))
    if view.phase == RECRACK:
        return _bid(view, "recrack", bidding.recrack_margin(marks, hand, view.seat == view.picker))
    set_aside = bury | position.under if view.seat == view.picker else 0
    return position.play_action(card_to_play(position.table, hand, set_aside, position.shown))


def _bid(view: SheepsheadView, verb: str, margin: float) -> Action:
    blitzes = [action for action in view.legal if "blitz" in action]
    if blitzes and margin > bidding.TO_BLITZ:
        return blitzes[0]
    return verb if margin > 0 or "pass" not in view.legal else "pass"
