"""The rules that a visitor last asked the queue for, kept with their session."""

from django.http import HttpRequest

from games.engine.game import Game
from games.matchmaking.grouping import ANY


def remember(request: HttpRequest, game: Game, preset: str) -> None:
    if preset != recall(request, game):
        request.session[_key(game)] = preset


def recall(request: HttpRequest, game: Game) -> str:
    preset: str = request.session.get(_key(game), ANY)
    return preset if preset in game.presets else ANY


def _key(game: Game) -> str:
    return f"queue {game.slug}"
