"""Tells other processes, through Redis, that a table has news. Never what the news is.

It is best effort: whatever is lost here, the next sweep finds in the database.
"""

import asyncio
import logging
import uuid
from collections.abc import Callable
from typing import Any

from channels.layers import get_channel_layer

RETRY_AFTER = 0.5
EVERYONE = "everyone"

logger = logging.getLogger(__name__)


class Relay:
    def __init__(self, heard: Callable[[int | None, int | None], None]) -> None:
        self._heard = heard
        self._layer: Any = get_channel_layer()
        self._me = uuid.uuid4().hex[:12]
        # Not yet done: groups to join (true) or leave, and the latest news of each kind.
        self._following: dict[str, bool] = {EVERYONE: True}
        self._outbox: dict[tuple[int | None, bool], int | None] = {}
        self._work = asyncio.Event()

    def follow(self, table_id: int) -> None:
        if self._layer:
            self._following[_group(table_id)] = True
            self._work.set()

    def unfollow(self, table_id: int) -> None:
        if self._layer:
            self._following[_group(table_id)] = False
            self._work.set()

    def tell(self, table_id: int | None, seq: int | None = None) -> None:
        if self._layer:
            self._outbox[table_id, seq is None] = seq
            self._work.set()

    async def run(self) -> None:
        if not self._layer:
            return
        channel, down = None, False
        async with asyncio.TaskGroup() as tasks:
            while True:
                try:
                    if channel is None:
                        channel = await self._layer.new_channel()
                        tasks.create_task(self._listen(channel))
                    await self._flush(channel)
                except Exception as error:
                    if not down:
                        logger.warning("Redis is unreachable (%s).", type(error).__name__)
                    down = True
                    self._outbox.clear()
                    await asyncio.sleep(RETRY_AFTER)
                else:
                    down = False
                    await self._work.wait()

    async def _flush(self, channel: str) -> None:
        self._work.clear()
        for group, wanted in list(self._following.items()):
            await (self._layer.group_add if wanted else self._layer.group_discard)(group, channel)
            if self._following[group] == wanted:
                del self._following[group]
        outbox, self._outbox = self._outbox, {}
        for (table_id, _), seq in outbox.items():
            news = {"type": "news", "table": table_id, "seq": seq, "from": self._me}
            await self._layer.group_send(_group(table_id), news)

    async def _listen(self, channel: str) -> None:
        while True:
            news = await self._layer.receive(channel)
            if news["from"] != self._me:
                self._heard(news["table"], news["seq"])


def _group(table_id: int | None) -> str:
    return EVERYONE if table_id is None else f"table.{table_id}"
