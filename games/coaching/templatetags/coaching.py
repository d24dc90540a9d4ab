from django import template

from games.engine.actions import Action
from games.engine.cards import SUIT_NAMES, is_card

register = template.Library()


@register.filter
def spelled(action: Action) -> str:
    """For `with_cards`: "Call hearts", "Play [JH]"."""
    verb, *words = action.split()
    named = (f"[{word}]" if is_card(word) else SUIT_NAMES.get(word, word) for word in words)
    return " ".join([verb.capitalize(), *named])
