"""One true sentence in favour of an action, from what the seat can see."""

from games.bots.euchre.facts import Facts, points_needed
from games.bots.euchre.heuristics.bidding import hand_if_ordered, place, strength
from games.engine.actions import Action, cards_of
from games.engine.cards import SUIT_NAMES, SUITS, TRUMP, Card, Cards, card_name, listed, without
from games.engine.euchre.hand import DEFEND, FIRST_ROUND
from games.engine.euchre.trump import NEXT, RANKINGS, left_bower, right_bower
from games.engine.euchre.view import EuchreView

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def why(view: EuchreView, action: Action) -> str:
    match action.split():
        case ["play", card]:
            return _play(Facts(view), card)
        case ["discard", card]:
            return _discard(Facts(view), card)
        case ["order", *alone]:
            return _order(view, bool(alone))
        case ["call", suit, *alone]:
            return _call(view, suit, bool(alone))
        case ["swap", *_]:
            low = listed([f"the {card_name(card)}" for card in cards_of(action)])
            return f"You give up only {low} for three fresh cards, and may still bid."
        case ["defend", _]:
            return f"You hold {_defence(view)}, and a euchre by you alone scores 4."
    return _pass(view)


def _assets(cards: Cards, trump: str) -> str:
    """`three trump (both bowers) and a side ace`."""
    trumps = RANKINGS[trump].of_suit(cards, TRUMP)
    right, left = right_bower(trump) in cards, left_bower(trump) in cards
    bowers = "both bowers" if right and left else f"the {'right' if right else 'left'} bower"
    if not right and not left:
        held = f"{NUMBERS[len(trumps)]} trump"
    elif len(trumps) == right + left:
        held = bowers
    else:
        held = f"{NUMBERS[len(trumps)]} trump including {bowers}"
    aces = sum(card[0] == "A" for card in without(cards, *trumps))
    return f"{held} and {NUMBERS[aces]} side ace{'s' if aces > 1 else ''}"


def _defence(view: EuchreView) -> str:
    assert view.trump is not None
    return _assets(view.holding, view.trump)


def _order(view: EuchreView, alone: bool) -> str:
    trump, seat = view.upcard[1], place(view)
    cards = hand_if_ordered(view)
    held = f"{'With the upcard you' if seat == 3 else 'You'} hold {_assets(cards, trump)}"
    if alone and "order" not in view.legal:
        return f"{held}, and the dealer's partner may only order alone."
    if alone:
        return f"{held}, and all five tricks alone score 4."
    if seat == 1:
        return f"{held}, and your partner picks up the {_name(view.upcard, trump)}."
    needed = points_needed(view, view.dealer)
    if seat != 3 and strength(cards, trump) < 5 and needed not in (1, 2):
        prize = "the match" if needed in (3, 4) else "4"
        return f"A euchre gives them only 2, but a lone march would give them {prize}."
    return f"{held}, with {SUIT_NAMES[trump]} as trump."


def _call(view: EuchreView, suit: str, alone: bool) -> str:
    held = f"you hold {_assets(view.holding, suit)}"
    name, down = SUIT_NAMES[suit], view.upcard[1]
    if alone:
        return f"In {name} {held}, and all five tricks alone score 4."
    if "pass" not in view.legal:
        return f"The dealer must name trump, and in {name} {held}."
    if suit == NEXT[down] and place(view) in (0, 2):
        return f"The dealer turned down {SUIT_NAMES[down]}, so call next: in {name} {held}."
    if suit != NEXT[down] and place(view) == 1:
        return f"Your partner turned down {SUIT_NAMES[down]}, so change colour: in {name} {held}."
    return f"In {name} {held}."


def _pass(view: EuchreView) -> str:
    if view.phase == DEFEND:
        return f"You hold {_defence(view)}, and passing keeps your partner's cards in play."
    if len(view.legal) == 1:
        return "You hold no card of a suit that you could make trump."
    trump = view.upcard[1]
    suit = max(SUITS.replace(trump, ""), key=lambda suit: strength(view.holding, suit))
    if view.phase != FIRST_ROUND:
        held = _assets(view.holding, suit)
        return (
            f"Your best suit, {SUIT_NAMES[suit]}, gives you {held}, and makers need three tricks."
        )
    ordered, length = hand_if_ordered(view), len(RANKINGS[suit].of_suit(view.holding, TRUMP))
    if length >= 3 and strength(view.holding, suit) > strength(ordered, trump):
        return (
            f"Wait for {SUIT_NAMES[suit]}, which would give you {_assets(view.holding, suit)} "
            f"if {SUIT_NAMES[trump]} are turned down."
        )
    held = _assets(ordered, trump)
    if place(view) in (0, 2):
        return f"You hold {held}, and ordering gives an opponent the {_name(view.upcard, trump)}."
    start = "With the upcard you would" if view.seat == view.dealer else "You"
    return f"{start} hold {held}, and makers need three tricks."


