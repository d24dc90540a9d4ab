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
RARE_RULES = (
    (0.06, {"all_pass": "schwanzer"}),
    (0.1, {"all_pass": "moster"}),
    (0.1, {"seats": 4, "four_handed": "partners"}),
    (0.08, {"cracking": True, "partner_recrack": True}),
)
RECIPE = Recipe(SHEEPSHEAD, steps=10_000, ordinary_share=0.4, rare_rules=RARE_RULES)
