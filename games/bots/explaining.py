"""Why one action was better than another, from the cards and from how the two ended."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from games.bots.appraisal import LEVEL_WITHIN, Appraisal, Outcome
from games.bots.judgement import CUSTOMARY, LEVEL, Judgement
from games.bots.mistakes import Mistakes
from games.bots.players import Bots
from games.engine.actions import Action, cards_of
from games.engine.cards import NO_TRUMP, SUIT_NAMES, Cards, card_names
from games.engine.result import counted
from games.engine.view import View

Shares = Mapping[Outcome, float]

# An amount won or lost is told only if it explains twice as much as any ending with a name.
NAMES_FIRST = 2
EQUALS = "In your hand {} and {} are equals, and differ only in what they tell the others."
DOING = {
    "alone": "going alone",
    "bury": "burying",
    "call": "calling",
    "crack": "cracking",
    "defend": "defending",
    "discard": "discarding",
    "give": "giving",
    "misdeal": "showing a misdeal",
    "order": "ordering up",
    "pass": "passing",
    "pick": "picking",
    "play": "playing",
    "recrack": "recracking",
    "swap": "swapping",
}


class Event(NamedTuple):
    phrase: str
    welcome: bool
    covers: Callable[[Outcome], bool]
    preference: float


@dataclass(frozen=True, slots=True)
class ShownLayout:
    hands: tuple[Cards, ...]
    aside: Cards
    story: str


def why_best(bots: Bots, view: View, judgement: Judgement) -> str:
    """The best action is set against the one played or, where that is the best, against custom."""
    best, unit = judgement.best, bots.mistakes.unit
    other = next((one for one in (judgement.played, *judgement.customary) if one != best), None)
    if other is None:
        return bots.why(view, best)
    chosen, preferred = doing(view, other), doing(view, best)
    if judgement.standing(other) == LEVEL:
        return f"There is no more than {LEVEL_WITHIN} of a {unit} between {chosen} and {preferred}."
    ahead = (
        f"On the deals that were tried, {preferred} came out {judgement.loss(other):.2f} "
        f"{unit}s ahead of {chosen}."
    )
    if judgement.standing(other) == CUSTOMARY:
        return f"{bots.mistakes.custom_for(view, other)} {ahead}"
    return bots.compare(view, best, other) or ahead


def why_worse(
    mistakes: Mistakes, view: View, appraisal: Appraisal, played: Action, best: Action
) -> str:
    """The one difference between their endings that accounts for most of the loss."""
    worse, better = appraisal.outcomes(played), appraisal.outcomes(best)
    events = _events(mistakes, [*worse, *better])
    event = max(events, key=lambda one: one.preference * _accounts_for(one, worse, better))
    chosen, preferred = doing(view, played), doing(view, best)
    if _accounts_for(event, worse, better) <= 0:
        return f"No one ending stands out, but {chosen} does a little worse than {preferred}."
    these, those = (round(100 * _share(event, shares)) for shares in (worse, better))
    only = "only " if event.welcome and these else ""
    deals = f"{only}{counted(these, 'deal')} of 100"
    return f"After {chosen}, {event.phrase} in {deals}; after {preferred}, in {those}."


def layout(
    mistakes: Mistakes, view: View, appraisal: Appraisal, played: Action, best: Action
) -> ShownLayout | None:
    found = appraisal.layout(best, played)
    if found is None:
        return None
    worse, better = (_amount(one.gain, mistakes.unit) for one in (found.worse, found.better))
    story = f"After {doing(view, played)}, {worse}. After {doing(view, best)}, {better}."
    return ShownLayout(found.hands, found.aside, story)


def doing(view: View, action: Action) -> str:
    """`leading the ace of spades`, `calling hearts alone`."""
    cards = cards_of(action)
    match action.split():
        case ["play", _] if not view.trick:
            return f"leading {card_names(cards)}"
        case ["call", _, "under", _]:
            return f"calling {card_names(cards[:1])} with {card_names(cards[1:])} under"
        case ["call", trump, *alone] if trump in NO_TRUMP:
            return " ".join(["calling no-trump", trump, *alone])
        case [verb, "blitz", pair]:
            return f"{DOING[verb]} with a blitz of the {pair} queens"
        case [verb, *_] if cards:
            return f"{DOING[verb]} {card_names(cards)}"
    verb, *words = action.split()
    return " ".join([DOING[verb], *(SUIT_NAMES.get(word, word) for word in words)])


def _events(mistakes: Mistakes, outcomes: list[Outcome]) -> Iterator[Event]:
    for ending in mistakes.endings:
        yield Event(ending.phrase, ending.welcome, ending.covers, NAMES_FIRST)
    yield Event("you win the hand", True, lambda outcome: outcome.gain > 0, NAMES_FIRST)
    gains = sorted({outcome.gain for outcome in outcomes} - {0})
    for gain in gains:
        more = " or more" if any(other / gain > 1 for other in gains) else ""
        yield Event(_amount(gain, mistakes.unit) + more, gain > 0, _at_least(gain), 1)


def _at_least(gain: float) -> Callable[[Outcome], bool]:
    return lambda outcome: outcome.gain / gain >= 1


def _accounts_for(event: Event, worse: Shares, better: Shares) -> float:
    """How much more often it goes the wrong way, times what it usually makes of a difference."""
    counts = [round(100 * _share(event, shares)) for shares in (worse, better)]
    oftener = (counts[1] - counts[0]) / 100
    if not oftener or (oftener > 0) != event.welcome:
        return 0
    both = [*worse.items(), *better.items()]
    inside, outside = (
        _mean_gain([one for one in both if event.covers(one[0]) == wanted])
        for wanted in (True, False)
    )
    return oftener * (inside - outside)


def _mean_gain(shares: list[tuple[Outcome, float]]) -> float:
    return sum(one.gain * share for one, share in shares) / sum(share for _, share in shares)


def _share(event: Event, shares: Shares) -> float:
    return sum(share for outcome, share in shares.items() if event.covers(outcome))


def _amount(gain: float, unit: str) -> str:
    if not gain:
        return "you score nothing"
    return f"you {'win' if gain > 0 else 'lose'} {abs(gain):g} {unit}{'s' * (abs(gain) != 1)}"
