"""The Sheepshead bots."""

from games.bots.players import Bots, Recipe
from games.bots.sheepshead import beginner, club, comparisons, mistakes, reasons
from games.bots.sheepshead.ordinary import ordinary_player
from games.engine.sheepshead import SHEEPSHEAD

BOTS = Bots(
    package=__name__,
    beginner=beginner.choose,
    club=club.choose,
    why=reasons.why,
    compare=comparisons.compare,
    mistakes=mistakes.MISTAKES,
)
RARE_RULES = (
    (0.06, {"all_pass": "schwanzer"}),
    (0.1, {"all_pass": "moster"}),
    (0.1, {"seats": 4, "four_handed": "partners"}),
    (0.08, {"cracking": True, "partner_recrack": True}),
)
RECIPE = Recipe(SHEEPSHEAD, ordinary_player, (10_000, 2_500, 2_500), 30_000, RARE_RULES)
