import json
import random

import pytest

from games.tables import frames
from tests.playing import SIZED_GAMES, play_through, random_options


@pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)
def test_views_encoded_together_are_each_seats_own(game):
    rng = random.Random(1)
    for match in play_through(game, rng, random_options(game, rng, game.seats) | {"hands": 2}):
        views = frames.EncodedViews(match)
        for seat in (None, *range(game.seats)):
            alone = frames.encode(match.view(seat))
            assert json.loads(bytes(views.of(seat))) == json.loads(alone)
