"""How often one address or one player may do things."""

import ipaddress
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.http import HttpRequest
from limits import parse_many
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter

# After Redis fails, each process counts alone for this long, so an outage slows almost nobody.
SECONDS_WITHOUT_REDIS = 10


class TooMany(Exception):
    """Its text is fit to show the player."""


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    rates: str
    refusal: str


# By address, with room for a club of 100 behind one router.
GUESTS = Limit("guests", "600/10 minutes; 3000/day", "Too many new guests from your network.")
TABLES_BY_ADDRESS = Limit(
    "network-tables", "1000/10 minutes", "Too many new tables from your network."
)
LOGINS = Limit("logins", "500/10 minutes", "Too many attempts to log in from your network.")
# By the name or email typed, from wherever, until the password is right.
PASSWORDS = Limit("passwords", "20/10 minutes", "Too many attempts to log in to this account.")
# By the address written to.
CONFIRMATIONS = Limit(
    "confirmations", "3/10 minutes; 10/day", "Several emails have already gone to that address."
)
# By player.
DEVICE_LINKS = Limit("device-links", "30/10 minutes", "You have asked for too many links.")
TABLES = Limit("tables", "30/minute; 300/hour", "You have opened too many tables.")
QUEUE = Limit("queue", "30/minute", "You have joined the queue too often.")
CHAT = Limit("chat", "8/10 seconds; 30/minute", "You are chatting too fast.")
DOWNLOADS = Limit("downloads", "10/hour", "You have downloaded your data too often.")


class Counter:
    """Counts in Redis, where every process sees it, or else in this process."""

    def __init__(self, redis_url: str) -> None:
        self.local = FixedWindowRateLimiter(MemoryStorage())
        self.shared: RateLimiter | None = None
        self.retry_at = 0.0
        if redis_url:
            storage = RedisStorage(
                redis_url, wrap_exceptions=True, socket_timeout=1, socket_connect_timeout=1
            )
            self.shared = FixedWindowRateLimiter(storage)

    def count(self, limit: Limit, key: str) -> None:
        self._apply(_count, limit, key)

    def clear(self, limit: Limit, key: str) -> None:
        self._apply(_clear, limit, key)

    def _apply(
        self, step: Callable[[RateLimiter, Limit, str], None], limit: Limit, key: str
    ) -> None:
        if self.shared and time.monotonic() >= self.retry_at:
            try:
                return step(self.shared, limit, key)
            except StorageError:
                self.retry_at = time.monotonic() + SECONDS_WITHOUT_REDIS
        return step(self.local, limit, key)


@cache
def counter(redis_url: str) -> Counter:
    return Counter(redis_url)


def check(limit: Limit, key: object) -> None:
    """Count one use by `key`, or raise `TooMany`. It may wait on Redis: keep it off the loop."""
    if settings.RATE_LIMITS:
        counter(settings.REDIS_URL).count(limit, str(key))


def reset(limit: Limit, key: object) -> None:
    counter(settings.REDIS_URL).clear(limit, str(key))


def address(request: HttpRequest) -> str:
    """Where a request came from. One IPv6 household holds a whole /64, so that counts as one."""
    text: str = request.META.get("REMOTE_ADDR", "")
    try:
        parsed = ipaddress.IPv6Address(text)
    except ValueError:
        return text
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def _count(limiter: RateLimiter, limit: Limit, key: str) -> None:
    for rate in parse_many(limit.rates):
        if not limiter.hit(rate, limit.name, key):
            wait = limiter.get_window_stats(rate, limit.name, key).reset_time - time.time()
            raise TooMany(f"{limit.refusal} Try again in {_spoken(wait)}.")


def _clear(limiter: RateLimiter, limit: Limit, key: str) -> None:
    for rate in parse_many(limit.rates):
        limiter.clear(rate, limit.name, key)


def _spoken(seconds: float) -> str:
    if seconds > 7200:
        return f"{math.ceil(seconds / 3600)} hours"
    if seconds > 90:
        return f"{math.ceil(seconds / 60)} minutes"
    return f"{max(2, math.ceil(seconds))} seconds"
