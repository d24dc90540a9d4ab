"""The rest are mine: whether the seat on lead can see that it takes every remaining trick."""

from collections.abc import Iterator

from games.engine.cards import TRUMP, Cards
from games.engine.game import Match
from games.engine.hand import PLAY, Hand
from games.engine.tricks import Ranking


def claim(match: Match) -> Cards:
    """The order in which the seat on lead takes them all in every deal that fits; or nothing.

    No order does better than trump first and each suit from the top. The third card of a suit then
    loses only to someone with three of that suit, one of them higher. A partner counts as anyone.
    """
    hand, seat = match.hand, match.to_act
    if seat is None or hand.phase != PLAY or hand.trick:
        return ()
    others = [other for other in hand.playing if other != seat]
    # The real deal is one that fits. It settles most leads at a glance, and changes no answer.
    if _is_beaten(hand, seat, others):
        return ()
    view = match.view(seat)
    unseen = match.game.unseen(view)
    if unseen is None:
        return ()
    threats = _threats(unseen.ranking, view.holding)
    beaten = any(unseen.may_hold(other, *threat) for threat in threats for other in others)
    return () if beaten else unseen.ranking.sort(view.holding)


def _threats(ranking: Ranking, cards: Cards) -> Iterator[tuple[str, int, int]]:
    """Each is a suit, how many of it a rival needs, and the power that one of them must pass."""
    counts = dict.fromkeys(ranking.suits, 0)
    for card in ranking.sort(cards):
        suit = ranking.suit[card]
        counts[suit] += 1
        yield suit, counts[suit], ranking.power[card]
    if ranking.trumps:
        yield TRUMP, counts[TRUMP] + 1, 0


def _is_beaten(hand: Hand, seat: int, others: list[int]) -> bool:
    ranking = hand.ranking
    for suit, count, power in _threats(ranking, hand.held[seat]):
        for other in others:
            theirs = ranking.of_suit(hand.held[other], suit)
            if len(theirs) >= count and max(map(ranking.power.__getitem__, theirs)) > power:
                return True
    return False
