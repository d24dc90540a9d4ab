"""The rule of thumb that a worse action broke and a better one kept, from what the seat saw."""

from games.bots.euchre.facts import EuchreFacts
from games.bots.mistakes import Mistakes, NamedOutcome
from games.engine.actions import Action, cards_of
from games.engine.cards import BENNY, LOW, NO_TRUMP, TRUMP, Card, printed_suit, rank_of
from games.engine.euchre import EUCHRE
from games.engine.euchre.hand import ALONE, BLIND_CALL, DEFEND, DISCARD, GIVE
from games.engine.euchre.trump import NEXT
from games.engine.euchre.view import EuchreView
from games.engine.hand import PLAY

NAMES = {
    "passed": "Passing a sound hand",
    "missed-next": "Not calling next",
    "overbid": "Bidding on too little",
    "wrong-suit": "Naming the wrong suit",
    "missed-loner": "Missing a chance to go alone",
    "thin-loner": "Going alone when your partner would help",
    "discarded-trump": "Discarding a trump",
    "discarded-ace": "Discarding an ace",
    "no-void": "Not emptying a suit with the discard",
    "no-trump-lead": "Not leading trump when your side made it",
    "extra-trump-lead": "Leading a trump that you should save",
    "low-trump-lead": "Leading too low a trump",
    "high-trump-lead": "Leading too high a trump",
    "trump-to-makers": "Leading trump to the makers",
    "no-ace-lead": "Not leading your ace",
    "ace-to-loner": "Leading your only ace against a loner",
    "trumped-partner": "Trumping your partner’s winner",
    "overtook-partner": "Overtaking your partner",
    "left-to-partner": "Leaving your partner’s card to be beaten",
    "let-go": "Letting go a trick that you could take",
    "wasted-trump": "Spending a trump on the wrong trick",
    "too-high": "Spending a high card too soon",
    "too-low": "Playing too low to hold the trick",
    "wrong-throw": "Throwing away the wrong card",
    "threw-stopper": "Throwing away the wrong card against a loner",
}
EUCHRED = ("euchred", "super euchred")
ENDINGS = (
    NamedOutcome("your side is euchred", False, as_makers=EUCHRED),
    NamedOutcome("the makers take all five tricks", False, as_defenders=("march",)),
    NamedOutcome("your side takes all five tricks", True, as_makers=("march",)),
    NamedOutcome("the makers are euchred", True, as_defenders=EUCHRED),
)


def kind_of(view: EuchreView, played: Action, best: Action) -> str | None:
    if view.phase in (BLIND_CALL, GIVE):
        return None
    if view.phase in (ALONE, DEFEND):
        return "missed-loner" if played == "pass" else "thin-loner"
    if view.phase not in (DISCARD, PLAY):
        return _bid(view, played, best)
    judge = _discard if view.phase == DISCARD else _follow if view.trick else _lead
    return judge(view, *cards_of(played), *cards_of(best))


def _bid(view: EuchreView, played: Action, best: Action) -> str | None:
    made, better = _suit_named(view, played), _suit_named(view, best)
    if made and better:
        if made != better:
            return None if {made, better} & {*NO_TRUMP} else "wrong-suit"
        return "thin-loner" if played.endswith("alone") else "missed-loner"
    if made:
        # A strong hand may still do better to wait, which is not for want of cards.
        trumps = _trumps_with(view, made)
        strong = len(trumps) >= 3 and any(card == BENNY or rank_of(card) == "J" for card in trumps)
        return None if strong else "overbid"
    if better == NEXT[printed_suit(view.upcard)] and view.seat == view.dealt_in[0]:
        return "missed-next"
    if better in NO_TRUMP:
        return "passed"
    # With fewer, the bid is only to keep the others from going alone.
    return "passed" if better and len(_trumps_with(view, better)) >= 2 else None


def _suit_named(view: EuchreView, action: Action) -> str | None:
    match action.split():
        case ["order", *_]:
            return printed_suit(view.upcard)
        case ["call", suit, *_]:
            return suit
    return None


def _trumps_with(view: EuchreView, suit: str) -> tuple[Card, ...]:
    picked_up = (
        (view.upcard,) if view.seat == view.dealer and suit == printed_suit(view.upcard) else ()
    )
    return view.options.ranking(suit).of_suit(view.holding + picked_up, TRUMP)


def _discard(view: EuchreView, played: Card, best: Card) -> str | None:
    facts = EuchreFacts(view)
    ranking = facts.ranking
    if ranking.is_trump(played):
        return None if ranking.is_trump(best) else "discarded-trump"
    if played in facts.aces and rank_of(best) != "A":
        return "discarded-ace"
    left, emptied = (ranking.of_suit(view.holding, ranking.suit[card]) for card in (played, best))
    return "no-void" if facts.trumps and len(emptied) == 1 < len(left) else None


def _lead(view: EuchreView, played: Card, best: Card) -> str | None:
    ranking = view.options.ranking(view.trump)
    makers = _is_friend(view, view.maker)
    if ranking.is_trump(played) and ranking.is_trump(best):
        return "low-trump-lead" if ranking.beats(best, played) else "high-trump-lead"
    if ranking.is_trump(played):
        return "extra-trump-lead" if makers else "trump-to-makers"
    if ranking.is_trump(best):
        return "no-trump-lead" if makers else None
    aces = EuchreFacts(view).aces
    if view.alone and not makers and aces == (played,):
        return "ace-to-loner"
    return "no-ace-lead" if best in aces and played not in aces else None


def _follow(view: EuchreView, played: Card, best: Card) -> str | None:
    ranking = view.options.ranking(view.trump)
    winning = ranking.winning(view.trick)
    partners = _is_friend(view, winning.seat)
    took, takes = (ranking.beats(card, winning.card) for card in (played, best))
    # These two have their names from hands in which high cards win.
    too_high, too_low = (None, None) if view.trump == LOW else ("too-high", "too-low")
    if took and takes:
        return too_high if ranking.beats(played, best) else too_low
    if takes:
        return "left-to-partner" if partners else "let-go"
    trumped = ranking.suit[played] != ranking.suit[view.trick[0].card]
    if took and partners:
        return "trumped-partner" if trumped else "overtook-partner"
    if took:
        return "wasted-trump" if trumped else too_high
    return "threw-stopper" if view.alone and not _is_friend(view, view.maker) else "wrong-throw"


def _is_friend(view: EuchreView, seat: int | None) -> bool:
    if view.options.cutthroat:
        return (seat == view.maker) == (view.seat == view.maker)
    return any(seat in team and view.seat in team for team in view.teams)


MISTAKES = Mistakes(NAMES, kind_of, ENDINGS, EUCHRE.score_word)
