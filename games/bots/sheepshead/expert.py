"""`expert`: the search, as it is set for Sheepshead."""

from games.bots.compiled_game import Model
from games.bots.search import Effort, Search
from games.bots.sheepshead import club, conventions, encoding, kernel, stakes

EXPERT = Search(
    kernel,
    encoding,
    stakes,
    club.choose,
    conventions.frowned_on,
    Model(0.6, 0.01, 0.04, 0.08, 0.08, 0.2),
    for_a_card=Effort(drawn=900, kept=160, most_batches=4, most_playouts=2000),
    for_a_bid=Effort(drawn=400, kept=200, most_batches=8, most_playouts=3000),
)
