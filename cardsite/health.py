"""/healthz, /readyz and /metrics, for whatever watches over the site."""

from collections.abc import Iterator

import redis
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.db import Error
from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponsePermanentRedirect,
    JsonResponse,
)
from django.middleware.common import CommonMiddleware
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import CounterMetricFamily, Metric
from prometheus_client.registry import Collector

from games.accounts.zones import shows_no_times
from games.bots import runner
from games.tables.live.health import Health
from games.tables.models import Table

PROBES = ("/healthz", "/readyz", "/metrics")


class CommonButForProbes(CommonMiddleware):
    """A monitor asks each process at its own address, which is not in ALLOWED_HOSTS."""

    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        return None if request.path in PROBES else super().process_request(request)


@shows_no_times
@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    parts = {"database": _database(request), "redis": _redis()}
    well = "down" not in parts.values()
    return JsonResponse({"ok": well, **parts}, status=200 if well else 503)


@shows_no_times
@require_safe
@never_cache
def readyz(request: HttpRequest) -> HttpResponse:
    """Whether this process can serve, as it can without Redis, or with one table held up."""
    health = health_of(request)
    ready = not (health and health.stalled) and _database_answers()
    return JsonResponse({"ok": ready}, status=200 if ready else 503)


def health_of(request: HttpRequest) -> Health | None:
    registry = request.scope.get("tables") if isinstance(request, ASGIRequest) else None
    return registry.services.health if registry else None


@shows_no_times
@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    offered = request.headers.get("Authorization", "")
    if not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(
            "Send the metrics token as a bearer token.\n",
            content_type="text/plain",
            status=401,
            headers={"WWW-Authenticate": "Bearer"},
        )
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


class BotCounts(Collector):
    def collect(self) -> Iterator[Metric]:
        searches = CounterMetricFamily("cardsite_searches", "Expert searches.", labels=["game"])
        for game, count in dict(runner.searches).items():
            searches.add_metric([game], count)
        fallbacks = CounterMetricFamily(
            "cardsite_bot_fallbacks", "Moves that club made for expert.", labels=["game", "reason"]
        )
        for labels, count in dict(runner.fallbacks).items():
            fallbacks.add_metric(labels, count)
        yield from (searches, fallbacks)


REGISTRY.register(BotCounts())


def _database(request: HttpRequest) -> str:
    # A database that answers reads may still be refusing every move.
    health = health_of(request)
    return "ok" if not (health and health.waiting_for_database) and _database_answers() else "down"


def _database_answers() -> bool:
    try:
        Table.objects.exists()
    except Error:
        return False
    return True


def _redis() -> str:
    if not settings.REDIS_URL:
        return "unused"
    try:
        with redis.from_url(settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1) as link:
            link.ping()
    except redis.RedisError:
        return "down"
    return "ok"
