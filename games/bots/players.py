"""The bots of one game, and what a game must supply to have them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Protocol, cast

from games.bots import compiler
from games.bots.appraisal import Appraisal
from games.bots.mistakes import UNNAMED, Mistakes
from games.bots.others import STRANGERS, Others
from games.engine.actions import Action
from games.engine.game import Game
from games.engine.hand import PLAY
from games.engine.view import View

LEVELS = ("beginner", "club", "expert")
DEFAULT_LEVEL = "expert"
# Goes up whenever a grade or its words may differ, so that stored grades are made again.
VERSION = 4
# An ending can be counted out once there are no more cards than this still to be played.
COUNTABLE_CARDS = 15


class Expert(Protocol):
    """`EXPERT` in a game's `expert` module, which loads the game's kernel when it is imported."""

    def appraise(self, view: View, seed: int, others: Others = STRANGERS) -> Appraisal:
        """Weigh the legal actions, of which there are at least two."""

    def hindsight(self, view: View) -> Mapping[Action, float]:
        """The seat's gain from each legal action, given a view with open cards."""

    def undominated(self, view: View, action: Action, preferred: Sequence[Action]) -> Action:
        """The action, unless a card does as well in every deal that fits and better in some."""


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    why: str
    # Who gave it.
    level: str


class Recipe(NamedTuple):
    """`RECIPE` in a game's package: how `training` makes its weights."""

    game: Game
    # Draws an ordinary player: a function from a view to an action.
    ordinary_player: Callable[[Random], Callable[[Any], Action]]
    # The steps for each style, in the order of `kernel.styles`; and the hands there are to imitate.
    steps: tuple[int, ...]
    hands: int
    # House rules that chance would bring too seldom to be learned, each with its share of tables.
    rare_rules: tuple[tuple[float, Mapping[str, Any]], ...] = ()


def _no_reason(view: View, action: Action) -> str:
    return ""


def _no_contrast(view: View, better: Action, worse: Action) -> None:
    return None


@dataclass(frozen=True)
class Bots:
    """Each callable takes the game's own kind of view, of the seat to act."""

    beginner: Callable[[Any], Action]
    # Its rules of thumb, which need no kernel. `choose` also has it count out an ending.
    club: Callable[[Any], Action]
    # The package that holds the game's `expert` module and its kernel, if it has them.
    package: str = ""
    # One true sentence in favour of any legal action, drawn from the position.
    why: Callable[[Any, Action], str] = _no_reason
    # One true sentence on what the first action has and the second lacks, if the cards show any.
    compare: Callable[[Any, Action, Action], str | None] = _no_contrast
    mistakes: Mistakes = UNNAMED

    @property
    def has_expert(self) -> bool:
        return bool(self.package)

    @cached_property
    def expert(self) -> Expert:
        """Waits for the kernel to load. A server goes through `runner`, which never waits."""
        return cast(Expert, compiler.load(self.package).EXPERT)

    def choose(self, level: str, view: View, seed: int, others: Others = STRANGERS) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        if not self.has_expert:
            return self.beginner(view) if level == "beginner" else self.club(view)
        if level == "expert":
            return self.expert.appraise(view, seed, others).best
        action = {"beginner": self.beginner, "club": self.club}[level](view)
        if level == "club" and can_be_counted(view):
            return self.expert.undominated(view, action, view.legal)
        return action

    def hint(self, level: str, view: View, seed: int) -> Advice:
        action = self.choose(level, view, seed)
        return Advice(action, self.why(view, action), level)


def can_be_counted(view: View) -> bool:
    to_play = sum(cards for seat, cards in enumerate(view.counts) if seat not in view.sitting_out)
    return view.phase == PLAY and to_play <= COUNTABLE_CARDS
