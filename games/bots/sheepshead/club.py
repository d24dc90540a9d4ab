"""`club`: a tavern regular, who counts cards and plays by the book."""

from games.bots.sheepshead.position import Position, bury_action, call_action
from games.bots.sheepshead.sense import bidding
from games.bots.sheepshead.sense.play import card_to_play
from games.engine.actions import Action
from games.engine.sheepshead.hand import BURY, CALL, CRACK, PICK, RECRACK
from games.engine.sheepshead.view import SheepsheadView


def choose(view: SheepsheadView) -> Action:
    if len(view.legal) == 1:
        return view.legal[0]
    position = Position.of(view)
    house, hand, bury = position.house, position.hand, position.bury
    if view.phase == PICK:
        return "pick" if bidding.pick_margin(house, hand, position.passes) > 0 else "pass"
    if view.phase == BURY:
        return bury_action(bidding.cards_to_bury(house, hand))
    if view.phase == CALL:
        under = bidding.under_card(hand) if bidding.calls_under(house, hand | bury) else 0
        return call_action(bidding.card_to_call(house, hand, bury), under)
    if view.phase == CRACK:
        return "crack" if bidding.crack_margin(hand) > 0 else "pass"
    if view.phase == RECRACK:
        return "recrack" if bidding.recrack_margin(hand) > 0 else "pass"
    set_aside = bury | position.under if position.seat == view.picker else 0
    return position.play_action(card_to_play(position.table, hand, set_aside))
