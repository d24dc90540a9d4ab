"""The Sheepshead bots."""

from games.bots.players import Bots
from games.bots.sheepshead import beginner, club, mistakes, reasons

BOTS = Bots(
    package=__name__,
    beginner=beginner.choose,
    club=club.choose,
    why=reasons.why,
    mistakes=mistakes.MISTAKES,
)
