"""Rating a match as it ends, and the leaderboard."""

from typing import Any

from django.db.models import QuerySet

from games.catalog import GAMES
from games.history.models import MatchResult, PlayerResult, Rating
from games.history.ratings.formula import RatedSeat, RatingState, after_match


def rate(result: MatchResult) -> None:
    """Those who began it are rated, at the game's usual size only."""
    game, people = GAMES[result.game], result.player_results.filter(first_hand=0).order_by("seat")
    if not len(people) == len(result.scores) == game.seats:
        return
    before = _locked(result.game, sorted(one.player_id for one in people))
    seats = [
        RatedSeat(before[one.player_id], result.scores[one.seat], one.wins, one.deserted)
        for one in people
    ]
    for one, seat, new in zip(people, seats, after_match(game, seats), strict=True):
        Rating.objects.filter(player=one.player_id, game=result.game).update(**fields_of(new))
        PlayerResult.objects.filter(pk=one.pk).update(
            mu=new.mu,
            sigma=new.sigma,
            rating=new.points,
            rating_change=new.points - seat.before.points,
        )


def ladder(game: str) -> QuerySet[Rating]:
    """The ratings of accounts in good standing, from the top."""
    listed = Rating.objects.filter(game=game, player__is_guest=False, player__is_active=True)
    return listed.order_by("-points", "id")


def fields_of(state: RatingState) -> dict[str, Any]:
    return state._asdict() | {"points": state.points}


def _locked(game: str, players: list[int]) -> dict[int, RatingState]:
    """These players' ratings, locked against a match that ends in another process."""
    fresh = [Rating(player_id=player, game=game, **fields_of(RatingState())) for player in players]
    Rating.objects.bulk_create(fresh, ignore_conflicts=True)
    rows = Rating.objects.filter(game=game, player__in=players).order_by("player_id")
    held = rows.select_for_update().values_list("player_id", *RatingState._fields)
    return {player: RatingState(*state) for player, *state in held}
