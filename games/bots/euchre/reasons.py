"""One true sentence in favour of an action, from what the seat can see, in a newcomer's words."""

from games.bots.euchre import card_reasons
from games.bots.euchre.card_reasons import NUMBERS, name_of
from games.bots.euchre.facts import EuchreFacts, points_needed
from games.bots.euchre.heuristics.bidding import hand_if_ordered, place, strength
from games.engine.actions import Action, cards_of
from games.engine.cards import (
    BENNY,
    NO_TRUMP,
    RANK_NAMES,
    SUIT_NAMES,
    SUITS,
    TRUMP,
    Card,
    Cards,
    card_names,
    listed,
    printed_suit,
    rank_of,
    without,
)
from games.engine.euchre.hand import ALONE, BLIND_CALL, DEFEND, FIRST_ROUND
from games.engine.euchre.trump import NEXT, left_bower, right_bower
from games.engine.euchre.view import EuchreView


def why(view: EuchreView, action: Action) -> str:
    match action.split():
        case ["play", card]:
            return card_reasons.why(EuchreFacts(view), card)
        case ["discard", card]:
            return _discard(EuchreFacts(view), card)
        case ["give", card]:
            return _give(EuchreFacts(view), card)
        case ["misdeal"]:
            return "You hold nothing above a ten, so at this table the hand is thrown in."
        case ["call", _] if view.phase == BLIND_CALL:
            return (
                "You must name trump before you see your cards, so no suit is better than another."
            )
        case ["alone"]:
            return f"You hold {_as_made(view)}, {_going_alone(view)}."
        case ["order", *alone]:
            return _order(view, bool(alone))
        case ["call", suit, *alone]:
            return _call(view, suit, bool(alone))
        case ["swap", *_]:
            low = card_names(cards_of(action))
            return f"You give up only {low} for three fresh cards, and may still bid."
        case ["defend", _]:
            return f"You hold {_as_made(view)}, and taking three tricks by yourself scores 4."
    return _pass(view)


def playing(trump: str) -> str:
    """To follow "with"."""
    return f"no-trump {trump}" if trump in NO_TRUMP else f"{SUIT_NAMES[trump]} as trump"


def assets(view: EuchreView, cards: Cards, trump: str) -> str:
    """`three trump (including both bowers) and one ace in another suit`; `two aces and no king`."""
    ranking = view.options.ranking(trump)
    if trump in NO_TRUMP:
        return listed([_how_many(cards, rank_of(card)) for card in ranking.suits["S"][:2]])
    trumps = ranking.of_suit(cards, TRUMP)
    benny, right, left = (card in cards for card in (BENNY, right_bower(trump), left_bower(trump)))
    bowers = "both bowers" if right and left else f"the {'right' if right else 'left'} bower"
    held = f"{NUMBERS[len(trumps)]} trump"
    if best := listed(["the Benny"] * benny + [bowers] * (right or left)):
        held += f" ({'' if len(trumps) == benny + right + left else 'including '}{best})"
    aces = sum(rank_of(card) == "A" for card in without(cards, *trumps))
    others = "aces in other suits" if aces > 1 else "ace in another suit"
    return f"{held} and {NUMBERS[aces]} {others}"


def _how_many(cards: Cards, rank: str) -> str:
    count = sum(rank_of(card) == rank for card in cards)
    return f"{NUMBERS[count]} {RANK_NAMES[rank]}{'s' * (count > 1)}"


def _as_made(view: EuchreView) -> str:
    assert view.trump is not None
    return assets(view, view.holding, view.trump)


def _going_alone(view: EuchreView) -> str:
    gift = "your partner gives you a card, " if view.options.partners_best else ""
    return f"{gift}and taking all five tricks alone scores 4 points"


