"""`beginner`: knows the rules, and makes the mistakes that learners make.

It waits for three trump whatever the seat or score, overlooks the left bower when bidding, never
goes alone without both bowers, hoards trump instead of drawing it, counts no cards, and takes a
trick with its highest card even when its partner had it won.
"""

from games.bots.euchre.facts import EuchreFacts
from games.engine.actions import Action, verb_of
from games.engine.cards import Card, Cards, printed_suit, rank_of, without
from games.engine.euchre.hand import DEFEND, DISCARD, FIRST_ROUND
from games.engine.euchre.trump import left_bower, right_bower
from games.engine.euchre.view import EuchreView
from games.engine.hand import PLAY


def choose(view: EuchreView) -> Action:
    if view.phase == PLAY:
        return f"play {_play(EuchreFacts(view))}"
    if view.phase == DISCARD:
        return f"discard {min(view.holding, key=EuchreFacts(view).height)}"
    if view.phase == DEFEND:
        return "pass"
    swaps = [action for action in view.legal if verb_of(action) == "swap"]
    return _bid(view) or (swaps[0] if swaps else "pass")


def _bid(view: EuchreView) -> Action | None:
    cards: Cards = view.holding
    if view.phase == FIRST_ROUND:
        bids = {printed_suit(view.upcard): "order"} if "order" in view.legal else {}
        cards += (view.upcard,) if view.seat == view.dealer else ()
    else:
        bids = {action[-1]: action for action in view.legal if action[:-1] == "call "}
    if not bids:
        return None
    printed = {suit: sum(printed_suit(card) == suit for card in cards) for suit in bids}
    suit = max(bids, key=lambda suit: (printed[suit], right_bower(suit) in cards))
    if printed[suit] < 3 and "pass" in view.legal:
        return None
    alone = printed[suit] >= 3 and right_bower(suit) in cards and left_bower(suit) in cards
    return f"{bids[suit]} alone" if alone and not view.options.cutthroat else bids[suit]


def _play(facts: EuchreFacts) -> Card:
    cards = facts.playable
    if not facts.view.trick:
        return max(without(cards, *facts.trumps) or cards, key=facts.height)
    best = facts.winning
    winners = [card for card in cards if facts.ranking.beats(card, best.card)]
    # Everyone's first lesson is not to trump a partner's ace.
    if not winners or (best.seat == facts.partner and rank_of(best.card) == "A"):
        return min(cards, key=facts.height)
    return max(winners, key=facts.height)
