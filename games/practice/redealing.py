"""Dealing afresh the cards that one seat has not seen, so that its view stays just as it was."""

from collections.abc import Mapping
from random import Random

from msgspec import structs

from games.bots.players import Bots
from games.engine.actions import Action, cards_of
from games.engine.cards import Card, Deal
from games.engine.errors import RulesError
from games.engine.game import Match

# A whole shuffle seldom fits the suits shown and the bids, so a few cards are moved at a time.
STEPS = 150
MOST_MOVED = 4


def afresh(match: Match, seat: int, bots: Bots, rng: Random) -> Match:
    """For a match of one hand, in play. The others' bids make no less sense than they did."""
    view = match.view(seat)
    plays = [*(play for trick in view.tricks for play in trick.plays), *view.trick]
    dealt = match.hand.deal.hands[seat] if view.cards else ()
    seen = {*dealt, *(play.card for play in plays)}
    unseen = [card for card in match.game.pack if card not in seen]
    most_odd = odd_bids(match, seat, bots)
    for _ in range(STEPS if len(unseen) > 1 else 0):
        cards = rng.sample(unseen, rng.randint(2, min(MOST_MOVED, len(unseen))))
        other = _with_cards_moved(match, dict(zip(cards, [*cards[1:], cards[0]], strict=True)))
        if other and other.view(seat) == view and odd_bids(other, seat, bots) <= most_odd:
            match = other
    return match


def odd_bids(match: Match, seat: int, bots: Bots) -> int:
    """The others' bids that a club player would not make, and discards that one would keep."""
    odd = 0
    for bid, position in zip(match.hand.bids, match.positions(0), strict=False):
        if bid.seat != seat and len(position.legal()) > 1:
            usual = bots.club(position.view(bid.seat))
            odd += len({*cards_of(bid.action)} - {*cards_of(usual)}) or bid.action != usual
    return odd


def _with_cards_moved(match: Match, moved: Mapping[Card, Card]) -> Match | None:
    """None if the hand could not then have gone as it did."""
    deal = match.hand.deal
    *hands, rest = (tuple(moved.get(c, c) for c in pile) for pile in (*deal.hands, deal.rest))
    other = structs.replace(match, hands=()).deal(Deal(tuple(hands), rest))
    try:
        for turn in match.hand.turns:
            other = other.act(_renamed(turn.action, moved))
    except RulesError:
        return None
    return other


def _renamed(action: Action, moved: Mapping[Card, Card]) -> Action:
    words = action.split()
    # A called card is named and not shown, so it keeps its name wherever it goes.
    kept = 2 if words[0] == "call" else 1
    return " ".join([*words[:kept], *(moved.get(word, word) for word in words[kept:])])
