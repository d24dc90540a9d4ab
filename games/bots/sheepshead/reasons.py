"""One true sentence in favour of an action, drawn from what the seat can see."""

from games.bots.sheepshead import card_reasons
from games.bots.sheepshead.heuristics.bidding import pick_margin
from games.bots.sheepshead.heuristics.position import Position
from games.engine.actions import Action, cards_of
from games.engine.cards import SUIT_NAMES, TRUMP, Cards, card_name, listed, without
from games.engine.hand import PLAY
from games.engine.result import counted
from games.engine.sheepshead.hand import BURY, CALL, CRACK, PICK
from games.engine.sheepshead.trump import FAIL_SUITS, RANKING, points_in
from games.engine.sheepshead.view import SheepsheadView


def why(view: SheepsheadView, action: Action) -> str:
    position = Position.of(view)
    if view.phase == PLAY:
        return card_reasons.why(position, cards_of(action)[0])
    if view.phase == PICK:
        return _pick(position, action)
    if view.phase == BURY:
        return _bury(view, cards_of(action))
    if view.phase == CALL:
        return _call(view, cards_of(action))
    return _crack(view, action)


def _trump(cards: Cards) -> str:
    """`4 trump with 2 queens`."""
    trump = RANKING.of_suit(cards, TRUMP)
    queens = sum(card[0] == "Q" for card in trump)
    if not trump:
        return "no trump"
    return f"{len(trump)} trump with {counted(queens, 'queen') if queens else 'no queen'}"


def _pick(position: Position, action: Action) -> str:
    view = position.view
    trump = _trump(view.holding)
    if len(view.legal) == 1:
        return "Everyone has passed, and the dealer must pick."
    if action == "pick":
        if not position.seat:
            return f"You hold {trump}, and you have the first lead."
        passed = counted(position.seat, "player")
        return f"You hold {trump}, and {passed} before you did not want the blind."
    if view.seat == view.dealer:
        return f"You hold {trump}, and a pass makes it a {view.options.all_pass}."
    if pick_margin(position.seats, position.rules, position.hand, position.seat) > 0:
        return f"You hold {trump}, which can also hurt whoever picks after you."
    if sum(card[0] == "A" and not RANKING.is_trump(card) for card in view.holding) > 1:
        return f"You hold {trump}, and fail aces do not make up for trump."
    if view.options.double_on_the_bump:
        return f"You hold only {trump}, and a picker who loses pays double."
    return f"You hold only {trump}, which is thin for taking 61 points."


def _bury(view: SheepsheadView, bury: Cards) -> str:
    kept = without(view.holding, *bury)
    voids = [
        SUIT_NAMES[suit]
        for suit in FAIL_SUITS
        if RANKING.of_suit(bury, suit) and not RANKING.of_suit(kept, suit)
    ]
    merits = [f"banks {points_in(bury)} points"] if points_in(bury) else []
    if voids:
        merits.append(f"leaves you no {listed(voids, 'or')} to follow with")
    if len(merits) < 2 or not voids:
        merits.append(f"keeps {_trump(kept)}")
    return f"That bury {listed(merits)}."


def _call(view: SheepsheadView, cards: Cards) -> str:
    trump = _trump(view.holding)
    if len(view.legal) == 1:
        return "There is no card you may call, so you play alone."
    if not cards:
        return f"You hold {trump}, and alone you collect from all four players if you win."
    called, suit = cards[0], SUIT_NAMES[cards[0][1]]
    if called in view.holding + view.bury:
        return f"You had the {card_name(called)} yourself, so you play alone without saying so."
    if RANKING.is_trump(called):
        return f"You hold {trump}, and the {card_name(called)} brings a partner with one more."
    if cards[1:]:
        return (
            f"You have no suit to call, so the {card_name(cards[1])} goes under as your lowest "
            f"card in {suit}."
        )
    if called[0] == "T":
        return f"You had all three fail aces, so the {card_name(called)} finds you a partner."
    had = len(RANKING.of_suit(view.holding + view.bury, called[1]))
    if not RANKING.of_suit(view.holding, called[1]):
        return f"You hold no {suit}, so you can schmear to your partner's ace or trump to save it."
    if had == 1:
        return f"You had only one card in {suit}, so the ace has a good chance to walk."
    return f"Your partner's ace can take a trick in {suit}, where you must follow."


def _crack(view: SheepsheadView, action: Action) -> str:
    # A trump that has gone under is trump no longer.
    trump = _trump(tuple(card for card in view.holding if card != view.under))
    if len(view.legal) == 1:
        return "You are the picker's partner, so you cannot crack."
    if action == "crack":
        return f"You hold {trump} against the picker, and a crack doubles the stake."
    if action == "recrack":
        return f"You hold {trump}, and a recrack doubles the stake again."
    if view.phase == CRACK:
        return f"You hold {trump}, and a crack would double what you pay if the picker wins."
    return f"You hold {trump}, and the crack has already doubled the stake."
