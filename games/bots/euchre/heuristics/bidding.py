"""How `club` bids: count the hand's strength, then allow for the seat and the score."""

from games.bots.euchre.facts import march_would_do, points_needed, rank_height
from games.engine.actions import Action, action_with
from games.engine.cards import BENNY, NO_TRUMP, TRUMP, Card, Cards, printed_suit, rank_of, without
from games.engine.euchre.hand import FIRST_ROUND
from games.engine.euchre.options import EuchreOptions
from games.engine.euchre.trump import LOW_CARDS, NEXT, left_bower, right_bower
from games.engine.euchre.view import EuchreView
from games.engine.tricks import Ranking

# From the best trump down. About 2.5 of strength is a trick.
TRUMP_STRENGTH = (3.0, 2.5, 2.0, 1.75, 1.5, 1.35, 1.25, 1.25, 1.25, 1.25)
# In no-trump, by how many better cards of its suit are in other hands: with cards enough to guard
# it against those, and without.
GUARDED_STRENGTH, BARE_STRENGTH = (2.5, 1.0, 0.4), (2.5, 0.4, 0.0)
# The strength needed in each seat, from the dealer's left round to the dealer.
TO_ORDER = (6.25, 6.25, 7.25, 5.75)
# Aces alone do not make a bid: they are as good on defence, and the dealer gets a trump.
FEWEST_TRUMPS_TO_ORDER = (3, 2, 3, 2)
# For a dealer whose opponents need one point: when the dealer's side does too, and otherwise.
TO_TAKE_UP_FOR_THE_MATCH, TO_TAKE_UP_TO_STAY_IN = 4.25, 5.0
TO_CALL_NEXT = (4.25, 6.0, 5.25, 5.25)
TO_CALL_ACROSS = (6.0, 5.0, 6.25, 5.0)
TO_CALL_NO_TRUMP = (5.75, 6.75, 6.75, 6.75)
# In cutthroat the maker has no help, but nine cards are out of play.
TO_MAKE_IN_CUTTHROAT = 7.0
TO_GO_ALONE = 9.25
# What the partner's best card adds to a loner.
GIFT = 1.0
# Each rank added to the pack leaves more good cards undealt, so that less will do for a bid.
A_RANK_MORE = 0.35
TO_GO_ALONE_OR_PASS = 8.0
TO_DEFEND_ALONE = 8.5


def strength(options: EuchreOptions, cards: Cards, trump: str) -> float:
    ranking = options.ranking(trump)
    if trump in NO_TRUMP:
        return _no_trump_strength(ranking, cards)
    trumps = ranking.of_suit(cards, TRUMP)
    total = sum(_trump_strength(ranking, card) for card in trumps) + 0.5 * max(len(trumps) - 2, 0)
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


def _no_trump_strength(ranking: Ranking, cards: Cards) -> float:
    total = 0.0
    for suit in ranking.suits.values():
        places = [place for place, card in enumerate(suit) if card in cards]
        for held_above, place in enumerate(places):
            missing = min(place - held_above, 2)
            total += (GUARDED_STRENGTH if len(places) > missing else BARE_STRENGTH)[missing]
    return round(total, 2)


def discard(options: EuchreOptions, cards: Cards, trump: str) -> Card:
    """Keep trump and aces, and empty a suit if one card does it."""
    ranking = options.ranking(trump)
    if trump in NO_TRUMP:
        return max(
            ranking.sort(cards)[::-1],
            key=lambda card: strength(options, without(cards, card), trump),
        )

    def worth(card: Card) -> tuple[bool, bool, bool, int]:
        suit = ranking.of_suit(cards, ranking.suit[card])
        if ranking.is_trump(card):
            return True, True, True, ranking.power[card]
        return False, rank_of(card) == "A", len(suit) > 1, rank_height(card, trump)

    return min(ranking.sort(cards), key=worth)


def hand_if_ordered(view: EuchreView) -> Cards:
    if view.seat != view.dealer:
        return view.holding
    six = (*view.holding, view.upcard)
    return without(six, discard(view.options, six, printed_suit(view.upcard)))


def place(view: EuchreView) -> int:
    """0 for the dealer's left, round to 3 for the dealer. Cutthroat has no 1, the partner."""
    assert view.seat is not None
    return ((0, 2, 3) if view.options.cutthroat else range(4))[view.dealt_in.index(view.seat)]


def bid(view: EuchreView) -> Action:
    return _order(view) if view.phase == FIRST_ROUND else _call(view)


