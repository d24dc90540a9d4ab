"""The order of a hand on the page: trump first, then suits that alternate in colour."""

from functools import lru_cache

from games.engine.cards import RED, TRUMP, Cards, printed_suit
from games.engine.hand import Hand
from games.engine.tricks import Ranking

_PREFERRED = "SHCD"


def laid_out(hand: Hand, seat: int, cards: Cards, ranking: Ranking) -> Cards:
    """Cards that the seat has played still count, so that none changes place during play."""
    known = hand.open_ranking
    suits = frozenset(map(known.suit.__getitem__, (hand.held_at_lead or hand.held)[seat]))
    place, counts_as = _places(suits, known), ranking.suit
    return tuple(sorted(cards, key=lambda card: place[counts_as[card]]))


@lru_cache(maxsize=1024)
def _places(suits: frozenset[str], ranking: Ranking) -> dict[str, int]:
    trump = printed_suit(ranking.trumps[-1]) if TRUMP in suits else None
    left = [suit for suit in _PREFERRED if suit in suits]
    mostly_red = 2 * sum(suit in RED for suit in left) > len(left)
    order, wants_red = [TRUMP], mostly_red if trump is None else trump not in RED
    while left:
        order.append(next((suit for suit in left if (suit in RED) == wants_red), left[0]))
        left.remove(order[-1])
        wants_red = order[-1] not in RED
    # An under card counts as a suit that the hand lacks.
    order += [suit for suit in _PREFERRED if suit not in order]
    return {suit: place for place, suit in enumerate(order)}
