"""The rest are mine: whether the seat on lead can see that it takes every remaining trick."""

from games.engine.cards import TRUMP, Cards
from games.engine.game import Match
from games.engine.hand import PLAY


def claim(match: Match) -> Cards:
    """The order in which the seat on lead takes them all in every deal that fits; or nothing.

    No order does better than trump first and each suit from the top. The third card of a suit then
    loses only to someone with three of that suit, one of them higher. A partner counts as anyone.
    """
    if match.hand.phase != PLAY or match.hand.trick:
        return ()
    view = match.view(match.to_act)
    unseen = match.game.unseen(view)
    if unseen is None:
        return ()
    ranking = unseen.ranking
    order = ranking.sort(view.holding)
    threats = [(TRUMP, len(ranking.of_suit(order, TRUMP)) + 1, 0)] if ranking.trumps else []
    threats += [
        (suit, count, ranking.power[card])
        for suit in ranking.suits
        for count, card in enumerate(ranking.of_suit(order, suit), 1)
    ]
    others = [seat for seat in match.hand.playing if seat != view.seat]
    beaten = any(unseen.may_hold(seat, *threat) for threat in threats for seat in others)
    return () if beaten else order
