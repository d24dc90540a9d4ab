"""`expert`: the search, as it is set for Euchre."""

from games.bots.compiled_game import Model
from games.bots.euchre import club, conventions, encoding, kernel, stakes
from games.bots.search import Effort, Search

EXPERT = Search(
    kernel,
    encoding,
    stakes,
    club.choose,
    conventions.frowned_on,
    Model(0.6, 0.01, 0.05, 0.06, 0.1, 0.11),
    for_a_card=Effort(drawn=600, kept=160, most_batches=6, most_playouts=3000),
    for_a_bid=Effort(drawn=500, kept=200, most_batches=8, most_playouts=4000),
)
