"""A position told from seat 0: its cards, the upcard, and what has been said and played."""

import random

from games.engine.actions import cards_of
from games.engine.cards import Deal, without
from games.engine.errors import Illegal
from games.engine.euchre import EUCHRE
from games.engine.game import Match

DEALERS = {"first": 3, "second": 2, "third": 1, "dealer": 0}
ALL_PASS = "pass, pass, pass, pass"


def position(seat, holding, upcard, story="", score=(0, 0), **options):
    """`seat` is the place in the bidding. In `story`, a run of cards is played: "order, JH 9H"."""
    actions = []
    for part in filter(None, story.split(", ")):
        actions += [part] if part[0].islower() else [f"play {card}" for card in part.split()]
    new = Match.new(EUCHRE, options, DEALERS[seat], score * 2)
    hands = [holding.split(), [], [], []]
    # Who acts depends only on the story, so an unchecked run of it says who held what.
    pack = without(EUCHRE.pack, upcard)
    hand = new.deal(EUCHRE.deal_out((*pack[:20], upcard, *pack[20:]))).hand
    for action in actions:
        if hand.to_act:
            hands[hand.to_act] += without(cards_of(action), upcard)
        hand = hand.after(action)
    spare = without(EUCHRE.pack, upcard, *(card for cards in hands for card in cards))
    rng = random.Random(0)
    for _ in range(5000):
        left = rng.sample(spare, len(spare))
        dealt = tuple((*cards, *(left.pop() for _ in range(5 - len(cards)))) for cards in hands)
        match = new.deal(Deal(dealt, (upcard, *left)))
        try:
            for action in actions:
                match = match.act(action)
        except Illegal:
            continue
        assert match.to_act == 0
        return match.view(0)
    raise AssertionError("No deal allows this story.")
