"""The service worker, and the page that it keeps for when there is no signal."""

import hashlib
import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

SOURCE = Path(__file__).parent / "worker" / "service-worker.js"
# All that the page needs. It asks for them by addresses of its own, which no other page uses.
STYLES = ("web/tokens.css", "web/base.css", "web/controls.css", "web/notice.css")
SCRIPT, ICON = "notifications/no-signal.js", "web/icon.svg"


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_worker(), content_type="text/javascript")


@require_safe
@cache_control(no_cache=True)
def no_signal(request: HttpRequest) -> HttpResponse:
    """Says nothing of the visitor, since it is kept for whoever next uses the browser."""
    return HttpResponse(_page())


@require_safe
def how_to_install(request: HttpRequest) -> HttpResponse:
    return render(request, "notifications/install.html")


def _kept(file: str) -> str:
    """The folder of static files is named for their contents, so an upgrade changes this."""
    return f"{static(file)}?kept={settings.STATIC_ROOT.name}"


def _page() -> str:
    files = {"styles": map(_kept, STYLES), "script": _kept(SCRIPT), "icon": _kept(ICON)}
    return render_to_string("notifications/no_signal.html", files)


@cache
def _worker() -> str:
    site = {
        "version": hashlib.sha256(_page().encode()).hexdigest()[:16],
        "page": reverse("notifications:no_signal"),
        "files": [_kept(file) for file in (*STYLES, SCRIPT, ICON)],
        "icon": static("web/icon-192.png"),
    }
    return f"const SITE = {json.dumps(site)};\n{SOURCE.read_text(encoding='utf-8')}"
