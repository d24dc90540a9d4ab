"""How a player's cards have run, against what a fair shuffle gives."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, floor, sqrt

from games.engine.cards import BENNY, TRUMP, Card, Cards, rank_of
from games.engine.game import Game, Match
from games.history.models import Tally

# Nineteen fair runs in twenty fall within this many standard deviations.
USUAL = 1.96
# The tallies that luck is read from.
SPLITS = (Tally.Split.ALL, Tally.Split.SIZE, Tally.Split.PACK)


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
    match = Match.new(game, game.deal_options)
    ranking = match.deal(match.deal_out(game.pack)).hand.ranking
    ranks = {"queens": "Q", "jacks": "J", "aces": "A"}
    kinds = {
        kind: frozenset(c for c in game.pack if rank_of(c) == rank) for kind, rank in ranks.items()
    }
    trump = frozenset(ranking.suits.get(TRUMP, ())) - {BENNY}
    if not kinds["queens"] <= trump:
        del kinds["queens"]
    return {"trump": trump, **kinds} if trump else kinds


def count_cards(game: Game, cards: Cards) -> dict[str, int]:
    return {kind: len(good.intersection(cards)) for kind, good in good_cards(game).items()}


def pack_splits(game: Game) -> list[tuple[str, str]]:
    """Every pack has as many good cards, so a larger one deals fewer of them."""
    usual = len(game.pack) == len(game.sized(game.seats).pack)
    return [] if usual else [(Tally.Split.PACK, f"{game.seats} {len(game.pack)}")]


def deals_by_size(game: Game, tallies: Sequence[Tally]) -> Counter[tuple[int, int]]:
    """By the number of seats, and of cards in the pack."""
    deals: Counter[tuple[int, int]] = Counter()
    usual = len(game.pack)
    for tally in tallies:
        if tally.split == Tally.Split.PACK:
            seats, pack = map(int, tally.key.split())
            deals[seats, pack] += tally.deals
            deals[seats, usual] -= tally.deals
        elif tally.split == Tally.Split.SIZE:
            deals[int(tally.key), usual] += tally.deals
            deals[game.seats, usual] -= tally.deals
        else:
            deals[game.seats, usual] += tally.deals
    return deals


def runs(game: Game, tallies: Sequence[Tally]) -> list[Run]:
    found = []
    for kind, good in good_cards(game).items():
        expected = variance = 0.0
        for (seats, pack), deals in deals_by_size(game, tallies).items():
            held, chance = game.sized(seats).hand_size, len(good) / pack
            # A hand is drawn without replacement: the hypergeometric mean and variance.
            expected += deals * held * chance
            variance += deals * held * chance * (1 - chance) * (pack - held) / (pack - 1)
        spread = USUAL * sqrt(variance)
        dealt = sum(getattr(one, kind) for one in tallies if one.split not in SPLITS[1:])
        low, high = max(ceil(expected - spread - 0.5), 0), floor(expected + spread + 0.5)
        found.append(Run(kind, dealt, expected, low, high))
    return found
