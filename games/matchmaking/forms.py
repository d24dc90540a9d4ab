from collections.abc import Mapping
from typing import Any

from django import forms

from games.engine.game import Game
from games.matchmaking.grouping import ANY
from games.tables.flow.deadlines import PACES
from games.tables.forms import one_of, switch


class AvoidForm(forms.Form):
    person = forms.CharField(max_length=32)
    table = forms.CharField(max_length=32, required=False)
    yes = one_of("yes", ["true", "false"], "true")


class QueueForm(forms.Form):
    pace = one_of("pace", PACES, "normal")
    wait = switch("wait")
    new = switch("new")
    table = forms.IntegerField(required=False, min_value=1, max_value=2**62)

    def __init__(self, game: Game, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields["preset"] = one_of("preset", [*game.presets, ANY], next(iter(game.presets)))
