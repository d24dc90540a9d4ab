import json
import random

import pytest
from msgspec.structs import replace

from games.tables import frames
from tests.playing import SIZED_GAMES, play_through, random_options
from tests.tables.evening import Evening


@pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)
def test_states_encoded_together_are_each_seats_own(game):
    rng = random.Random(1)
    dealt = Evening(game.seats, game.slug, options={"seats": game.seats}).start().table
    for match in play_through(game, rng, random_options(game, rng, game.seats) | {"hands": 2}):
        table = dealt.changing(played=replace(dealt.played, match=match))
        states = frames.States(table)
        for seat in (None, *range(game.seats)):
            alone = frames.encode(frames.state(table, seat))
            assert json.loads(states.text(seat)) == json.loads(alone)
