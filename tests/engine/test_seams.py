"""What keeps the engine open to other packs and rules."""

import ast
from pathlib import Path

import pytest
from msgspec.structs import replace

from games.engine.euchre import EUCHRE
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD

ROOT = Path(__file__).parents[2]


def test_only_the_card_module_takes_a_card_apart():
    def is_a_card(node):
        return ast.unparse(node).endswith(("card", "called", "played", "discard"))

    files = [path for folder in ("games", "rules") for path in (ROOT / folder).rglob("*.py")]
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in files
        if path != ROOT / "games/engine/cards.py"
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Subscript) and ast.unparse(node.slice) in ("0", "1")
        if is_a_card(node.value)
    ]
    assert found == []


@pytest.mark.parametrize("game", [EUCHRE, SHEEPSHEAD])
def test_a_hand_cannot_be_changed_nor_copied_with_a_misspelt_field(game):
    hand = Match.new(game).deal(game.deal_out(game.pack)).hand
    with pytest.raises(AttributeError):
        hand.to_act = 2
    with pytest.raises(TypeError, match="to_play"):
        replace(hand, to_play=2)
