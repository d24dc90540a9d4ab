"""System checks: each names what is wrong, and the fix."""

from collections.abc import Iterator
from importlib import metadata
from ipaddress import ip_network
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, Tags, Warning, register


@register()
def check_settings(**_: Any) -> list[CheckMessage]:
    return list(_faults())


@register(Tags.security, deploy=True)
def check_deployment(**_: Any) -> list[CheckMessage]:
    if "*" not in settings.ALLOWED_HOSTS:
        return []
    hint = "Set ALLOWED_HOSTS to the site's own names."
    return [Warning("The site answers to any host name.", hint=hint, id="cardsite.W001")]


def _faults() -> Iterator[CheckMessage]:
    if any(metadata.distributions(name="rules")):
        yield Error(
            'The distribution "rules" is installed, and overwrites this site\'s own rules package.',
            hint="Uninstall it and reinstall cardsite, or give cardsite its own environment.",
            id="cardsite.E001",
        )
    if settings.MAIL_IS_SET_UP and "*" in settings.ALLOWED_HOSTS:
        yield Warning(
            "With mail set up and any host allowed, a stranger can choose where a password reset "
            "link points.",
            hint="Set ALLOWED_HOSTS to the site's own names.",
            id="cardsite.W002",
        )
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
            ip_network(proxy.strip(), strict=False)
        except ValueError:
            yield Error(
                f'TRUSTED_PROXIES holds "{proxy}", which is not an address.',
                hint="List addresses or networks, such as 127.0.0.1,172.28.0.0/16.",
                id="cardsite.E003",
            )
