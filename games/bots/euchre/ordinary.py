"""A family of rule players, which the expert's idea of an ordinary player is trained to copy."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from games.bots.euchre import beginner, club
from games.bots.euchre.facts import EuchreFacts
from games.bots.euchre.heuristics.bidding import hand_if_ordered, strength
from games.engine.actions import Action
from games.engine.cards import SUITS, Card, printed_suit, without
from games.engine.euchre.hand import FIRST_ROUND, SECOND_ROUND
from games.engine.euchre.view import EuchreView
from games.engine.hand import PLAY

BEGINNERS = 0.05
# Of the others, how many bid as `club` does, and how many play their cards so.
BID_AS_CLUB, PLAY_AS_CLUB = 0.6, 0.7


def ordinary_player(rng: Random) -> Callable[[EuchreView], Action]:
    if rng.random() < BEGINNERS:
        return beginner.choose
    habits = Habits(
        to_make=rng.uniform(5.25, 7.25),
        to_go_alone=rng.uniform(9.0, 11.5),
        draws_trump=rng.random() < 0.8,
        takes_high=rng.random() < 0.3,
    )
    bid = club.choose if rng.random() < BID_AS_CLUB else habits.bid
    card = club.choose if rng.random() < PLAY_AS_CLUB else habits.play
    return lambda view: card(view) if view.phase == PLAY else bid(view)


@dataclass(frozen=True, slots=True)
class Habits:
    """Someone who bids on their own cards wherever they sit, and counts none in play."""

    to_make: float
    to_go_alone: float
    draws_trump: bool
    takes_high: bool

    def bid(self, view: EuchreView) -> Action:
        worth = {}
        if view.phase == FIRST_ROUND and "order" in view.legal:
            trump = printed_suit(view.upcard)
            worth["order"] = strength(view.options, hand_if_ordered(view), trump)
        elif view.phase == SECOND_ROUND:
            suits = [suit for suit in SUITS if f"call {suit}" in view.legal]
            worth = {f"call {suit}": strength(view.options, view.holding, suit) for suit in suits}
        if not worth or view.options.cutthroat:
            return club.choose(view)
        best = max(worth, key=worth.__getitem__)
        if worth[best] < self.to_make and "pass" in view.legal:
            return "pass"
        return f"{best} alone" if worth[best] >= self.to_go_alone else best

    def play(self, view: EuchreView) -> Action:
        facts = EuchreFacts(view)
        return f"play {self._follow(facts) if view.trick else self._lead(facts)}"

    def _lead(self, facts: EuchreFacts) -> Card:
        plain = without(facts.playable, *facts.trumps)
        if not plain or (facts.makers and self.draws_trump and facts.trumps):
            return facts.trumps[0]
        if facts.aces:
            return facts.aces[0]
        return (max if self.takes_high else min)(plain, key=facts.height)

    def _follow(self, facts: EuchreFacts) -> Card:
        best = facts.winning
        winners = [card for card in facts.playable if facts.ranking.beats(card, best.card)]
        if not winners or best.seat == facts.partner:
            return min(facts.playable, key=facts.height)
        high = self.takes_high and facts.opponents_to_play
        return (max if high else min)(winners, key=facts.height)
