"""What the table's templates hand to its scripts."""

from django import template
from django.utils.html import json_script

from games.accounts.preferences import PreferencesForm, preferences_of
from games.engine.game import Game

register = template.Library()


@register.simple_tag(takes_context=True)
def felt_setup(context: template.Context, game: Game) -> str:
    terms = {name: getattr(game, name) for name in ("slug", "match_word", "score_word")}
    return json_script({"terms": terms, "preferences": preferences_of(context.get("user"))})


@register.simple_tag(takes_context=True)
def preferences_form(context: template.Context) -> PreferencesForm:
    return PreferencesForm(initial=preferences_of(context.get("user")))
