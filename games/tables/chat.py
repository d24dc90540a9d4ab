"""Table talk: set phrases among strangers, anything among friends."""

import unicodedata
from typing import Any

from django.db import transaction
from django.db.models import F

from games.accounts import limits
from games.tables.models import ChatLine, ChatReport, Kind, Table
from games.tables.state import Refused, TableState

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
LINES_REMEMBERED = 30
# Marks that turn the text after them round; joiners, which emoji and some scripts need, stay.
_REVERSING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def say(table: TableState, player: int | None, text: str) -> None:
    seat = table.seat_of(player)
    if player is None or seat is None or table.closed or not table.shared:
        raise Refused("Chat is for people seated together.")
    text = " ".join("".join(map(_printable, text)).split())
    if not text:
        raise Refused("There is nothing to send.", "invalid")
    if len(text) > LONGEST_LINE:
        raise Refused(
            f"A message may have {LONGEST_LINE} characters; that has {len(text)}.", "invalid"
        )
    if table.kind == Kind.PUBLIC and text not in PHRASES:
        raise Refused("At a public table, choose one of the phrases.")
    try:
        limits.check(limits.CHAT, str(player))
    except limits.TooMany as error:
        raise Refused(str(error), "slow_down") from None
    with transaction.atomic():
        row = Table.objects.filter(pk=table.id)
        row.update(said=F("said") + 1)
        number = row.values_list("said", flat=True).get()
        ChatLine.objects.create(
            table_id=table.id, number=number, player_id=player, seat=seat, text=text
        )


def report(table: TableState, player: int | None, number: int) -> None:
    if player is None or table.seat_of(player) is None:
        raise Refused("Only the players at the table can report a message.")
    line = ChatLine.objects.filter(table_id=table.id, number=number).exclude(player=player).first()
    if line is None:
        raise Refused("That is not another player's message at this table.")
    ChatReport.objects.get_or_create(line=line, reporter_id=player)


def lines_after(table_id: int, number: int) -> list[dict[str, Any]]:
    """The latest lines past that number, oldest first, as `chat` messages."""
    lines = ChatLine.objects.filter(table_id=table_id, number__gt=number).select_related("player")
    return [
        {
            "type": "chat",
            "id": line.number,
            "seat": line.seat,
            "name": str(line.player),
            "text": line.text,
            "old": False,
        }
        for line in list(lines.order_by("-number")[:LINES_REMEMBERED])[::-1]
    ]


def _printable(character: str) -> str:
    return " " if unicodedata.category(character) == "Cc" or character in _REVERSING else character
