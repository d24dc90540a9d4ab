"""Euchre's bots."""

from games.bots.euchre import beginner, club, comparisons, mistakes, reasons
from games.bots.euchre.ordinary import ordinary_player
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
# No-trump is called in few hands even where it is allowed.
RARE_RULES = ((0.08, {"benny": False, "no_trump": "high_low"}),)
RECIPE = Recipe(EUCHRE, ordinary_player, (12_000, 2_000, 4_000), 30_000, RARE_RULES)
