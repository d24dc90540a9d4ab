"""Reading the settings that can be wrong, so that a mistake is named and not a traceback."""

import os
import warnings
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.core.exceptions import ImproperlyConfigured
from environ import Env

ENGINES = ("django.db.backends.postgresql", "django.db.backends.sqlite3")


def number(name: str, default: int, least: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more.")
    return int(text)


def time_zone(name: str) -> str:
    zone = os.environ.get(name) or "UTC"
    try:
        ZoneInfo(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(f"{name} must name a zone, such as America/Chicago.") from None
    return zone


def database(name: str) -> dict[str, Any]:
    """Empty if it is not set. No message repeats the address, which may hold a password."""
    if not os.environ.get(name):
        return {}
    try:
        with warnings.catch_warnings(action="ignore"):
            config: dict[str, Any] = Env.db_url_config(os.environ[name])
    except ValueError:
        config = {}
    if config.get("ENGINE") not in ENGINES:
        raise ImproperlyConfigured(
            f"{name} must read postgres://user:password@host/name, or sqlite:////path/to/file."
        )
    return config


def mail(name: str) -> dict[str, Any]:
    try:
        config: dict[str, Any] = Env.email_url_config(os.environ.get(name) or "dummymail://")
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(f"{name} must read smtp+tls://user:password@host:587.") from None
    return config
