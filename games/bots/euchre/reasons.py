"""One true sentence in favour of an action, from what the seat can see."""

from games.bots.euchre.bidding import hand_if_ordered, place, strength
from games.bots.euchre.counting import Count, points_needed
from games.engine.actions import Action, cards_of
from games.engine.cards import SUIT_NAMES, SUITS, TRUMP, Card, Cards, card_name, listed, without
from games.engine.euchre.hand import DEFEND, FIRST_ROUND
from games.engine.euchre.trump import NEXT, RANKINGS, left_bower, right_bower
from games.engine.euchre.view import EuchreView

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def why(view: EuchreView, action: Action) -> str:
    match action.split():
        case ["play", card]:
            return _play(Count(view), card)
        case ["discard", card]:
            return _discard(Count(view), card)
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


def _discard(count: Count, card: Card) -> str:
    if count.ranking.is_trump(card):
        return f"You still hold {NUMBERS[len(count.trumps) - 1]} trump without it."
    suit = SUIT_NAMES[card[1]]
    if count.length(card) == 1:
        return f"It leaves you with no {suit}, so you can trump that suit."
    if card == min(count.holding, key=count.height):
        return "You hold no lower card outside trump."
    return f"It keeps all your trump and shortens your {suit}."


def _play(count: Count, card: Card) -> str:
    if len(count.holding) == 1:
        return "It is your last card."
    if len(count.playable) == 1:
        led = SUIT_NAMES[count.ranking.suit[count.view.trick[0].card]]
        return f"You must follow {led}, and it is the only one you hold."
    if not count.view.trick:
        return _trump_lead(count, card) if card in count.trumps else _plain_lead(count, card)
    wins = count.ranking.beats(card, count.winning.card)
    return _take(count, card) if wins else _let_go(count, card)


def _trump_lead(count: Count, card: Card) -> str:
    if not count.opponents_may_hold_trump():
        return "The other side has no trump left, so they cannot take this trick."
    if count.is_boss(card):
        return "Nobody else holds a higher trump, so it wins and draws any trump against you."
    if len(count.trumps) == len(count.holding):
        return "You hold nothing but trump, and this one makes anyone who has trump play it."
    if count.view.maker == count.partner:
        return "Your partner made trump, and a trump lead helps draw the other side's."
    out = NUMBERS[len(count.ranking.of_suit(count.unseen, TRUMP))]
    return f"With {out} trump unseen, leading one makes anyone who has trump play it."


def _plain_lead(count: Count, card: Card) -> str:
    suit, name = card[1], SUIT_NAMES[card[1]]
    if count.is_sure(card):
        return "The other side has nothing left that can beat it."
    if count.is_boss(card):
        return f"Nobody else holds a higher card in {name}, so only a trump can beat it."
    if (count.partner, suit) in count.voids and count.could_hold(count.partner, TRUMP):
        return f"Your partner has no {name} and may be able to trump."
    if (count.view.maker, suit) in count.voids and not count.makers:
        return f"The maker has no {name}, so would need a trump to take this trick."
    if count.trumps and count.length(card) == 1:
        return f"It is your last card in {name}, so you can trump that suit afterwards."
    return f"Leading {name} keeps {_kept(count, card)} for later."


def _take(count: Count, card: Card) -> str:
    best = count.winning
    winners = [other for other in count.playable if count.ranking.beats(other, best.card)]
    sure = [other for other in winners if count.is_sure(other)]
    cheapest = len(sure) > 1 and card == min(sure, key=count.height)
    if best.seat == count.partner:
        if count.is_sure(best.card):
            return "Your side has this trick either way, and taking it yourself uses this card now."
        theirs = _name(best.card, count.view.trump)
        return f"Your partner's {theirs} could still be beaten, and this card is stronger."
    if count.is_sure(card):
        if count.ours == 2:
            return "It makes sure of your side's third trick, which wins the hand."
        if not count.makers and count.ours == 0:
            return "It makes sure of the trick, which stops a march."
        return f"It {'is your cheapest card that ' if cheapest else ''}makes sure of the trick."
    led = count.ranking.suit[count.view.trick[0].card]
    if led != TRUMP and card in count.trumps:
        start = f"You have no {SUIT_NAMES[led]}"
        if card != count.trumps[0]:
            top = _name(count.trumps[0], count.view.trump)
            return f"{start}, and trumping with this one keeps your {top}."
        return f"{start}, and only a higher trump can beat this one."
    if count.is_boss(card):
        return f"Nobody else holds a higher card in {SUIT_NAMES[led]}, so only a trump can beat it."
    return f"It beats the {_name(best.card, count.view.trump)}, so they must go higher to win."


def _let_go(count: Count, card: Card) -> str:
    best = count.winning
    if best.seat == count.partner:
        start = f"Your partner {'has this trick' if count.is_sure(best.card) else 'is winning'}"
    elif not any(count.ranking.beats(other, best.card) for other in count.playable):
        start = f"You cannot beat the {_name(best.card, count.view.trump)}"
    elif count.partner in count.others and all(p.seat != count.partner for p in count.view.trick):
        start = "Your partner is still to play"
    else:
        start = "You can let this trick go"
    if count.trumps and card not in count.trumps and count.length(card) == 1:
        return f"{start}, and with no {SUIT_NAMES[card[1]]} left you can trump that suit."
    return f"{start}, so keep {_kept(count, card)}."


def _kept(count: Count, card: Card) -> str:
    """The best of the cards that could have been played instead."""
    others = without(count.playable, card)
    best = max(others, key=lambda other: (count.is_boss(other), count.height(other)))
    return f"your {_name(best, count.view.trump)}"


def _name(card: Card, trump: str | None) -> str:
    bowers = {right_bower(trump): "right bower", left_bower(trump): "left bower"} if trump else {}
    return bowers.get(card, card_name(card))
