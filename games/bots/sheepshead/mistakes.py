"""The rule of thumb that a worse action broke and a better one kept, from what the seat saw."""

from games.bots.mistakes import Mistakes, NamedOutcome
from games.bots.sheepshead.club import too_thin_to_pick
from games.engine.actions import Action, cards_of, verb_of
from games.engine.cards import TRUMP, Card, Cards, printed_suit, without
from games.engine.hand import PLAY
from games.engine.sheepshead import SHEEPSHEAD
from games.engine.sheepshead.hand import BURY, CALL, PICK
from games.engine.sheepshead.trump import POINTS, after_call, points_in
from games.engine.sheepshead.view import SheepsheadView
from games.engine.tricks import Ranking
from games.engine.view import FACE_DOWN

NAMES = {
    "passed": "Passing a sound hand",
    "overbid": "Picking on too little",
    "thin-double": "Doubling the stake on too little",
    "missed-double": "Missing a chance to double the stake",
    "buried-trump": "Burying trump",
    "buried-call": "Burying what you needed to call a partner",
    "no-void": "Not emptying a suit with the bury",
    "thin-bury": "Burying too few points",
    "thin-loner": "Going alone when a partner would help",
    "missed-loner": "Missing a chance to go alone",
    "long-call": "Calling your longer suit",
    "no-trump-lead": "Not leading trump on the picker’s side",
    "extra-trump-lead": "Leading a trump that you should save",
    "low-trump-lead": "Leading too low a trump",
    "high-trump-lead": "Leading too high a trump",
    "trump-to-picker": "Leading trump to the picker",
    "no-called-lead": "Not leading the called suit",
    "early-called-lead": "Leading the called suit too soon",
    "no-schmear": "Failing to schmear",
    "gave-points": "Giving points to the other side",
    "early-schmear": "Schmearing before the trick is safe",
    "overtook-friend": "Taking a trick from your own side",
    "no-trump-in": "Not trumping in",
    "let-go": "Letting go a trick that you could take",
    "wasted-trump": "Spending a trump on the wrong trick",
    "too-high": "Spending a high card too soon",
    "too-low": "Playing too low to hold the trick",
    "kept-counter": "Not bringing your points home on a winning card",
    "wrong-throw": "Throwing away the wrong card",
    "leaster-trick": "Going ahead in a leaster when you could duck",
    "moster-trick": "Going ahead in a moster when you could duck",
}
WON_WELL, LOST_BADLY = ("schneider", "every trick"), ("schneidered", "no trick")
ENDINGS = (
    NamedOutcome("the other side is schneidered", True, WON_WELL, LOST_BADLY),
    NamedOutcome("your side takes every trick", True, WON_WELL[1:], LOST_BADLY[1:]),
    NamedOutcome("your side is schneidered", False, LOST_BADLY, WON_WELL),
    NamedOutcome("your side takes no trick", False, LOST_BADLY[1:], WON_WELL[1:]),
)
# A difference in card points that a player would think of as a schmear.
SCHMEAR = 4


def kind_of(view: SheepsheadView, played: Action, best: Action) -> str | None:
    if view.phase == BURY:
        return _bury(view, played, best)
    if view.phase == CALL:
        return _call(view, cards_of(played)[:1], cards_of(best)[:1])
    if view.phase != PLAY:
        return _bid(view, played, best)
    cards = (*cards_of(played), *cards_of(best))
    # No rule of thumb speaks of an under card.
    if view.under in cards or any(play.card in (FACE_DOWN, view.under) for play in view.trick):
        return None
    ranking = after_call(view.options.ranking, view.called, None)
    if view.picker is None:
        ahead = [bool(view.trick) and _takes(view, ranking, card) for card in cards]
        kind = "moster-trick" if view.moster else "leaster-trick"
        return kind if ahead == [True, False] else None
    return (_follow if view.trick else _lead)(view, ranking, *cards)


def _bid(view: SheepsheadView, played: Action, best: Action) -> str | None:
    if view.phase == PICK and verb_of(played) != verb_of(best):
        return "passed" if played == "pass" else "overbid"
    more = _doublings(played) - _doublings(best)
    return None if not more else "thin-double" if more > 0 else "missed-double"


def _doublings(action: Action) -> int:
    return sum(word in ("crack", "recrack", "blitz") for word in action.split())


