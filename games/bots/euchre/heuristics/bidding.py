"""How `club` bids: count the hand's strength, then allow for the seat and the score."""

from games.bots.euchre.facts import march_would_do, points_needed
from games.engine.actions import Action, action_with
from games.engine.cards import TRUMP, Card, Cards, printed_suit, rank_of, without
from games.engine.euchre.hand import FIRST_ROUND
from games.engine.euchre.trump import NEXT, RANKINGS, left_bower, right_bower
from games.engine.euchre.view import EuchreView

# From the right bower down to the nine. About 2.5 of strength is a trick.
TRUMP_STRENGTH = (3.0, 2.5, 2.0, 1.75, 1.5, 1.35, 1.25)
# The strength needed in each seat, from the dealer's left round to the dealer.
TO_ORDER = (6.25, 6.25, 7.25, 5.75)
# Aces alone do not make a bid: they are as good on defence, and the dealer gets a trump.
FEWEST_TRUMPS_TO_ORDER = (3, 2, 3, 2)
# For a dealer whose opponents need one point: when the dealer's side does too, and otherwise.
TO_TAKE_UP_FOR_THE_MATCH, TO_TAKE_UP_TO_STAY_IN = 4.25, 5.0
TO_CALL_NEXT = (4.25, 6.0, 5.25, 5.25)
TO_CALL_ACROSS = (6.0, 5.0, 6.25, 5.0)
# In cutthroat the maker has no help, but nine cards are out of play.
TO_MAKE_IN_CUTTHROAT = 7.0
TO_GO_ALONE = 9.25
TO_GO_ALONE_OR_PASS = 8.0
TO_DEFEND_ALONE = 8.5


def strength(cards: Cards, trump: str) -> float:
    ranking = RANKINGS[trump]
    trumps = ranking.of_suit(cards, TRUMP)
    total = sum(_trump_strength(card, trump) for card in trumps) + 0.5 * max(len(trumps) - 2, 0)
    for suit in ranking.suits.keys() - {TRUMP}:
        ranks = [rank_of(card) for card in ranking.of_suit(cards, suit)]
        if "A" in ranks:
            total += 1.0 if suit == NEXT[trump] else 1.25
        if "K" in ranks and len(ranks) > 1:
            total += 0.25
        if not ranks and len(trumps) > 1:
            total += 0.5
    # The suits come in no fixed order, and nor would the sum's last digit.
    return round(total, 2)


def discard(cards: Cards, trump: str) -> Card:
    """Keep trump and aces, and empty a suit if one card does it."""
    ranking = RANKINGS[trump]

    def worth(card: Card) -> tuple[bool, bool, bool, int]:
        suit = ranking.of_suit(cards, ranking.suit[card])
        if ranking.is_trump(card):
            return True, True, True, ranking.power[card]
        return False, rank_of(card) == "A", len(suit) > 1, "9TJQKA".index(rank_of(card))

    return min(ranking.sort(cards), key=worth)


def hand_if_ordered(view: EuchreView) -> Cards:
    if view.seat != view.dealer:
        return view.holding
    six = (*view.holding, view.upcard)
    return without(six, discard(six, printed_suit(view.upcard)))


def place(view: EuchreView) -> int:
    """0 for the dealer's left, round to 3 for the dealer. Cutthroat has no 1, the partner."""
    assert view.seat is not None
    return ((0, 2, 3) if view.options.cutthroat else range(4))[view.dealt_in.index(view.seat)]


def bid(view: EuchreView) -> Action:
    return _order(view) if view.phase == FIRST_ROUND else _call(view)


def defend(view: EuchreView) -> Action:
    assert view.trump is not None
    pays_more = view.options.euchred_loner < 4 and not _march_would_do(view)
    strong = strength(view.holding, view.trump) >= TO_DEFEND_ALONE
    return "defend alone" if strong and pays_more else "pass"


