from django.http import Http404

from games.catalog import GAMES, Part, games_with
from games.engine.game import Game


def game_or_404(slug: str, having: Part | None = None) -> Game:
    if slug not in (games_with(having) if having else GAMES):
        raise Http404("There is no such game.")
    return GAMES[slug]
