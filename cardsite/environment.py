"""Reading the settings that can be wrong, so that a mistake is named and not a traceback."""

import os
import warnings
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.core.exceptions import ImproperlyConfigured
from environ import Env

ENGINES = ("django.db.backends.postgresql", "django.db.backends.sqlite3")
MAIL_PORTS = {"smtp+tls": 587, "smtp+ssl": 465, "smtp": 25}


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


def keys(name: str) -> list[str]:
    """Not through django-environ, to which a key that begins with $ names another variable."""
    return [key.strip() for key in os.environ.get(name, "").split(",") if key.strip()]


def mail(name: str) -> dict[str, Any]:
    """No message repeats the address, which may hold a password."""
    url = os.environ.get(name, "").strip()
    if not url:
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    scheme = url.partition("://")[0].lower()
    try:
        config: dict[str, Any] = Env.email_url_config(url) if scheme in MAIL_PORTS else {}
    except ValueError:
        config = {}
    if not config.get("EMAIL_HOST") or "?" in url:
        raise ImproperlyConfigured(
            f"{name} must read smtp+tls://user:password@host:587, smtp+ssl://user:password@host:465"
            " or smtp://host:25, with any / ? # or % in the password percent-encoded."
        )
    config["EMAIL_PORT"] = config["EMAIL_PORT"] or MAIL_PORTS[scheme]
    if config["EMAIL_PORT"] == MAIL_PORTS["smtp+ssl"] and scheme != "smtp+ssl":
        raise ImproperlyConfigured(f"{name} must begin smtp+ssl:// for port 465.")
    if not f"{config['EMAIL_HOST_USER']}{config['EMAIL_HOST_PASSWORD']}".isascii():
        raise ImproperlyConfigured(
            f"{name} has a user or password that is not plain ASCII, which Python cannot send. "
            "Change it at the mail server."
        )
    return config
