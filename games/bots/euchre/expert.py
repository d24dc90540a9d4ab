"""`expert`: the search, as it is set for Euchre."""

from games.bots.compiled_game import Model
from games.bots.euchre import club, conventions, encoding, kernel, stakes
from games.bots.search import Effort, Search

EXPERT = Search(
    kernel,
    encoding,
    stakes,
    club.choose,
    conventions,
    Model(
        ordinary_tables=0.4,
        alike=0.75,
        independence=0.2,
        strong_slips=0.005,
        ordinary_slips=0.03,
        strong_card_blur=0.05,
        strong_bid_blur=0.05,
        ordinary_card_blur=0.12,
        ordinary_bid_blur=0.1,
    ),
    for_a_card=Effort(drawn=600, kept=160, most_batches=7, most_playouts=3600),
    for_a_bid=Effort(drawn=500, kept=200, most_batches=8, most_playouts=4000),
)
