from django.http import Http404

from games.catalog import GAMES
from games.engine.game import Game


def game_or_404(slug: str) -> Game:
    if slug not in GAMES:
        raise Http404("There is no such game.")
    return GAMES[slug]
