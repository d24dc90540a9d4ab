"""Euchre's bots."""

from games.bots.euchre import beginner, club, mistakes, reasons
from games.bots.players import Bots

BOTS = Bots(
    package=__name__,
    beginner=beginner.choose,
    club=club.choose,
    why=reasons.why,
    mistakes=mistakes.MISTAKES,
)
