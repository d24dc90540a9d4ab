"""`expert`: the search, as it is set for Sheepshead."""

from games.bots.compiled_game import Model
from games.bots.search import Effort, Search
from games.bots.sheepshead import club, conventions, encoding, kernel, stakes

EXPERT = Search(
    kernel,
    encoding,
    stakes,
    club.choose,
    conventions,
    Model(
        ordinary_tables=0.35,
        alike=0.9,
        independence=0.4,
        strong_slips=0.005,
        ordinary_slips=0.03,
        strong_card_blur=0.045,
        strong_bid_blur=0.06,
        ordinary_card_blur=0.13,
        ordinary_bid_blur=0.11,
    ),
    for_a_card=Effort(drawn=700, kept=200, most_batches=4, most_playouts=2600),
    for_a_bid=Effort(drawn=400, kept=200, most_batches=8, most_playouts=3000),
)
