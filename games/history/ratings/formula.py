"""How one match moves the ratings of those who played it."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from games.engine.game import Game

# Each side is set against each other side, so more chips earn more whoever ties with whom.
# Twice the usual `beta`: the cards decide much of any one match.
MODEL = BradleyTerryFull(beta=25 / 3)
FIRST_POINTS = 1500
POINTS_PER_MU = 30


class RatingState(NamedTuple):
    """By default, a newcomer's."""

    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    matches: int = 0
    wins: int = 0

    @property
    def points(self) -> int:
        return round(FIRST_POINTS + POINTS_PER_MU * (self.mu - MODEL.mu))


class RatedSeat(NamedTuple):
    before: RatingState
    score: int
    wins: int = 0
    deserted: int = 0


def after_match(game: Game, seats: Sequence[RatedSeat]) -> list[RatingState]:
    """Each seat's rating, with the game's sides ranked by their final scores."""
    sides = [[seats[seat].before for seat in team] for team in game.teams]
    rated = MODEL.rate(
        [[MODEL.rating(one.mu, one.sigma) for one in side] for side in sides],
        ranks=[-float(seats[team[0]].score) for team in game.teams],
    )
    # The model takes every pair of sides for a match of its own, but the same hands decided all.
    share, after = 1 / (len(sides) - 1), {}
    for team, side in zip(game.teams, rated, strict=True):
        for seat, new in zip(team, side, strict=True):
            old, _, wins, deserted = seats[seat]
            rise = share * (new.mu - old.mu)
            after[seat] = RatingState(
                # Whoever leaves takes the stand-in's loss, but not its win.
                mu=old.mu + (min(rise, 0) if deserted else rise),
                sigma=old.sigma + share * (new.sigma - old.sigma),
                matches=old.matches + 1,
                wins=old.wins + wins,
            )
    return [after[seat] for seat in range(len(seats))]
