"""`beginner`: knows the rules, and makes the mistakes that learners make.

It waits for three trump whatever the seat or score, overlooks the left bower when bidding, never
goes alone without two of the best trump, hoards trump instead of drawing it, counts no cards, and
takes a trick with its best card even when its partner had it won.
"""

from games.bots.euchre.facts import EuchreFacts
from games.bots.euchre.heuristics.bidding import callable_in, with_nothing_to_go_on
from games.engine.actions import Action, verb_of
from games.engine.cards import BENNY, LOW, SUITS, Card, Cards, printed_suit, rank_of, without
from games.engine.euchre.hand import ALONE, BLIND_CALL, DEFEND, DISCARD, FIRST_ROUND, GIVE
from games.engine.euchre.trump import left_bower, right_bower
from games.engine.euchre.view import EuchreView
from games.engine.hand import MISDEAL, PLAY


def choose(view: EuchreView) -> Action:
    if view.phase == PLAY:
        return f"play {_play(EuchreFacts(view))}"
    if view.phase == DISCARD:
        return f"discard {min(view.holding, key=EuchreFacts(view).height)}"
    if view.phase == GIVE:
        return f"give {max(view.holding, key=EuchreFacts(view).height)}"
    if view.phase in (MISDEAL, BLIND_CALL):
        return with_nothing_to_go_on(view)
    if view.phase == ALONE:
        assert view.trump is not None
        return "alone" if _goes_alone(view.holding, view.trump) else "pass"
    if view.phase == DEFEND:
        return "pass"
    swaps = [action for action in view.legal if verb_of(action) == "swap"]
    return _no_trump(view) or _bid(view) or (swaps[0] if swaps else "pass")


def _no_trump(view: EuchreView) -> Action | None:
    """With the best card of three suits."""
    for trump in view.options.no_trump_calls:
        tops = [cards[0] for cards in view.options.ranking(trump).suits.values()]
        if trump in callable_in(view) and len({*tops} & {*view.holding}) >= 3:
            return f"call {trump}"
    return None


def _bid(view: EuchreView) -> Action | None:
    cards: Cards = view.holding
    if view.phase == FIRST_ROUND:
        bids = {printed_suit(view.upcard): "order"} if "order" in view.legal else {}
        cards += (view.upcard,) if view.seat == view.dealer else ()
    else:
        bids = {suit: f"call {suit}" for suit in callable_in(view) if suit in SUITS}
    if not bids:
        return None
    suit = max(bids, key=lambda suit: (_counted(cards, suit), right_bower(suit) in cards))
    if _counted(cards, suit) < 3 and "pass" in view.legal:
        return None
    alone = _goes_alone(cards, suit) and not view.options.cutthroat
    return f"{bids[suit]} alone" if alone else bids[suit]


def _counted(cards: Cards, suit: str) -> int:
    return sum(card == BENNY or printed_suit(card) == suit for card in cards)


def _goes_alone(cards: Cards, suit: str) -> bool:
    best = {BENNY, right_bower(suit), left_bower(suit)}
    return _counted(cards, suit) >= 3 and len(best & {*cards}) >= 2


def _play(facts: EuchreFacts) -> Card:
    cards = facts.playable
    if not facts.view.trick:
        return max(without(cards, *facts.trumps) or cards, key=facts.height)
    best = facts.winning
    winners = [card for card in cards if facts.ranking.beats(card, best.card)]
    # Everyone's first lesson is not to trump a partner's ace.
    is_an_ace = rank_of(best.card) == "A" and facts.view.trump != LOW
    if not winners or (best.seat == facts.partner and is_an_ace):
        return min(cards, key=facts.height)
    return max(winners, key=facts.height)
