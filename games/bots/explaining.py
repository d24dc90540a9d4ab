"""Why a mistake was worse than the best action, in words."""

from games.engine.actions import Action, cards_of
from games.engine.cards import SUIT_NAMES, card_names
from games.engine.view import View

DOING = {
    "alone": "going alone",
    "bury": "burying",
    "call": "calling",
    "crack": "cracking",
    "defend": "defending",
    "discard": "discarding",
    "order": "ordering up",
    "pass": "passing",
    "pick": "picking",
    "play": "playing",
    "recrack": "recracking",
    "swap": "swapping",
}


def doing(view: View, action: Action) -> str:
    """`leading the ace of spades`, `calling hearts alone`."""
    cards = cards_of(action)
    match action.split():
        case ["play", _] if not view.trick:
            return f"leading {card_names(cards)}"
        case ["call", _, "under", _]:
            return f"calling {card_names(cards[:1])} with {card_names(cards[1:])} under"
        case [verb, "blitz", pair]:
            return f"{DOING[verb]} with a blitz of the {pair} queens"
        case [verb, *_] if cards:
            return f"{DOING[verb]} {card_names(cards)}"
    verb, *words = action.split()
    return " ".join([DOING[verb], *(SUIT_NAMES.get(word, word) for word in words)])
