"""One true sentence in favour of an action, from what the seat can see, in a newcomer's words."""

from games.bots.sheepshead import card_reasons
from games.bots.sheepshead.cards import BUMP, schwanzer_count
from games.bots.sheepshead.heuristics.bidding import pick_margin
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.engine.actions import Action, cards_of
from games.engine.cards import (
    SUIT_NAMES,
    TRUMP,
    Cards,
    card_name,
    listed,
    printed_suit,
    rank_of,
    without,
)
from games.engine.hand import MISDEAL, PLAY
from games.engine.result import counted
from games.engine.sheepshead.hand import BURY, CALL, CRACK, PICK
from games.engine.sheepshead.trump import points_in
from games.engine.sheepshead.view import SheepsheadView

IF_ALL_PASS = {
    "leaster": "the hand is a leaster, which the fewest points wins",
    "doubler": "the hand is thrown in, and the next one counts double",
    "redeal": "the hand is thrown in",
    "schwanzer": "the hand is a schwanzer, in which the highest count pays, and yours is {count}",
    "moster": "the hand is a moster, in which the most points pays",
}


def why(view: SheepsheadView, action: Action) -> str:
    position = SeatPosition.of(view)
    if view.phase == PLAY:
        return card_reasons.why(position, cards_of(action)[0])
    if view.phase == MISDEAL:
        return "You were dealt no ace, no face card and no trump, so the hand is thrown in."
    if "blitz" in action:
        return _blitz(view, action)
    if view.phase == PICK:
        return _pick(position, action)
    if view.phase == BURY:
        return _bury(view, cards_of(action))
    if view.phase == CALL:
        return _call(view, cards_of(action))
    return _crack(view, action)


def trump_in(view: SheepsheadView, cards: Cards) -> str:
    """`4 trump (including 2 queens)`."""
    trump = view.options.ranking.of_suit(cards, TRUMP)
    queens = sum(rank_of(card) == "Q" for card in trump)
    if not trump:
        return "no trump"
    return (
        f"{len(trump)} trump ({'including ' + counted(queens, 'queen') if queens else 'no queen'})"
    )


def _blitz(view: SheepsheadView, action: Action) -> str:
    trump, pair = trump_in(view, view.holding), action.split()[-1]
    return f"You hold {trump}, and showing both {pair} queens doubles the stake, win or lose."


def _pick(position: SeatPosition, action: Action) -> str:
    view, ranking = position.view, position.view.options.ranking
    trump = trump_in(view, view.holding)
    if "pass" not in view.legal:
        return "Everyone else has passed, so you must pick."
    is_last, count = view.seat == view.dealt_in[-1], schwanzer_count(position.hand)
    if is_last and (action == "pass" or view.options.all_pass == "schwanzer"):
        otherwise = IF_ALL_PASS[view.options.all_pass].format(count=count)
        return f"You hold {trump}, and if you pass {otherwise}."
    if action == "pick":
        bumped = position.rules | BUMP
        if (
            position.rules != bumped
            and pick_margin(position.seats, bumped, position.hand, position.seat) <= 0
        ):
            return f"You hold {trump}, and with no double on the bump here, picking is cheap."
        if not position.seat:
            return f"You hold {trump}, and you would lead to the first trick."
        passed = counted(position.seat, "player")
        return f"You hold {trump}, and {passed} before you passed, which suggests weaker hands."
    if pick_margin(position.seats, position.rules, position.hand, position.seat) > 0:
        return f"You hold {trump}, which will still be useful if somebody else picks."
    if sum(rank_of(card) == "A" and not ranking.is_trump(card) for card in view.holding) > 1:
        return f"You hold {trump}, and aces in other suits are often trumped."
    if view.options.double_on_the_bump:
        return f"You hold only {trump}, and at this table a picker who loses pays double."
    return f"You hold only {trump}, and a picker has to take 61 of the 120 points."


def emptied_by(view: SheepsheadView, bury: Cards) -> list[str]:
    kept, ranking = without(view.holding, *bury), view.options.ranking
    return [
        SUIT_NAMES[suit]
        for suit in ranking.plain_suits
        if ranking.of_suit(bury, suit) and not ranking.of_suit(kept, suit)
    ]


def _bury(view: SheepsheadView, bury: Cards) -> str:
    kept, voids = without(view.holding, *bury), emptied_by(view, bury)
    merits = [f"counts {points_in(bury)} points for you"] if points_in(bury) else []
    if not merits or not voids:
        merits.append(f"keeps {trump_in(view, kept)}")
    if voids:
        suits = "those suits" if voids[1:] else "that suit"
        merits.append(f"leaves you no {listed(voids, 'or')}, so you are free to trump {suits}")
    return f"That bury {listed(merits)}."


def _call(view: SheepsheadView, cards: Cards) -> str:
    trump, ranking = trump_in(view, view.holding), view.options.ranking
    if len(view.legal) == 1:
        return "There is no card you may call, so you play alone."
    if not cards:
        opponents = "four" if len(view.dealt_in) == 5 else "three"
        return f"You hold {trump}, and alone you collect from all {opponents} opponents if you win."
    called, suit = cards[0], SUIT_NAMES[printed_suit(cards[0])]
    name = card_name(called)
    if called in view.holding + view.bury:
        return f"You had the {name} yourself, so calling it lets you play alone in secret."
    if ranking.is_trump(called):
        return f"You hold {trump}, and whoever has the {name}, another trump, will be your partner."
    if cards[1:]:
        return (
            f"You hold no suit whose ace you could call, so the {card_name(cards[1])} goes face "
            f"down and counts as your lowest card in {suit}."
        )
    if rank_of(called) == "T":
        return f"You had every ace that can be called, so whoever has the {name} is your partner."
    if not ranking.of_suit(view.holding, printed_suit(called)):
        return (
            f"You hold no {suit}, so when your partner's ace is played you are free to add points "
            "to the trick or to trump it."
        )
    if len(ranking.of_suit(view.holding + view.bury, printed_suit(called))) == 1:
        return f"You had only one card in {suit}, so the others are less likely to trump that ace."
    return f"Your partner will have the {name}, which can win a trick where you must follow suit."


def _crack(view: SheepsheadView, action: Action) -> str:
    # A trump that has gone under is trump no longer.
    trump = trump_in(view, tuple(card for card in view.holding if card != view.under))
    if len(view.legal) == 1:
        if view.phase == CRACK:
            return "You are the picker's partner, so you cannot crack."
        return "You are not the picker's partner, so you cannot recrack."
    if view.seat == view.partner:
        if action == "pass":
            return f"You hold {trump}, and a pass keeps it secret that you are the partner."
        return f"You hold {trump}, and a recrack doubles the stake again and shows your side."
    if action == "crack":
        return f"You hold {trump} against the picker, and a crack doubles the stake, win or lose."
    if action == "recrack":
        return f"You hold {trump}, and a recrack doubles the stake again, win or lose."
    if view.phase == CRACK:
        return f"You hold {trump}, and a crack would double what you pay if the picker wins."
    return f"You hold {trump}, and whoever cracked expects to beat you."
