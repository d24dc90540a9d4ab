"""How a player's cards have run, against what a fair shuffle gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import ceil, floor, sqrt

from games.engine.cards import TRUMP, Card, Cards
from games.engine.game import Game, Match
from games.history.models import Tally

# Nineteen fair runs in twenty fall within this many standard deviations.
USUAL = 1.96


@dataclass(frozen=True, slots=True)
class Run:
    kind: str
    dealt: int
    expected: float
    low: int
    high: int

    @property
    def verdict(self) -> str:
        return "Cold" if self.dealt < self.low else "Hot" if self.dealt > self.high else "Ordinary"


@cache
def good_cards(game: Game) -> dict[str, frozenset[Card]]:
    """By the field of `Tally` that counts them. Trump counts only if the deal settles it."""
    match = Match.new(game)
    ranking = match.deal(match.deal_out(game.pack)).hand.ranking
    ranks = {"queens": "Q", "jacks": "J", "aces": "A"}
    kinds = {kind: frozenset(c for c in game.pack if c[0] == rank) for kind, rank in ranks.items()}
    trump = frozenset(ranking.suits.get(TRUMP, ()))
    if not kinds["queens"] <= trump:
        del kinds["queens"]
    return {"trump": trump, **kinds} if trump else kinds


def count_cards(game: Game, cards: Cards) -> dict[str, int]:
    return {kind: len(good.intersection(cards)) for kind, good in good_cards(game).items()}


def runs(game: Game, tallies: Iterable[Tally]) -> list[Run]:
    tallies = list(tallies)
    deals, pack, held = sum(tally.deals for tally in tallies), len(game.pack), game.hand_size
    found = []
    for kind, good in good_cards(game).items():
        # A hand is drawn without replacement: the hypergeometric mean and variance.
        chance = len(good) / pack
        expected = deals * held * chance
        spread = USUAL * sqrt(expected * (1 - chance) * (pack - held) / (pack - 1))
        dealt = sum(getattr(tally, kind) for tally in tallies)
        low, high = max(ceil(expected - spread - 0.5), 0), floor(expected + spread + 0.5)
        found.append(Run(kind, dealt, expected, low, high))
    return found
