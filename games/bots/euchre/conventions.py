"""What a human partner would frown on, and what one hopes for."""

from games.bots.euchre.facts import EuchreFacts, march_would_do
from games.engine.actions import Action
from games.engine.cards import Card, printed_suit
from games.engine.euchre.hand import DISCARD, FIRST_ROUND, GIVE
from games.engine.euchre.trump import right_bower
from games.engine.euchre.view import EuchreView
from games.engine.hand import PLAY


def barred(view: EuchreView) -> set[Action]:
    return set()


def hoped_for(view: EuchreView) -> set[Action]:
    """Trump is led to a partner who made it."""
    if view.phase != PLAY or view.trick:
        return set()
    facts = EuchreFacts(view)
    return {f"play {card}" for card in facts.trumps} if view.maker == facts.partner else set()


def frowned_on(view: EuchreView) -> set[Action]:
    facts = EuchreFacts(view)
    if view.phase == PLAY:
        wasteful = _wastes_a_trump if view.trick else _is_a_poor_lead
        return {f"play {card}" for card in facts.playable if wasteful(facts, card)}
    if view.phase == DISCARD:
        return {f"discard {card}" for card in facts.trumps}
    if view.phase == GIVE:
        best = max(facts.holding, key=facts.height)
        return {f"give {card}" for card in facts.holding if facts.outranks(best, card)}
    if march_would_do(view, facts.seat):
        return {action for action in view.legal if action.endswith("alone")}
    if view.phase != FIRST_ROUND:
        return set()
    to_an_opponent = view.dealer in facts.opponents and view.upcard == right_bower(
        printed_suit(view.upcard)
    )
    return {"order alone"} if to_an_opponent else set()


def _is_a_poor_lead(facts: EuchreFacts, card: Card) -> bool:
    return _draws_only_partner(facts, card) or facts.is_the_only_stopper(card)


def _wastes_a_trump(facts: EuchreFacts, card: Card) -> bool:
    trumps_in = not facts.ranking.is_trump(facts.view.trick[0].card)
    return _trumps_a_winner(facts, card) or (trumps_in and facts.guards_a_stopper(card))


def _draws_only_partner(facts: EuchreFacts, card: Card) -> bool:
    has_partner = facts.partner in facts.others
    return has_partner and card in facts.trumps and not facts.opponents_may_hold_trump()


def _trumps_a_winner(facts: EuchreFacts, card: Card) -> bool:
    best = facts.winning
    winner = best.seat == facts.partner and (facts.is_boss(best.card) or facts.is_sure(best.card))
    return winner and card in facts.trumps and facts.ranking.beats(card, best.card)
