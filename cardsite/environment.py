"""Reading the settings that can be wrong, so that a mistake is named and not a traceback."""

import os
import re
import warnings
from importlib import resources
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.core.exceptions import ImproperlyConfigured
from environ import Env

ENGINES = ("django.db.backends.postgresql", "django.db.backends.sqlite3")
SYSTEM_ZONES = Path("/usr/share/zoneinfo")
YES, NO = ("true", "yes", "y", "on", "ok", "1"), ("false", "no", "n", "off", "0")
MAIL_PORTS = {"smtp+tls": 587, "smtp+ssl": 465, "smtp": 25}


def number(name: str, default: int, least: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more.")
    return int(text)


def switch(name: str, default: bool) -> bool:
    """An empty one is refused too: it is what a script leaves when its own variable is unset."""
    text = os.environ.get(name, str(default)).strip().lower()
    if text not in (*YES, *NO):
        raise ImproperlyConfigured(f"{name} must be true or false.")
    return text in YES


def time_zone(name: str) -> str:
    zone = os.environ.get(name, "").strip() or "UTC"
    try:
        ZoneInfo(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(f"{name} must name a zone, such as America/Chicago.") from None
    # Django insists on the system's own file, and newer Debians leave out names like US/Central.
    if SYSTEM_ZONES.exists() and not (SYSTEM_ZONES / zone).exists():
        zone = _present_name(zone)
        if not (SYSTEM_ZONES / zone).exists():
            raise ImproperlyConfigured(f"{name} is a zone that this system lacks. Update tzdata.")
    return zone


def _present_name(zone: str) -> str:
    rules = resources.files("tzdata.zoneinfo").joinpath("tzdata.zi").read_text(encoding="utf-8")
    link = re.search(rf"^L (\S+) {re.escape(zone)}$", rules, re.MULTILINE)
    return link[1] if link else zone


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


def listed(name: str) -> list[str]:
    """Not through django-environ, to which a key that begins with $ names another variable."""
    return [one.strip() for one in os.environ.get(name, "").split(",") if one.strip()]


def host_names(name: str) -> list[str]:
    """People paste an address from their browser, and only its name would ever match."""
    return [re.sub(r"(?i)^https?://|(:\d+)?/*$", "", one) for one in listed(name)]


def own_origins(name: str) -> list[str]:
    examples = "http://192.168.1.20:8000 or https://cards.example"
    return _origins(name, r"[a-z][a-z0-9+.-]*://[^/\s]+", examples)


def origins(name: str) -> list[str]:
    examples = "https://push.example or https://*.push.example"
    return _origins(name, r"https?://(\*\.)?[a-z0-9.-]+(:\d{1,5})?", examples)


def _origins(name: str, pattern: str, examples: str) -> list[str]:
    given = [origin.rstrip("/").lower() for origin in listed(name)]
    if not all(re.fullmatch(pattern, one) for one in given):
        raise ImproperlyConfigured(f"{name} must list addresses such as {examples}.")
    return given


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
    config["EMAIL_BACKEND"] = "cardsite.mail.EmailBackend"
    config["EMAIL_PORT"] = config["EMAIL_PORT"] or MAIL_PORTS[scheme]
    if config["EMAIL_PORT"] == MAIL_PORTS["smtp+ssl"] and scheme != "smtp+ssl":
        raise ImproperlyConfigured(f"{name} must begin smtp+ssl:// for port 465.")
    if not f"{config['EMAIL_HOST_USER']}{config['EMAIL_HOST_PASSWORD']}".isascii():
        raise ImproperlyConfigured(
            f"{name} has a user or password that is not plain ASCII, which Python cannot send. "
            "Change it at the mail server."
        )
    return config
