"""What a human partner would frown on, unless it gains something measurable."""

from games.bots.euchre.counting import Count, march_would_do
from games.engine.actions import Action
from games.engine.cards import Card
from games.engine.euchre.hand import DISCARD
from games.engine.euchre.trump import right_bower
from games.engine.euchre.view import EuchreView
from games.engine.hand import PLAY


def frowned_on(view: EuchreView) -> set[Action]:
    count = Count(view)
    if view.phase == PLAY:
        wasteful = _trumps_a_winner if view.trick else _draws_only_partner
        return {f"play {card}" for card in count.playable if wasteful(count, card)}
    if view.phase == DISCARD:
        return {f"discard {card}" for card in count.trumps}
    if march_would_do(view, count.seat):
        return {action for action in view.legal if action.endswith(" alone")}
    to_an_opponent = view.dealer in count.opponents and view.upcard == right_bower(view.upcard[1])
    return {"order alone"} if to_an_opponent else set()


def _draws_only_partner(count: Count, card: Card) -> bool:
    has_partner = count.partner in count.others
    return has_partner and card in count.trumps and not count.opponents_may_hold_trump()


def _trumps_a_winner(count: Count, card: Card) -> bool:
    best = count.winning
    winner = best.seat == count.partner and (count.is_boss(best.card) or count.is_sure(best.card))
    return winner and card in count.trumps and count.ranking.beats(card, best.card)
