"""Storing, reading and reporting lines of chat."""

from typing import Any

from django.db import transaction
from django.db.models import F

from games.accounts import limits
from games.tables import frames
from games.tables.flow import names, talk
from games.tables.flow.state import TableState
from games.tables.models import ChatLine, ChatReport, Table
from games.web.refused import Refused

LINES_REMEMBERED = 30


def say(table: TableState, player: int | None, text: str) -> None:
    seat, text = talk.line_from(table, player, text)
    assert player is not None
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
    if player is None or not talk.takes_part(table, player):
        raise Refused("Only the players at the table can report a message.")
    line = ChatLine.objects.filter(table_id=table.id, number=number).exclude(player=player).first()
    if line is None:
        raise Refused("That is not another player's message at this table.")
    ChatReport.objects.get_or_create(line=line, reporter_id=player)


def lines_after(table: TableState, number: int) -> list[dict[str, Any]]:
    """The latest lines past that number, oldest first, as `chat` messages."""
    lines = ChatLine.objects.filter(table_id=table.id, number__gt=number).select_related("player")
    seated = names.at_table(table)
    return [
        {
            "type": "chat",
            "id": line.number,
            "seat": line.seat,
            "person": frames.person(line.player_id),
            "name": seated.get(line.player_id, str(line.player)),
            "text": line.text,
            "old": False,
        }
        for line in list(lines.order_by("-number")[:LINES_REMEMBERED])[::-1]
    ]
