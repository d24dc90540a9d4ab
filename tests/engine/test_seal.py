from collections import Counter

import pytest

from games.catalog import GAMES
from games.engine.game import Match
from games.engine.seal import first_dealer, next_deal, seal_of, sealed_deal
from tests.playing import SIZED_GAMES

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


@pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)
def test_at_any_size_the_same_shuffle_is_cut_among_those_who_play_lowest_seat_first(game):
    dealer = first_dealer(game, SECRET)
    for hand in range(game.seats):
        deal, usual = sealed_deal(game, SECRET, hand), sealed_deal(GAMES[game.slug], SECRET, hand)
        assert sum(deal.hands, ()) + deal.rest == sum(usual.hands, ()) + usual.rest
        game.check_deal(deal, (dealer + hand) % game.seats)
    match = Match.new(game, {"seats": game.seats}, dealer)
    assert next_deal(match, SECRET) == sealed_deal(game, SECRET, 0)
    assert {first_dealer(game, bytes([n] * 32)) for n in range(60)} == set(range(game.seats))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_card_is_as_likely_in_every_place(game):
    size = len(game.pack)
    deals = [sealed_deal(game, SECRET, hand) for hand in range(100 * size)]
    landed = Counter(pair for deal in deals for pair in enumerate(sum(deal.hands, ()) + deal.rest))
    chi_squared = sum((count - 100) ** 2 / 100 for count in landed.values())
    freedom = size * (size - 1)
    assert len(landed) == size * size
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5