def _order(view: EuchreView, alone: bool) -> str:
    trump, seat = printed_suit(view.upcard), place(view)
    cards = hand_if_ordered(view)
    held = f"{'With the upcard you' if seat == 3 else 'You'} hold {assets(view, cards, trump)}"
    if alone and "order" not in view.legal:
        return f"{held}, and at this table the dealer's partner may order only by going alone."
    if alone:
        return f"{held}, {_going_alone(view)}."
    if seat == 1:
        return f"{held}, and your partner picks up the {name_of(view.upcard, trump)}."
    needed = points_needed(view, view.dealer)
    blocks = seat != 3 and not view.options.cutthroat and needed not in (1, 2)
    if blocks and not view.options.super_euchre and strength(view.options, cards, trump) < 5:
        prize = "win the match" if needed in (3, 4) else "score 4"
        return f"Being euchred costs 2 points, but by going alone they could {prize}."
    return f"{held}, if {SUIT_NAMES[trump]} are trump."


def _call(view: EuchreView, suit: str, alone: bool) -> str:
    down = printed_suit(view.upcard)
    held = f"{playing(suit)} you hold {assets(view, view.holding, suit)}"
    if alone:
        return f"With {held}, {_going_alone(view)}."
    if "pass" not in view.legal:
        duty = "make a call" if view.options.no_trump_calls else "name trump"
        return f"As dealer you must {duty}, and with {held}."
    if suit in NO_TRUMP:
        return f"With {held}, and the best card of the suit led always wins."
    turned = f"turned down {SUIT_NAMES[down]}, so probably has no jack of that colour"
    if suit == NEXT[down] and place(view) in (0, 2):
        return f"The dealer {turned}, and with {held}."
    if suit != NEXT[down] and place(view) == 1:
        return f"Your partner {turned} and may help in the other: with {held}."
    return f"With {held}."


def _pass(view: EuchreView) -> str:
    if view.phase == DEFEND:
        return f"You hold {_as_made(view)}, and if you pass your partner defends with you."
    if view.phase == ALONE:
        return f"You hold {_as_made(view)}, and if you pass your partner plays with you."
    if len(view.legal) == 1:
        return "You hold no card of a suit that you could make trump."
    trump, options = printed_suit(view.upcard), view.options
    alone = " with no partner" if view.options.cutthroat else ""
    risk = f"naming trump is a promise to take three tricks{alone}"
    suit = max(SUITS.replace(trump, ""), key=lambda suit: strength(options, view.holding, suit))
    other = assets(view, view.holding, suit)
    if view.phase != FIRST_ROUND:
        return f"Your best suit, {SUIT_NAMES[suit]}, gives you {other}, and {risk}."
    ordered, length = hand_if_ordered(view), len(options.ranking(suit).of_suit(view.holding, TRUMP))
    if length >= 3 and strength(options, view.holding, suit) > strength(options, ordered, trump):
        return f"If everyone passes you may name {SUIT_NAMES[suit]}, which would give you {other}."
    held = assets(view, ordered, trump)
    if place(view) in (0, 2):
        return f"You hold {held}, and ordering gives an opponent the {name_of(view.upcard, trump)}."
    start = "With the upcard you would" if view.seat == view.dealer else "You"
    return f"{start} hold {held}, and {risk}."


def _discard(facts: EuchreFacts, card: Card) -> str:
    if facts.ranking.is_trump(card):
        return f"You still hold {NUMBERS[len(facts.trumps) - 1]} trump without it."
    suit = SUIT_NAMES[printed_suit(card)]
    weakest = card == min(facts.holding, key=facts.height)
    if not facts.trumps:
        left = f"{NUMBERS[facts.length(card) - 1]} in" if facts.length(card) > 1 else "with no"
        return "You hold no weaker card." if weakest else f"It leaves you {left} {suit}."
    if facts.length(card) == 1:
        return f"It leaves you with no {suit}, so you may play a trump when {suit} are led."
    if weakest:
        return "You hold no lower card outside trump."
    return f"It keeps all your trump, and leaves you {NUMBERS[facts.length(card) - 1]} in {suit}."


def _give(facts: EuchreFacts, card: Card) -> str:
    if card in facts.trumps:
        kind = "your best trump" if card == facts.trumps[0] else "a trump"
        return f"It is {kind}, and you sit this hand out."
    if facts.height(card) == max(map(facts.height, facts.holding)):
        return "You hold no stronger card, and you sit this hand out."
    return "You sit this hand out, and your partner may keep this card or discard it."
