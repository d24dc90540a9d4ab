"""Each seat against the others who held its cards. Pure."""

from collections.abc import Mapping, Sequence
from math import prod
from statistics import fmean
from typing import Any, Self

import msgspec

from games.engine.game import Game, Match
from games.engine.result import Result

# One a seat.
Gains = tuple[float, ...]


class Outcome(msgspec.Struct, frozen=True):
    """How a deal came out at one table."""

    headline: str
    # The result's first line, with `{2}` for the name of seat 2.
    story: str
    changes: tuple[int, ...]
    # What doublers multiplied those by. They come of other deals, so it is taken out again.
    doubled: int

    @classmethod
    def of(cls, result: Result) -> Self:
        doubled = prod(one.times for one in result.factors if one.name == "doubler")
        return cls(result.headline, result.lines[0], result.changes, doubled)

    def gains(self, game: Game) -> Gains:
        return tuple(gain / self.doubled for gain in gains(game, self.changes))


def stored(match: Match) -> list[Any]:
    """The outcomes of its finished hands, as JSON."""
    return [msgspec.to_builtins(Outcome.of(hand.result)) for hand in match.hands if hand.result]


def read(hands: list[Any] | None) -> list[Outcome]:
    return msgspec.convert(hands or [], list[Outcome])


def gains(game: Game, scores: Sequence[float]) -> Gains:
    """Where two teams play, the other's points count against."""
    if len(game.teams) != 2:
        return tuple(scores)
    return tuple(score - scores[seat - 1] for seat, score in enumerate(scores))


def needs_par(played: Mapping[int, Sequence[Outcome]]) -> bool:
    """Whether some deal was finished at one table alone."""
    *_, second, most = sorted([0, 0, *map(len, played.values())])
    return most > second


def of_deal(
    game: Game, played: Mapping[int, Sequence[Outcome]], par: Sequence[Outcome], deal: int
) -> dict[int, Gains]:
    """For each table that finished the deal of that index."""
    made = {table: one[deal].gains(game) for table, one in played.items() if deal < len(one)}
    return _against_the_rest(made, par[deal].gains(game) if len(made) == 1 else ())


def of_round(
    game: Game,
    played: Mapping[int, Sequence[Outcome]],
    par: Sequence[Outcome],
    scores: Mapping[int, Sequence[int]],
) -> dict[int, list[float]]:
    """By table. Whatever its score has been corrected by is compared as one more deal."""
    deals = [of_deal(game, played, par, deal) for deal in range(max(map(len, played.values())))]
    deals.append(of_corrections(game, played, scores))
    return {
        table: [
            round(sum(deal[table][seat] for deal in deals if table in deal), 2) or 0
            for seat in range(game.seats)
        ]
        for table in played
    }


def of_corrections(
    game: Game, played: Mapping[int, Sequence[Outcome]], scores: Mapping[int, Sequence[int]]
) -> dict[int, Gains]:
    corrections = {table: _correction(game, played[table], scores[table]) for table in played}
    return _against_the_rest(corrections, (0,) * game.seats)


def _correction(game: Game, hands: Sequence[Outcome], scores: Sequence[int]) -> Gains:
    made = (sum(one.changes[seat] for one in hands) for seat in range(game.seats))
    return gains(game, [score - own for score, own in zip(scores, made, strict=True)])


def _against_the_rest(made: Mapping[int, Gains], par: Gains) -> dict[int, Gains]:
    """Each table's gains less the others' average or, with no others, less par."""

    def usual(table: int) -> Gains:
        others = [one for other, one in made.items() if other != table]
        return tuple(map(fmean, zip(*others, strict=True))) or par

    return {
        table: tuple(own - mean for own, mean in zip(one, usual(table), strict=True))
        for table, one in made.items()
    }
