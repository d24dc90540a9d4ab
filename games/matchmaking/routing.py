from typing import Any

from django.urls import path

from games.matchmaking.consumer import QueueConsumer

websocket_urlpatterns: list[Any] = [path("ws/queue/<slug:game>/", QueueConsumer.as_asgi())]
