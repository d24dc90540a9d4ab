"""A position told from seat 0: its cards, the upcard, and what has been said and played."""

import random
from functools import cache

from games.engine.actions import cards_of
from games.engine.cards import Deal, without
from games.engine.errors import Illegal
from games.engine.euchre import EUCHRE
from games.engine.game import Match
from tests.playing import random_action, random_deal, random_options

DEALERS = {"first": 3, "second": 2, "third": 1, "dealer": 0}
ALL_PASS = "pass, pass, pass, pass"
# What random hands seldom come to: the rules that allow it, and how its actions end.
SELDOM_IN_EUCHRE = {
    "Benny turned up": ({"benny": True, "no_trump": "off"}, ("alone",)),
    "a gift": ({"partners_best": True}, ("alone",)),
    "no-trump": ({"benny": False, "no_trump": "high_low"}, ("high", "low", "low alone")),
}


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


@cache
def seldom_hands(kind, number):
    """Each hand as its list of positions, under any other rules."""
    (rules, endings), rng, played = SELDOM_IN_EUCHRE[kind], random.Random(1), []
    for count in range(number):
        seats = 3 if kind != "a gift" and count % 4 == 3 else 4
        match = Match.new(EUCHRE, random_options(EUCHRE, rng, seats) | rules | {"misdeal": False})
        deal = random_deal(match.game, rng)
        while kind == "Benny turned up" and deal.rest[0] != "BY":
            deal = random_deal(match.game, rng)
        positions = [match.deal(deal)]
        while (match := positions[-1]).to_act is not None:
            action = random_action(match, rng)
            if "pass" in match.legal():
                wanted = [one for one in match.legal() if one.endswith(endings)]
                action = rng.choice(wanted) if wanted and rng.random() < 0.4 else "pass"
            positions.append(match.act(action))
        played.append(positions)
    return played
