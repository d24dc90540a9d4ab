"""The Sheepshead bots."""

from games.bots.players import Bots, Recipe
from games.bots.sheepshead import beginner, club, comparisons, mistakes, reasons
from games.engine.sheepshead import SHEEPSHEAD

BOTS = Bots(
    package=__name__,
    beginner=beginner.choose,
    club=club.choose,
    why=reasons.why,
    compare=comparisons.compare,
    mistakes=mistakes.MISTAKES,
)
RECIPE = Recipe(SHEEPSHEAD, steps=10_000, ordinary_share=0.4)
