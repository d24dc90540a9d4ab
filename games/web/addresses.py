"""The site's address for other people, when the host's own browser calls it 127.0.0.1."""

import socket
import time
from functools import lru_cache
from ipaddress import IPv4Address
from typing import Any
from urllib.parse import urlsplit

import psutil
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.request import split_domain_port, validate_host
from django.utils.deprecation import MiddlewareMixin

LOOPBACK = ("127.0.0.1", "::1", "::ffff:127.0.0.1")
THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")
# Adapters that lead to containers, virtual machines and VPNs, not to the family's phones.
VIRTUAL = (
    *("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun", "vboxnet", "veth"),
    *("virbr", "virtualbox", "vmnet", "vmware", "wg", "zt"),
)
# A laptop moves from one Wi-Fi to the next without a restart.
SECONDS_REMEMBERED = 10


def on_the_network() -> list[str]:
    """This computer's addresses, the likeliest to be the Wi-Fi's first."""
    down = {name for name, adapter in psutil.net_if_stats().items() if not adapter.isup}
    adapters = {
        IPv4Address(address.address): name
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name not in down
    }
    usable = [one for one in adapters if not (one.is_loopback or one.is_link_local)]
    real = [one for one in usable if not adapters[one].lower().startswith(VIRTUAL)] or usable
    # A computer is number 1 only on a network that it made itself, as for a virtual machine.
    real.sort(key=lambda one: (one.packed[3] == 1, not one.is_private, one.packed[0] != 192))
    return list(map(str, real))


def origin_for_others(request: HttpRequest) -> str:
    own = f"{request.scheme}://{request.get_host()}"
    # In a container the visitor is not on loopback, and the container's address is of no use.
    if not (is_only_here(own) and request.META.get("REMOTE_ADDR") in LOOPBACK):
        return own
    for origin in settings.CSRF_TRUSTED_ORIGINS:
        if "*" not in origin:
            return str(origin)
    if settings.OPEN_TO_THE_NETWORK:
        for address in _lately_on_the_network(time.monotonic() // SECONDS_REMEMBERED):
            if validate_host(address, settings.ALLOWED_HOSTS):
                return f"http://{address}:{request.get_port()}"
    return own


def is_only_here(origin: str) -> bool:
    return split_domain_port(urlsplit(origin).netloc)[0] in THIS_COMPUTER


class KeepHostAtOneAddress(MiddlewareMixin):
    """Cookies go by address, so a host who followed their own link would arrive as a stranger."""

    def __init__(self, get_response: Any) -> None:
        if not settings.OPEN_TO_THE_NETWORK:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not _is_new_on_this_computer(request):
            return None
        home = f"http://127.0.0.1:{request.get_port()}{request.get_full_path()}"
        return HttpResponseRedirect(home)


def _is_new_on_this_computer(request: HttpRequest) -> bool:
    visitor = request.META.get("REMOTE_ADDR")
    # A proxy on this computer would make every visitor look like the host.
    proxied = settings.TRUSTED_PROXIES or "X-Forwarded-For" in request.headers
    return (
        request.method == "GET"
        and "text/html" in request.headers.get("Accept", "")
        and settings.SESSION_COOKIE_NAME not in request.COOKIES
        and visitor not in LOOPBACK
        and request.headers.get("Host") == f"{visitor}:{request.get_port()}"
        and visitor == request.META.get("SERVER_NAME")
        and not (proxied or settings.CSRF_TRUSTED_ORIGINS)
        and validate_host("127.0.0.1", settings.ALLOWED_HOSTS)
    )


@lru_cache(maxsize=1)
def _lately_on_the_network(_period: float) -> list[str]:
    return on_the_network()
