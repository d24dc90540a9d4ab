"""Reading a rules chooser that had no script to keep its controls in step.

Its controls all hold what they were drawn with, even after another preset is picked, and a switch
that was turned off sends nothing. So the form also sends `shown`, the rules it was drawn with.
"""

from django.http import QueryDict

from games.engine.game import Game
from games.engine.options import LENGTH_AND_SIZE, Value

SHOWN = "shown"


def as_field(value: Value) -> str:
    return "" if value is None else str(value).lower()


def as_meant(game: Game, sent: QueryDict) -> QueryDict:
    """The fields that a script would have sent: a newly picked preset, and whatever was touched."""
    meant = sent.copy()
    shown = QueryDict(meant.pop(SHOWN)[-1])
    before = game.presets.get(shown.get("preset", ""))
    picked_another = sent.get("preset", "") != shown.get("preset", "")
    for name, rule in game.options.rules().items():
        was = shown.get(name, as_field(rule.default))
        unsent = ["false"] if rule.default is False else []
        touched = [value for value in sent.getlist(name) or unsent if value != was]
        usual = as_field(getattr(before.options, name) if before else rule.default)
        if touched:
            meant[name] = touched[-1]
        elif picked_another and (name not in LENGTH_AND_SIZE or was == usual):
            meant.pop(name, None)
        else:
            meant[name] = was
    return meant
