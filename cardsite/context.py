"""What every page's template is told."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest


def origin(request: HttpRequest) -> dict[str, str]:
    """Nothing for a host that is refused: its error page must still be drawn."""
    try:
        return {"origin": f"{request.scheme}://{request.get_host()}"}
    except DisallowedHost:
        return {}
