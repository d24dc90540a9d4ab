"""No player's name is copied here, so that renaming or deleting an account reaches every page."""

from games.history.models.evenings import ChipValue, Evening, TallyStart
from games.history.models.replays import KeptHand, Review, Upload
from games.history.models.results import (
    PROVISIONAL_MATCHES,
    Against,
    MatchResult,
    PlayerResult,
    Rating,
    Tally,
)

__all__ = [
    "PROVISIONAL_MATCHES",
    "Against",
    "ChipValue",
    "Evening",
    "KeptHand",
    "MatchResult",
    "PlayerResult",
    "Rating",
    "Review",
    "Tally",
    "TallyStart",
    "Upload",
]
