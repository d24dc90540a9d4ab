from collections import Counter

import pytest

from games.catalog import GAMES
from games.engine.seal import first_dealer, seal_of, sealed_deal

SECRET = bytes(range(32))


def test_a_secret_always_gives_the_same_deals():
    """Stored matches are checked against this derivation, so it may never change."""
    assert seal_of(SECRET) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert first_dealer(GAMES["euchre"], SECRET) == 1
    assert sealed_deal(GAMES["euchre"], SECRET, 0).rest == ("QD", "TH", "QC", "TC")
    assert sealed_deal(GAMES["sheepshead"], SECRET, 3).hands[0] == (
        "QD",
        "JH",
        "7H",
        "TD",
        "KD",
        "9S",
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_card_is_as_likely_in_every_place(game):
    size = len(game.pack)
    deals = [sealed_deal(game, SECRET, hand) for hand in range(100 * size)]
    landed = Counter(pair for deal in deals for pair in enumerate(sum(deal.hands, ()) + deal.rest))
    chi_squared = sum((count - 100) ** 2 / 100 for count in landed.values())
    freedom = size * (size - 1)
    assert len(landed) == size * size
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5
