"""What a visitor is told, at once, when the database cannot be read or written."""

import sys
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults

from cardsite.health import PROBES, health_of
from games.tables.live import faults
from games.tables.live.health import OUTAGES
from games.web.refusals import wants_json

MESSAGE = (
    "The site cannot use its database just now. Nothing is lost: every move already played is "
    "saved. Try again in a moment."
)
# Commands wait as long as the settings say. A visitor would rather be told.
SQLITE_PATIENCE_MS = 3000


class AnswerAtOnce(MiddlewareMixin):
    """While the sweep cannot read the database, no page waits to find that out for itself."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        health = health_of(request)
        down = health and health.stalled and request.path not in PROBES
        return _unavailable(request) if down else None


def server_error(request: HttpRequest) -> HttpResponse:
    return _if_outage(request, sys.exception()) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that cannot be saved for one that was deleted."""
    return _if_outage(request, exception) or defaults.bad_request(request, exception)


def wait_briefly(connection: BaseDatabaseWrapper, **_: Any) -> None:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA busy_timeout = {SQLITE_PATIENCE_MS}")


def _if_outage(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    while error and not isinstance(error, OUTAGES):
        error = error.__context__
    if error is None:
        return None
    faults.report("Serving a page", error)
    return _unavailable(request)


def _unavailable(request: HttpRequest) -> HttpResponse:
    # Settings keep such requests out of the log, where each would leave a traceback.
    request.met_outage = True  # type: ignore[attr-defined]
    headers = {"Retry-After": "3", "Cache-Control": "no-store"}
    if wants_json(request):
        return JsonResponse({"message": MESSAGE}, status=503, headers=headers)
    page = render_to_string("503.html", {"message": MESSAGE, "posted": request.method == "POST"})
    return HttpResponse(page, status=503, headers=headers)
