"""What wider house rules will need of the engine, shown with rules that only these tests have."""

import ast
import random
from dataclasses import dataclass
from pathlib import Path

import pytest
from msgspec.structs import replace

from games.engine import record, seal
from games.engine.cards import NO_TRUMP, pack_of, printed_suit
from games.engine.euchre.game import EUCHRE, Euchre
from games.engine.euchre.options import EuchreOptions
from games.engine.game import Match
from games.engine.options import house_rule
from games.engine.sheepshead import SHEEPSHEAD
from tests.playing import random_action

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True, slots=True)
class WithSevens(EuchreOptions):
    sevens: bool = house_rule("Sevens", "A pack of 32.", shapes_deal=True)

    @property
    def pack(self):
        return pack_of("789TJQKA" if self.sevens else "9TJQKA")


class WiderEuchre(Euchre):
    options = WithSevens


def test_the_pack_the_deal_the_seal_and_the_ranking_follow_the_options():
    game, rng = WiderEuchre.sized(4), random.Random(1)
    match = Match.new(game, {"sevens": True, "hands": 4})
    assert match.game is game.for_options(WithSevens(sevens=True, target=5))
    assert (len(game.pack), len(match.game.pack)) == (24, 32)
    while not match.winners:
        if match.needs_deal:
            match = match.deal(seal.next_deal(match, bytes(32)))
        match = match.act(random_action(match, rng))
        view = match.view(0)
        assert view.rest_size == 12
        assert not view.trump or view.trumps[-2:] == ("8" + view.trump, "7" + view.trump)
    assert record.replay(game, record.write(match)) == match


def test_no_trump_is_made_and_has_no_bowers():
    rng = random.Random(2)
    match = Match.new(EUCHRE).deal(EUCHRE.deal_out(rng.sample(EUCHRE.pack, 24)))
    for _ in range(4):
        match = match.act("pass")
    assert match.view(0).trump is None
    match = match.act(match.legal()[0])
    match = replace(match, hands=(replace(match.hand, trump=NO_TRUMP),))
    view = match.view(0)
    assert (view.trump, view.trumps) == (NO_TRUMP, ())
    assert all((held.suit, held.note) == (printed_suit(held.card), "") for held in view.cards)
    while match.legal():
        match = match.act(rng.choice(match.legal()))
    assert "called no trump" in match.hand.result.lines[0]
    for trick in match.hand.tricks:
        followed = [play for play in trick.plays if play.card[1] == trick.plays[0].card[1]]
        assert trick.winner == min(followed, key=lambda play: "AKQJT9".index(play.card[0])).seat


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
