from collections.abc import Mapping
from typing import Any

from django import forms

from games.engine.game import Game
from games.matchmaking.grouping import ANY
from games.tables.flow.deadlines import PACES
from games.tables.forms import one_of, switch


class QueueForm(forms.Form):
    pace = one_of("pace", PACES, "normal")
    wait = switch("wait")

    def __init__(self, game: Game, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields["preset"] = one_of("preset", [*game.presets, ANY], next(iter(game.presets)))
