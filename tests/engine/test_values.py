import dataclasses

import pytest

from games.engine.euchre import EUCHRE
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD
from games.engine.values import changed


@pytest.mark.parametrize("game", [EUCHRE, SHEEPSHEAD])
def test_a_changed_value_is_what_replace_makes_and_the_old_one_stays(game):
    match = Match.new(game)
    hand = match.deal(match.deal_out(game.pack)).hand
    new = changed(hand, to_act=3)
    assert new == dataclasses.replace(hand, to_act=3)
    assert hand.to_act == 1
    with pytest.raises(dataclasses.FrozenInstanceError):
        new.to_act = 2
