"""The order of a hand on the page: trump first, then suits that alternate in colour."""

from functools import lru_cache

from games.engine.cards import RED, TRUMP, Card, Cards, printed_suit
from games.engine.hand import Hand
from games.engine.tricks import Ranking

_PREFERRED = "SHCD"


def laid_out(hand: Hand, seat: int, ranking: Ranking) -> tuple[Cards, Cards]:
    """The seat's cards by rank, and as the page lays them out."""
    # Cards that the seat has played still count, so that none changes place during play.
    at_lead, known = (hand.held_at_lead or hand.held)[seat], hand.open_ranking
    place = _places(frozenset(map(known.suit.__getitem__, at_lead)), known, ranking)
    cards = ranking.sort(hand.held[seat])
    return cards, tuple(sorted(cards, key=place.__getitem__))


@lru_cache(maxsize=1024)
def _places(suits: frozenset[str], known: Ranking, ranking: Ranking) -> dict[Card, int]:
    """For each card, the place of its suit in a hand that holds these suits."""
    trump = printed_suit(known.trumps[-1]) if TRUMP in suits else None
    left = [suit for suit in _PREFERRED if suit in suits]
    mostly_red = 2 * sum(suit in RED for suit in left) > len(left)
    order, wants_red = [TRUMP], mostly_red if trump is None else trump not in RED
    while left:
        order.append(next((suit for suit in left if (suit in RED) == wants_red), left[0]))
        left.remove(order[-1])
        wants_red = order[-1] not in RED
    # An under card counts as a suit that the hand lacks.
    order += [suit for suit in _PREFERRED if suit not in order]
    return {card: order.index(suit) for card, suit in ranking.suit.items()}
