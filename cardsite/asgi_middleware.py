"""ASGI middleware: what is checked before a connection reaches a page or a socket."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.apps import apps
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from servestatic import ServeStaticASGI

from cardsite.health import PROBES

Scope = dict[str, Any]
App = Callable[[Scope, Any, Any], Awaitable[None]]

PATH_SEND = "http.response.pathsend"


async def refuse(scope: Scope, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


def same_origin_only(app: App) -> App:
    """Refuse a socket opened by another site's page, which would carry our player's cookie.

    Channels' own validator admits every origin when ALLOWED_HOSTS is "*".
    """

    async def middleware(scope: Scope, receive: Any, send: Any) -> None:
        allowed = _is_ours(_header(scope, b"origin"), _header(scope, b"host"))
        await (app if allowed else refuse)(scope, receive, send)

    return middleware


def with_static_files(app: App) -> App:
    """Ahead of Django, through which a page's hundred files would cost far more than the page."""
    served = ServeStaticASGI(
        app,
        autorefresh=settings.DEBUG,
        # Modules import each other by plain names, so a browser must ask whether each has changed.
        max_age=0,
        allow_all_origins=False,
        add_headers_function=lambda to, *_: to.add_header("X-Content-Type-Options", "nosniff"),
    )
    sources = [Path(one.path, "static") for one in apps.get_app_configs()]
    for folder in reversed(sources) if settings.DEBUG else [settings.STATIC_ROOT]:
        served.add_files(folder, settings.STATIC_URL)

    async def middleware(scope: Scope, receive: Any, send: Any) -> None:
        async def send_whole(message: dict[str, Any]) -> None:
            if message["type"] == PATH_SEND:
                body = await asyncio.to_thread(Path(message["path"]).read_bytes)
                message = {"type": "http.response.body", "body": body}
            await send(message)

        # Offered no such extension, ServeStatic starts a new thread for each file.
        await served(scope | {"extensions": {PATH_SEND: {}}}, receive, send_whole)

    return middleware


def limit_concurrency(app: App) -> App:
    """A crowd waits here. Django would give each request a thread, to fight for a connection."""
    places = asyncio.Semaphore(settings.PAGES_AT_ONCE)

    async def middleware(scope: Scope, receive: Any, send: Any) -> None:
        async with nullcontext() if scope["path"].startswith(PROBES) else places:
            await app(scope, receive, send)

    return middleware


def finish_forms(app: App) -> App:
    """A form that has arrived is seen through, even if a second tap has hung up on it.

    Django would cancel it halfway, with its table opened but its guest's session not saved.
    """

    async def middleware(scope: Scope, receive: Any, send: Any) -> None:
        arrived = False

        async def until_arrived() -> Any:
            nonlocal arrived
            if arrived:
                await asyncio.Future()
            message = await receive()
            arrived = not message.get("more_body")
            return message

        await app(scope, until_arrived if scope["method"] == "POST" else receive, send)

    return middleware


def behind_proxies(app: App) -> App:
    """Believe X-Forwarded-For and X-Forwarded-Proto, but only from TRUSTED_PROXIES."""
    proxies = [ip_network(proxy, strict=False) for proxy in settings.TRUSTED_PROXIES]

    def trusted(address: str) -> bool:
        try:
            return any(ip_address(address) in proxy for proxy in proxies)
        except ValueError:
            return False

    async def middleware(scope: Scope, receive: Any, send: Any) -> None:
        if scope.get("client") and trusted(scope["client"][0]):
            hops = [hop.strip() for hop in _header(scope, b"x-forwarded-for").split(",")]
            # Anything left of the nearest stranger is whatever that stranger chose to claim.
            client = next((hop for hop in reversed(hops) if not trusted(hop)), hops[0])
            scope = scope | {"client": [client or scope["client"][0], 0]}
            if _header(scope, b"x-forwarded-proto") == "https":
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await app(scope, receive, send)

    return middleware if proxies else app


def _is_ours(origin: str, host: str) -> bool:
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    # Browsers always send an origin; a program that sends none carries nobody's cookie but its own.
    if not origin or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    try:
        return urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False


def _header(scope: Scope, name: bytes) -> str:
    return b",".join(value for key, value in scope["headers"] if key == name).decode("latin-1")
