"""The bots of one game."""

from games.engine.actions import Action
from games.engine.view import View

LEVELS = ("beginner", "club", "expert")
DEFAULT_LEVEL = "expert"


class Bots:
    def choose(self, level: str, view: View, seed: int) -> Action:
        return view.legal[seed % len(view.legal)]
