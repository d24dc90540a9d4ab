"""Actions are short phrases, as said at the table: `pass`, `call H alone`, `bury 7C 8C`."""

from collections.abc import Iterable

from msgspec import Struct

from games.engine.cards import SUITS, Cards, is_card, spell_card

Action = str


class Turn(Struct, frozen=True):
    seat: int
    action: Action


def spell_action(text: str) -> Action:
    """The one spelling of an action, whatever its letter case, spacing and order of cards."""
    words = [_spell_word(word) for word in text.split()]
    if len(words) > 2 and all(is_card(word) for word in words[1:]):
        return action_with(words[0], words[1:])
    return " ".join(words)


def action_with(verb: str, cards: Iterable[str]) -> Action:
    return " ".join([verb, *sorted(cards)])


def verb_of(action: Action) -> str:
    return action.partition(" ")[0]


def cards_of(action: Action) -> Cards:
    return tuple(word for word in action.split() if is_card(word))


def _spell_word(word: str) -> str:
    card = spell_card(word)
    return card if is_card(card) or (len(card) == 1 and card in SUITS) else word.lower()
