"""Baseline: a stock Channels group echo on Redis pub/sub, with no rules and no database."""

import json
import os
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

settings.configure(
    CHANNEL_LAYERS={
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [os.environ["REDIS_URL"]]},
        }
    }
)
PADDING = "x" * int(os.environ["PADDING"])


class Echo(AsyncWebsocketConsumer):  # type: ignore[misc]
    async def connect(self) -> None:
        self.group = self.scope["path"].strip("/")
        await self.channel_layer.group_add(self.group, self.channel_name)
        await self.accept()
        await self.send(_frame(0))

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.group, self.channel_name)

    async def receive(self, text_data: str) -> None:
        text = _frame(json.loads(text_data)["seq"] + 1)
        await self.channel_layer.group_send(self.group, {"type": "show", "text": text})

    async def show(self, event: dict[str, Any]) -> None:
        await self.send(event["text"])


def _frame(seq: int) -> str:
    return json.dumps({"type": "state", "seq": seq, "view": PADDING})


application = Echo.as_asgi()
