"""What a bot knows of the other players, beyond the hand in play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.game import Game, Match
from games.engine.hand import Hand
from games.engine.options import Options
from games.engine.view import View

# Few enough that whoever takes over a seat is soon known for themselves.
HANDS_REMEMBERED = 6


class FinishedHand(NamedTuple):
    """Everyone has been shown its cards."""

    game: Game
    options: Options
    hand: Hand

    def view(self) -> View:
        """As its players last saw it, apart from the score."""
        level, dealer = (0,) * self.game.seats, self.hand.dealer
        alone = Match(self.game, self.options, dealer, level, level, {}, (self.hand,))
        return alone.view(self.game.dealt_in(dealer)[0])


@dataclass(frozen=True, slots=True)
class Others:
    earlier: tuple[FinishedHand, ...] = ()
    # The level of each seat that one of our bots is playing.
    levels: Mapping[int, str] = field(default_factory=dict)


STRANGERS = Others()


def others_in(match: Match, levels: Mapping[int, str] | None = None) -> Others:
    latest = [hand for hand in match.hands[-HANDS_REMEMBERED - 1 :] if hand.result]
    earlier = tuple(FinishedHand(match.game, match.options, hand) for hand in latest)
    return Others(earlier, levels or {})
