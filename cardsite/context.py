"""What every page's template is told."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest

from games.web import addresses


def origin(request: HttpRequest) -> dict[str, str | bool]:
    """Where other people find the site. A refused host has none, yet its error page is drawn."""
    try:
        found = addresses.origin_for_others(request)
    except DisallowedHost:
        return {}
    return {
        "origin": found,
        "address_to_type": found.partition("://")[2],
        "only_here": addresses.is_only_here(found),
    }
