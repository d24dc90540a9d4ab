"""What a game supplies so that a review can name a mistake, and say what it led to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.bots.appraisal import Outcome
from games.engine.actions import Action, verb_of
from games.engine.view import View

BIDDING, DISCARDING, LEADING, FOLLOWING = SKILLS = ("bidding", "discarding", "leading", "following")


class NamedOutcome(NamedTuple):
    """A way for a hand to end that players have words for."""

    # "your side is euchred"
    phrase: str
    welcome: bool
    # How the side that bid fares, when the seat is on that side and when it is against it.
    as_makers: tuple[str, ...] = ()
    as_defenders: tuple[str, ...] = ()

    def covers(self, outcome: Outcome) -> bool:
        return outcome.name in (self.as_makers if outcome.makers else self.as_defenders)


@dataclass(frozen=True, slots=True)
class Mistakes:
    # The rules of thumb that can be broken, by slug: "Failing to schmear".
    names: Mapping[str, str]
    # Given the view, the action played and a clearly better one: the slug, if any fits.
    kind_of: Callable[[Any, Action, Action], str | None]
    endings: Sequence[NamedOutcome]
    # What a score is counted in: "point".
    unit: str
    # Given the view and an action: the custom that keeps it from being a mistake, if one does.
    custom_for: Callable[[Any, Action], str | None] = lambda view, action: None

    def customary(self, view: View) -> list[Action]:
        """The expert keeps to these, whatever the figures say."""
        return [action for action in view.legal if self.custom_for(view, action)]


UNNAMED = Mistakes({}, lambda view, played, best: None, (), "point")


def skill_of(view: View) -> str:
    """The kind of decision that the seat has to make."""
    verb = verb_of(view.legal[0])
    if verb == "play":
        return FOLLOWING if view.trick else LEADING
    return DISCARDING if verb in ("discard", "give", "bury") else BIDDING
