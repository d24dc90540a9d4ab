"""System checks: each names what is wrong, and the fix."""

import sqlite3
from collections.abc import Iterator
from email.utils import parseaddr
from importlib import metadata
from ipaddress import ip_network
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, Tags, Warning, register
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import validate_email
from django.db import connection

from cardsite.datafolder import KEY_FILE

# For UPDATE ... FROM.
OLDEST_SQLITE = (3, 33)


@register()
def check_settings(**_: Any) -> list[CheckMessage]:
    return list(_faults())


@register(Tags.security, deploy=True)
def check_deployment(**_: Any) -> list[CheckMessage]:
    if "*" not in settings.ALLOWED_HOSTS:
        return []
    hint = "Set ALLOWED_HOSTS to the site's own names."
    return [Warning("The site answers to any host name.", hint=hint, id="cardsite.W001")]


def stop_at_a_fault() -> None:
    """For an ASGI server started by itself, which runs no system check."""
    for fault in _faults():
        raise ImproperlyConfigured(f"{fault.msg} {fault.hint}")


def _faults() -> Iterator[CheckMessage]:
    if any(metadata.distributions(name="rules")):
        yield Error(
            'The distribution "rules" is installed, and overwrites this site\'s own rules package.',
            hint="Uninstall it and reinstall cardsite, or give cardsite its own environment.",
            id="cardsite.E001",
        )
    if settings.SECRET_KEY_IS_DAMAGED:
        yield Error(
            f"The secret key in {settings.DATA_DIR / KEY_FILE} is empty or damaged. With another "
            "key, everyone is logged out and guests lose their history.",
            hint="Get it from a backup with `restore FILE --key-only`, or set SECRET_KEY to it. "
            "If it is lost for good, delete the file.",
            id="cardsite.E004",
        )
    if connection.vendor == "sqlite" and sqlite3.sqlite_version_info < OLDEST_SQLITE:
        yield Error(
            f"This Python has SQLite {sqlite3.sqlite_version}, and storing a move needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or newer.",
            hint="Install a newer Python or SQLite, or set DATABASE_URL to use PostgreSQL.",
            id="cardsite.E005",
        )
    if settings.MAIL_IS_SET_UP:
        yield from _mail_faults()
    if settings.REDIS_URL and not settings.REDIS_URL.startswith(
        ("redis://", "rediss://", "unix://")
    ):
        yield Error(
            "REDIS_URL is not a Redis address.",
            hint="Write it as redis://host:6379/0.",
            id="cardsite.E002",
        )
    for proxy in settings.TRUSTED_PROXIES:
        try:
            ip_network(proxy, strict=False)
        except ValueError:
            yield Error(
                f'TRUSTED_PROXIES holds "{proxy}", which is not an address.',
                hint="List addresses or networks, such as 127.0.0.1,172.28.0.0/16.",
                id="cardsite.E003",
            )


def _mail_faults() -> Iterator[CheckMessage]:
    if "*" in settings.ALLOWED_HOSTS:
        yield Error(
            "With EMAIL_URL set, the site needs its name, or a stranger could choose where a "
            "password reset link points.",
            hint="Set ALLOWED_HOSTS to the site's own names.",
            id="cardsite.E006",
        )
    try:
        validate_email(parseaddr(settings.DEFAULT_FROM_EMAIL)[1])
    except ValidationError:
        yield Error(
            "FROM_EMAIL is not an email address.",
            hint="Write it as cards@example.org, or Card Club <cards@example.org>.",
            id="cardsite.E007",
        )
