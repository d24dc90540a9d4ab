"""How a player's cards have run, against what a fair shuffle gives."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, floor, sqrt

from games.engine.cards import TRUMP, Card, Cards, rank_of
from games.engine.game import Game, Match
from games.history.models import Tally

# Nineteen fair runs in twenty fall within this many standard deviations.
USUAL = 1.96
# The tallies that luck is read from.
SPLITS = (Tally.Split.ALL, Tally.Split.SIZE)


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
    kinds = {
        kind: frozenset(c for c in game.pack if rank_of(c) == rank) for kind, rank in ranks.items()
    }
    trump = frozenset(ranking.suits.get(TRUMP, ()))
    if not kinds["queens"] <= trump:
        del kinds["queens"]
    return {"trump": trump, **kinds} if trump else kinds


def count_cards(game: Game, cards: Cards) -> dict[str, int]:
    return {kind: len(good.intersection(cards)) for kind, good in good_cards(game).items()}


def deals_by_size(game: Game, tallies: Sequence[Tally]) -> Counter[int]:
    deals: Counter[int] = Counter()
    for tally in tallies:
        if tally.split == Tally.Split.SIZE:
            deals[int(tally.key)] += tally.deals
            deals[game.seats] -= tally.deals
        else:
            deals[game.seats] += tally.deals
    return deals


def runs(game: Game, tallies: Sequence[Tally]) -> list[Run]:
    sizes, pack = deals_by_size(game, tallies).items(), len(game.pack)
    hands = [(deals, game.sized(seats).hand_size) for seats, deals in sizes]
    cards = sum(deals * held for deals, held in hands)
    # A hand is drawn without replacement: the hypergeometric mean and variance.
    free_draws = sum(deals * held * (pack - held) / (pack - 1) for deals, held in hands)
    found = []
    for kind, good in good_cards(game).items():
        chance = len(good) / pack
        expected, spread = cards * chance, USUAL * sqrt(free_draws * chance * (1 - chance))
        dealt = sum(getattr(one, kind) for one in tallies if one.split != Tally.Split.SIZE)
        low, high = max(ceil(expected - spread - 0.5), 0), floor(expected + spread + 0.5)
        found.append(Run(kind, dealt, expected, low, high))
    return found
