import os

import django
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
django.setup()

# These import models, so Django must be set up first.
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.db.backends.signals import connection_created  # noqa: E402
from django.urls import re_path  # noqa: E402
from twisted.internet import reactor  # noqa: E402

from cardsite import (  # noqa: E402
    checks,
    outages,
    startup,
)
from cardsite.asgi_middleware import (  # noqa: E402
    behind_proxies,
    finish_forms,
    limit_concurrency,
    refuse,
    same_origin_only,
    with_static_files,
)
from games.gathering import turns  # noqa: E402
from games.home import announcements  # noqa: E402
from games.matchmaking import routing as queues  # noqa: E402
from games.notifications import sending  # noqa: E402
from games.tables.live import routing as tables  # noqa: E402
from games.tables.live.application import WithLiveTables  # noqa: E402

checks.stop_at_a_fault()
startup.collect_static()
pages = with_static_files(limit_concurrency(finish_forms(get_asgi_application())))
sockets = URLRouter(
    [*tables.websocket_urlpatterns, *queues.websocket_urlpatterns, re_path("", refuse)]  # type: ignore[arg-type]
)
application = WithLiveTables(
    behind_proxies(ProtocolTypeRouter({"http": pages, "websocket": same_origin_only(sockets)})),
    also=announcements.tell_tables_forever,
)

connection_created.connect(outages.wait_briefly)
# Daphne has no ASGI lifespan, and bots must move after a restart even if nobody reconnects.
reactor.callLater(0, application.start)  # type: ignore[arg-type]
reactor.callLater(0, sending.resume)  # type: ignore[arg-type]
reactor.callLater(0, turns.watcher.start)  # type: ignore[arg-type]