def _order(view: EuchreView) -> Action:
    trump, seat = printed_suit(view.upcard), place(view)
    own = strength(hand_if_ordered(view), trump)
    # The upcard helps the dealer's side, whoever orders it.
    upcard = _trump_strength(view.upcard, trump) * (-0.3, 0.6, -0.3, 0.0)[seat]
    if view.options.cutthroat:
        sound = own + upcard >= TO_MAKE_IN_CUTTHROAT + _caution(view)
        return "order" if sound and "order" in view.legal else "pass"
    if "order" in view.legal:
        right_to_them = seat in (0, 2) and view.upcard == right_bower(trump)
        if _goes_alone(view, own + min(upcard, 0)) and not right_to_them:
            return "order alone"
        trumps = RANKINGS[trump].of_suit(hand_if_ordered(view), TRUMP)
        sound = own + upcard >= _to_order(view) and len(trumps) >= FEWEST_TRUMPS_TO_ORDER[seat]
        if sound or _blocks_a_loner(view):
            return "order"
    elif "order alone" in view.legal and own >= TO_GO_ALONE_OR_PASS:
        return "order alone"
    return _swap(view) or "pass"


def _to_order(view: EuchreView) -> float:
    """A dealer who turns it down when they need one point must then stop whatever they call."""
    assert view.seat is not None
    if view.seat == view.dealer and _they_need(view) == 1:
        if points_needed(view, view.seat) == 1:
            return TO_TAKE_UP_FOR_THE_MATCH
        ranking = RANKINGS[printed_suit(view.upcard)]
        if not any(rank_of(card) == "J" and not ranking.is_trump(card) for card in view.holding):
            return TO_TAKE_UP_TO_STAY_IN
    return TO_ORDER[place(view)] + _caution(view)


def _call(view: EuchreView) -> Action:
    def spare(suit: str) -> float:
        if view.options.cutthroat:
            return strength(view.holding, suit) - TO_MAKE_IN_CUTTHROAT - _caution(view)
        # A dealer who turns a suit down seldom holds the bowers of its colour.
        needed = TO_CALL_NEXT if suit == NEXT[printed_suit(view.upcard)] else TO_CALL_ACROSS
        return strength(view.holding, suit) - needed[place(view)] - _caution(view)

    suits = [action[-1] for action in view.legal if action[:-1] == "call "]
    suit = max(suits, key=spare, default=None)
    if suit is None or (spare(suit) < 0 and "pass" in view.legal):
        return "pass"
    alone = not view.options.cutthroat and _goes_alone(view, strength(view.holding, suit))
    return f"call {suit} alone" if alone else f"call {suit}"


def _swap(view: EuchreView) -> Action | None:
    low = [card for card in view.holding if rank_of(card) in "9T"]
    three = sorted(
        low,
        key=lambda card: (printed_suit(card) == printed_suit(view.upcard), rank_of(card) == "T"),
    )[:3]
    swap = action_with("swap", three)
    return swap if swap in view.legal else None


def _goes_alone(view: EuchreView, own: float) -> bool:
    risk = 0.5 if view.options.euchred_loner == 4 else 0.0
    return own >= TO_GO_ALONE + risk and not _march_would_do(view)


def _march_would_do(view: EuchreView) -> bool:
    assert view.seat is not None
    return march_would_do(view, view.seat)


def _they_need(view: EuchreView) -> int | None:
    assert view.seat is not None
    opponents = [seat for team in view.teams if view.seat not in team for seat in team]
    return points_needed(view, max(opponents, key=view.scores.__getitem__))


def _caution(view: EuchreView) -> float:
    """A euchre loses the match when they need two; when they need one, so may a pass."""
    return {1: -0.5, 2: 0.5}.get(_they_need(view) or 0, 0.0)


def _blocks_a_loner(view: EuchreView) -> bool:
    """At 9 to 6 or 7, give up two points rather than let the dealer pick up a jack for four."""
    assert view.seat is not None
    trump = printed_suit(view.upcard)
    trumps = RANKINGS[trump].of_suit(view.holding, TRUMP)
    stopper = len(trumps) > 2 or (len(trumps) == 2 and left_bower(trump) in trumps)
    at_the_bridge = points_needed(view, view.seat) == 1 and _they_need(view) in (3, 4)
    return at_the_bridge and place(view) == 0 and rank_of(view.upcard) == "J" and not stopper


def _trump_strength(card: Card, trump: str) -> float:
    return TRUMP_STRENGTH[-RANKINGS[trump].power[card]]
