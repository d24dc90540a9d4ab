"""What may be said at a table: set phrases among strangers, anything among friends."""

import unicodedata

from games.tables.flow.state import Refused, TableState

PHRASES = (
    "Hello!",
    "Good luck",
    "Well played",
    "Thanks",
    "Thanks, partner",
    "Sorry!",
    "Ouch",
    "One moment",
    "Good game",
    "One more?",
    "I have to go",
)
LONGEST_LINE = 300
# Marks that turn the text after them round; joiners, which emoji and some scripts need, stay.
_REVERSING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def line_from(table: TableState, player: int | None, text: str) -> tuple[int, str]:
    """The speaker's seat, and the text as it will be shown."""
    seat = table.seat_of(player)
    if seat is None or table.closed or not table.kind.chat:
        raise Refused("Chat is for people seated together.")
    text = " ".join("".join(map(_printable, text)).split())
    if not text:
        raise Refused("There is nothing to send.", "invalid")
    if len(text) > LONGEST_LINE:
        raise Refused(
            f"A message may have {LONGEST_LINE} characters; that has {len(text)}.", "invalid"
        )
    if not table.kind.free_chat and text not in PHRASES:
        raise Refused("At a public table, choose one of the phrases.")
    return seat, text


def _printable(character: str) -> str:
    return " " if unicodedata.category(character) == "Cc" or character in _REVERSING else character
