"""Ratings, for matchmade tables that start with a person in every seat."""

from django.db.models import QuerySet
from openskill.models import PlackettLuce

from games.history.models import MatchResult, PlayerResult, Rating

# Twice the usual `beta`: the cards decide much of any one match.
MODEL = PlackettLuce(beta=25 / 3)
FIRST_POINTS = 1500
POINTS_PER_MU = 30


def points_of(mu: float) -> int:
    return round(FIRST_POINTS + POINTS_PER_MU * (mu - MODEL.mu))


def rate(result: MatchResult) -> None:
    """Rank the game's fixed sides by their final scores. Whoever was dealt in first is rated."""
    parts = {part.seat: part for part in result.player_results.filter(first_hand=0)}
    teams = result.rules.teams
    if len(parts) != result.rules.seats:
        return
    held = _held(result.game, sorted(part.player_id for part in parts.values()))
    sides = [[held[parts[seat].player_id] for seat in team] for team in teams]
    after = MODEL.rate(
        [[MODEL.rating(one.mu, one.sigma) for one in side] for side in sides],
        ranks=[-float(result.scores[team[0]]) for team in teams],
    )
    for team, side, new_side in zip(teams, sides, after, strict=True):
        for seat, rating, new in zip(team, side, new_side, strict=True):
            part, before = parts[seat], rating.points
            # Whoever leaves takes the stand-in's loss, but not its win.
            rating.mu = min(new.mu, rating.mu) if part.deserted else new.mu
            rating.sigma, rating.points = new.sigma, points_of(rating.mu)
            rating.matches += 1
            rating.wins += part.wins
            rating.save()
            PlayerResult.objects.filter(pk=part.pk).update(
                rating=rating.points, rating_change=rating.points - before
            )


def ladder(game: str) -> QuerySet[Rating]:
    """The ratings of accounts in good standing, from the top."""
    listed = Rating.objects.filter(game=game, player__is_guest=False, player__is_active=True)
    return listed.order_by("-points", "id")


def _held(game: str, players: list[int]) -> dict[int, Rating]:
    """These players' ratings, locked against a match that ends in another process."""
    fresh = {"game": game, "mu": MODEL.mu, "sigma": MODEL.sigma, "points": FIRST_POINTS}
    Rating.objects.bulk_create(
        [Rating(player_id=player, **fresh) for player in players], ignore_conflicts=True
    )
    rows = Rating.objects.filter(game=game, player__in=players).order_by("player_id")
    return {rating.player_id: rating for rating in rows.select_for_update()}
