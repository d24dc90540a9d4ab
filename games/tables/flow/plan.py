"""How a match is to begin."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from games.engine.actions import Action
from games.engine.cards import Deal
from games.engine.game import Carried, Scores


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchPlan:
    """With nothing given, a fresh secret fixes the first dealer and every deal."""

    secret: bytes | None = None
    dealer: int | None = None
    start: Scores | None = None
    carried: Carried | None = None
    # The cards of the first hands, in the place of the secret's.
    deals: tuple[Deal, ...] = ()
    # Already taken, for each of the first hands.
    actions: tuple[tuple[Action, ...], ...] = ()
    # Until then its cards are for those dealt in, and its secret is for nobody.
    private_until: datetime | None = None
    # Other tables play these deals too. Its cards are held back until `visibility.release`.
    duplicate: bool = False
    # For the bots that take empty seats, by seat.
    bot_names: Mapping[int, str] | None = None


FRESH = MatchPlan()
