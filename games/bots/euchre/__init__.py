"""Euchre's bots."""

from games.bots.euchre import beginner, club, comparisons, mistakes, reasons
from games.bots.players import Bots, Recipe
from games.engine.euchre import EUCHRE

BOTS = Bots(
    package=__name__,
    beginner=beginner.choose,
    club=club.choose,
    why=reasons.why,
    compare=comparisons.compare,
    mistakes=mistakes.MISTAKES,
)
RECIPE = Recipe(EUCHRE, steps=12_000, ordinary_share=0.2)
