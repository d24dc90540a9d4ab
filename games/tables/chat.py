"""Storing, reading and reporting lines of chat."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import F

from games.accounts import limits
from games.tables import frames, mutes
from games.tables.flow import names, talk
from games.tables.flow.state import TableState
from games.tables.models import ChatLine, ChatReport, Table
from games.web.refused import Refused

LINES_REMEMBERED = 30


class Line(NamedTuple):
    number: int
    at: datetime
    muted_by: set[int]
    frame: frames.Frame

    def told_to(self, table: TableState, player: int | None, *, old: bool) -> str | None:
        """The `chat` message, if the player may hear it."""
        if not talk.hears(table, player, self.at):
            return None
        return frames.encode(self.frame | {"old": old, "muted": player in self.muted_by})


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


def lines_after(table: TableState, number: int) -> list[Line]:
    """The latest lines past that number, oldest first."""
    rows = ChatLine.objects.filter(table_id=table.id, number__gt=number).select_related("player")
    lines = list(rows.order_by("-number")[:LINES_REMEMBERED])[::-1]
    speakers = {line.player_id: names.speaking_as(table, line.player_id) for line in lines}
    labels, muters = names.at_table(table), mutes.muters(table.everyone, speakers)
    return [
        Line(
            line.number,
            line.at,
            muters[line.player_id],
            {
                "type": "chat",
                "id": line.number,
                "seat": line.seat,
                "person": frames.person(speakers[line.player_id]),
                "name": labels.get(line.player_id, str(line.player)),
                "text": line.text,
            },
        )
        for line in lines
    ]