def with_nothing_to_go_on(view: EuchreView) -> Action:
    """Any one is as good as another, so take them in turn."""
    return view.legal[view.hand // len(view.dealt_in) % len(view.legal)]


def alone_with_the_benny(view: EuchreView) -> Action:
    assert view.trump is not None
    own = strength(view.options, view.holding, view.trump)
    return "alone" if _goes_alone(view, own) else "pass"


def defend(view: EuchreView) -> Action:
    assert view.trump is not None
    pays_more = view.options.euchred_loner < 4 and not _march_would_do(view)
    strong = strength(view.options, view.holding, view.trump) >= TO_DEFEND_ALONE
    # Winners in no-trump are of no use in a suit that the loner never leads.
    strong = strong and view.trump not in NO_TRUMP
    return "defend alone" if strong and pays_more else "pass"


def _order(view: EuchreView) -> Action:
    trump, seat = printed_suit(view.upcard), place(view)
    ranking = view.options.ranking(trump)
    own = strength(view.options, hand_if_ordered(view), trump)
    # The upcard helps the dealer's side, whoever orders it.
    upcard = _trump_strength(ranking, view.upcard) * (-0.3, 0.6, -0.3, 0.0)[seat]
    if view.options.cutthroat:
        sound = own + upcard >= TO_MAKE_IN_CUTTHROAT + _caution(view)
        return "order" if sound and "order" in view.legal else "pass"
    if "order" in view.legal:
        right_to_them = seat in (0, 2) and view.upcard == right_bower(trump)
        if _goes_alone(view, own + min(upcard, 0)) and not right_to_them:
            return "order alone"
        trumps = ranking.of_suit(hand_if_ordered(view), TRUMP)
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
        ranking = view.options.ranking(printed_suit(view.upcard))
        if not any(rank_of(card) == "J" and not ranking.is_trump(card) for card in view.holding):
            return TO_TAKE_UP_TO_STAY_IN
    return TO_ORDER[place(view)] + _caution(view)


def _call(view: EuchreView) -> Action:
    own = {trump: strength(view.options, view.holding, trump) for trump in callable_in(view)}

    def spare(trump: str) -> float:
        return own[trump] - _to_call(view, trump) - _caution(view)

    trump = max(own, key=spare, default=None)
    if trump is None or (spare(trump) < 0 and "pass" in view.legal):
        return "pass"
    alone = not view.options.cutthroat and _goes_alone(view, own[trump])
    return f"call {trump} alone" if alone else f"call {trump}"


def callable_in(view: EuchreView) -> list[str]:
    """What the seat may call: suits, and any kinds of no-trump."""
    said = (action.split() for action in view.legal)
    return [words[1] for words in said if words[0] == "call" and len(words) == 2]


def _to_call(view: EuchreView, trump: str) -> float:
    if view.options.cutthroat:
        return TO_MAKE_IN_CUTTHROAT
    if trump in NO_TRUMP:
        return TO_CALL_NO_TRUMP[place(view)]
    # A dealer who turns a suit down seldom holds the bowers of its colour.
    is_next = trump == NEXT[printed_suit(view.upcard)]
    return (TO_CALL_NEXT if is_next else TO_CALL_ACROSS)[place(view)]


def _swap(view: EuchreView) -> Action | None:
    low, turned = [card for card in view.holding if card in LOW_CARDS], printed_suit(view.upcard)
    three = sorted(low, key=lambda card: (printed_suit(card) == turned, rank_height(card, None)))[
        :3
    ]
    swap = action_with("swap", three)
    return swap if swap in view.legal else None


def _goes_alone(view: EuchreView, own: float) -> bool:
    risk = 0.5 if view.options.euchred_loner == 4 else 0.0
    return own + GIFT * view.options.partners_best >= TO_GO_ALONE + risk and not _march_would_do(
        view
    )


def _march_would_do(view: EuchreView) -> bool:
    assert view.seat is not None
    return march_would_do(view, view.seat)


def _they_need(view: EuchreView) -> int | None:
    assert view.seat is not None
    opponents = [seat for team in view.teams if view.seat not in team for seat in team]
    return points_needed(view, max(opponents, key=view.scores.__getitem__))


def _caution(view: EuchreView) -> float:
    """A euchre loses the match when they need two; when they need one, so may a pass."""
    at_this_score = {1: -0.5, 2: 0.5}.get(_they_need(view) or 0, 0.0)
    return at_this_score - A_RANK_MORE * (9 - view.options.low_card)


def _blocks_a_loner(view: EuchreView) -> bool:
    """At 9 to 6 or 7, give up two points rather than let the dealer pick up a jack for four."""
    assert view.seat is not None
    trump = printed_suit(view.upcard)
    if view.options.super_euchre:
        return False
    trumps = view.options.ranking(trump).of_suit(view.holding, TRUMP)
    stopper = len(trumps) > 2 or (len(trumps) == 2 and left_bower(trump) in trumps)
    stopper = stopper or BENNY in trumps
    at_the_bridge = points_needed(view, view.seat) == 1 and _they_need(view) in (3, 4)
    return at_the_bridge and place(view) == 0 and rank_of(view.upcard) == "J" and not stopper


def _trump_strength(ranking: Ranking, card: Card) -> float:
    return TRUMP_STRENGTH[ranking.trumps.index(card)]