def _discard(facts: Facts, card: Card) -> str:
    if facts.ranking.is_trump(card):
        return f"You still hold {NUMBERS[len(facts.trumps) - 1]} trump without it."
    suit = SUIT_NAMES[card[1]]
    if facts.length(card) == 1:
        return f"It leaves you with no {suit}, so you can trump that suit."
    if card == min(facts.holding, key=facts.height):
        return "You hold no lower card outside trump."
    return f"It keeps all your trump and shortens your {suit}."


def _play(facts: Facts, card: Card) -> str:
    if len(facts.holding) == 1:
        return "It is your last card."
    if len(facts.playable) == 1:
        led = SUIT_NAMES[facts.ranking.suit[facts.view.trick[0].card]]
        return f"You must follow {led}, and it is the only one you hold."
    if not facts.view.trick:
        return _trump_lead(facts, card) if card in facts.trumps else _plain_lead(facts, card)
    wins = facts.ranking.beats(card, facts.winning.card)
    return _take(facts, card) if wins else _let_go(facts, card)


def _trump_lead(facts: Facts, card: Card) -> str:
    if not facts.opponents_may_hold_trump():
        return "The other side has no trump left, so they cannot take this trick."
    if facts.is_boss(card):
        return "Nobody else holds a higher trump, so it wins and draws any trump against you."
    if len(facts.trumps) == len(facts.holding):
        return "You hold nothing but trump, and this one makes anyone who has trump play it."
    if facts.view.maker == facts.partner:
        return "Your partner made trump, and a trump lead helps draw the other side's."
    out = NUMBERS[len(facts.ranking.of_suit(facts.unseen, TRUMP))]
    return f"With {out} trump unseen, leading one makes anyone who has trump play it."


def _plain_lead(facts: Facts, card: Card) -> str:
    suit, name = card[1], SUIT_NAMES[card[1]]
    if facts.is_sure(card):
        return "The other side has nothing left that can beat it."
    if facts.is_boss(card):
        return f"Nobody else holds a higher card in {name}, so only a trump can beat it."
    if (facts.partner, suit) in facts.voids and facts.could_hold(facts.partner, TRUMP):
        return f"Your partner has no {name} and may be able to trump."
    if (facts.view.maker, suit) in facts.voids and not facts.makers:
        return f"The maker has no {name}, so would need a trump to take this trick."
    if facts.trumps and facts.length(card) == 1:
        return f"It is your last card in {name}, so you can trump that suit afterwards."
    return f"Leading {name} keeps {_kept(facts, card)} for later."


def _take(facts: Facts, card: Card) -> str:
    best = facts.winning
    winners = [other for other in facts.playable if facts.ranking.beats(other, best.card)]
    sure = [other for other in winners if facts.is_sure(other)]
    cheapest = len(sure) > 1 and card == min(sure, key=facts.height)
    if best.seat == facts.partner:
        if facts.is_sure(best.card):
            return "Your side has this trick either way, and taking it yourself uses this card now."
        theirs = _name(best.card, facts.view.trump)
        return f"Your partner's {theirs} could still be beaten, and this card is stronger."
    if facts.is_sure(card):
        if facts.ours == 2:
            return "It makes sure of your side's third trick, which wins the hand."
        if not facts.makers and facts.ours == 0:
            return "It makes sure of the trick, which stops a march."
        return f"It {'is your cheapest card that ' if cheapest else ''}makes sure of the trick."
    led = facts.ranking.suit[facts.view.trick[0].card]
    if led != TRUMP and card in facts.trumps:
        start = f"You have no {SUIT_NAMES[led]}"
        if card != facts.trumps[0]:
            top = _name(facts.trumps[0], facts.view.trump)
            return f"{start}, and trumping with this one keeps your {top}."
        return f"{start}, and only a higher trump can beat this one."
    if facts.is_boss(card):
        return f"Nobody else holds a higher card in {SUIT_NAMES[led]}, so only a trump can beat it."
    return f"It beats the {_name(best.card, facts.view.trump)}, so they must go higher to win."


def _let_go(facts: Facts, card: Card) -> str:
    best = facts.winning
    if best.seat == facts.partner:
        start = f"Your partner {'has this trick' if facts.is_sure(best.card) else 'is winning'}"
    elif not any(facts.ranking.beats(other, best.card) for other in facts.playable):
        start = f"You cannot beat the {_name(best.card, facts.view.trump)}"
    elif facts.partner in facts.others and all(p.seat != facts.partner for p in facts.view.trick):
        start = "Your partner is still to play"
    else:
        start = "You can let this trick go"
    if facts.trumps and card not in facts.trumps and facts.length(card) == 1:
        return f"{start}, and with no {SUIT_NAMES[card[1]]} left you can trump that suit."
    return f"{start}, so keep {_kept(facts, card)}."


def _kept(facts: Facts, card: Card) -> str:
    """The best of the cards that could have been played instead."""
    others = without(facts.playable, card)
    best = max(others, key=lambda other: (facts.is_boss(other), facts.height(other)))
    return f"your {_name(best, facts.view.trump)}"


def _name(card: Card, trump: str | None) -> str:
    bowers = {right_bower(trump): "right bower", left_bower(trump): "left bower"} if trump else {}
    return bowers.get(card, card_name(card))
