from django.urls import path

from games.tables.live.consumer import TableConsumer

websocket_urlpatterns = [path("ws/t/<slug:code>/", TableConsumer.as_asgi())]
