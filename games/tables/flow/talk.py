"""What may be said at a table: set phrases among strangers, anything among friends."""

import unicodedata
from datetime import UTC, datetime

from games.tables.flow import people
from games.tables.flow.state import TableState
from games.web.refused import Refused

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
_ALWAYS = datetime.min.replace(tzinfo=UTC)
# Marks that turn the text after them round; joiners, which emoji and some scripts need, stay.
_REVERSING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def line_from(table: TableState, player: int | None, text: str) -> tuple[int | None, str]:
    """The speaker's seat, if they have one, and the text as it will be shown."""
    if not takes_part(table, player) or table.closed or not table.kind.chat:
        raise Refused("Chat is for people seated together.")
    text = one_line(text)
    if not text:
        raise Refused("There is nothing to send.", "invalid")
    if len(text) > LONGEST_LINE:
        raise Refused(
            f"A message may have {LONGEST_LINE} characters; that has {len(text)}.", "invalid"
        )
    if not table.kind.free_chat and text not in PHRASES:
        raise Refused("At a public table, choose one of the phrases.")
    return table.seat_of(player), text


def takes_part(table: TableState, player: int | None) -> bool:
    """Whether the player may write, and report what others write."""
    return table.seat_of(player) is not None or (table.kind.free_chat and hears(table, player))


def hears(table: TableState, player: int | None, said_at: datetime | None = None) -> bool:
    """What was said then or, by default, what is said from now on."""
    since = _hears_since(table, player)
    opened = table.arranged.chat_since or _ALWAYS
    return since is not None and (said_at is None or said_at >= max(since, opened))


def _hears_since(table: TableState, player: int | None) -> datetime | None:
    if table.seat_of(player) is not None or not table.kind.free_chat:
        return _ALWAYS
    if player is None or table.removal_of(player):
        return None
    person, arranged = people.now(table.everyone, player), table.arranged
    with_all = arranged.watchers_write and (arranged.watchers_since or _ALWAYS)
    return min((at for at in (person and person.let_in_at, with_all) if at), default=None)


def one_line(text: str) -> str:
    return " ".join("".join(map(_printable, text)).split())


def _printable(character: str) -> str:
    return " " if unicodedata.category(character) == "Cc" or character in _REVERSING else character
