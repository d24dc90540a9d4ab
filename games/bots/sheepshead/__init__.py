"""The Sheepshead bots."""

from games.bots.players import Bots, Recipe
from games.bots.sheepshead import beginner, club, mistakes, reasons
from games.engine.sheepshead import SHEEPSHEAD

BOTS = Bots(
    package=__name__,
    beginner=beginner.choose,
    club=club.choose,
    why=reasons.why,
    mistakes=mistakes.MISTAKES,
)
RECIPE = Recipe(SHEEPSHEAD, steps=10_000, ordinary_share=0.4)