def _bury(view: SheepsheadView, played: Action, best: Action) -> str | None:
    buried, better, ranking = cards_of(played), cards_of(best), view.options.ranking
    if played in view.lonely_buries and best not in view.lonely_buries:
        return "buried-call"
    if len(ranking.of_suit(buried, TRUMP)) > len(ranking.of_suit(better, TRUMP)):
        return "buried-trump"
    if points_in(better) - points_in(buried) >= POINTS["TC"]:
        return "thin-bury"
    if _voids(view, better) > _voids(view, buried):
        return "no-void"
    return "thin-bury" if points_in(better) - points_in(buried) >= SCHMEAR else None


def _voids(view: SheepsheadView, bury: Cards) -> int:
    kept, ranking = without(view.holding, *bury), view.options.ranking
    return sum(not ranking.of_suit(kept, suit) for suit in ranking.plain_suits)


def _call(view: SheepsheadView, called: Cards, better: Cards) -> str | None:
    had, ranking = view.holding + view.bury, view.options.ranking
    partner, better_partner = without(called, *had), without(better, *had)
    if bool(partner) != bool(better_partner):
        return "missed-loner" if partner else "thin-loner"
    if not partner or ranking.is_trump(partner[0]):
        return None
    long, short = (
        len(ranking.of_suit(had, printed_suit(card))) for card in (*partner, *better_partner)
    )
    return "long-call" if long > short else None


def _lead(view: SheepsheadView, ranking: Ranking, played: Card, best: Card) -> str | None:
    pickers = _with_picker(view, view.seat)
    if ranking.is_trump(played) and ranking.is_trump(best):
        return "low-trump-lead" if ranking.beats(best, played) else "high-trump-lead"
    if ranking.is_trump(played):
        return "extra-trump-lead" if pickers else "trump-to-picker"
    if pickers and ranking.is_trump(best):
        return "no-trump-lead"
    awaited = _suit_awaited(view, ranking)
    calls_out = [ranking.suit[card] == awaited for card in (played, best)]
    if pickers:
        return "early-called-lead" if calls_out == [True, False] else None
    return "no-called-lead" if calls_out == [False, True] else None


def _suit_awaited(view: SheepsheadView, ranking: Ranking) -> str | None:
    """The called suit, while the called card has yet to fall."""
    fallen = any(play.card == view.called for trick in view.tricks for play in trick.plays)
    if view.called is None or fallen or ranking.is_trump(view.called):
        return None
    return printed_suit(view.called)


def _follow(view: SheepsheadView, ranking: Ranking, played: Card, best: Card) -> str | None:
    winning = ranking.winning(view.trick)
    theirs = _with_picker(view, winning.seat)
    friend = None if theirs is None else theirs == _with_picker(view, view.seat)
    took, takes = _takes(view, ranking, played), _takes(view, ranking, best)
    extra = POINTS[played] - POINTS[best]
    if took and takes:
        if -extra > SCHMEAR:
            return "kept-counter"
        return "too-high" if ranking.beats(played, best) else "too-low"
    led = ranking.suit[view.trick[0].card]
    if takes:
        return "let-go" if ranking.suit[best] == led else "no-trump-in"
    if friend and -extra >= SCHMEAR:
        return "no-schmear"
    if took and friend:
        return "overtook-friend"
    if took:
        return "too-high" if ranking.suit[played] == led else "wasted-trump"
    if extra >= SCHMEAR:
        if friend is False:
            return "gave-points"
        # The last to play knows whose trick it is, so only kept the wrong card.
        last = len(view.trick) == len(view.dealt_in) - 1
        return "wrong-throw" if friend and last else "early-schmear"
    return "no-schmear" if friend is None and -extra >= SCHMEAR else "wrong-throw"


def _takes(view: SheepsheadView, ranking: Ranking, card: Card) -> bool:
    return ranking.beats(card, ranking.winning(view.trick).card)


def _with_picker(view: SheepsheadView, seat: int | None) -> bool | None:
    """None if the viewer has not been shown."""
    if seat in (view.picker, view.partner):
        return True
    shown = view.partner is not None or view.alone or seat == view.seat
    return False if shown else None


def custom_for(view: SheepsheadView, action: Action) -> str | None:
    if action == "pass" and too_thin_to_pick(view):
        return "Passing on two trump or fewer is what a partner expects, and is never a mistake."
    return None


MISTAKES = Mistakes(NAMES, kind_of, ENDINGS, SHEEPSHEAD.score_word, custom_for)
