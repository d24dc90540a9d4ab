"""Six characters to read out, which lead to a table or a night."""

from collections.abc import Iterator
from typing import Any

from django.utils.crypto import get_random_string

# No letters that are misheard or misread for one another, and no vowels to spell words with.
LETTERS = "FHJKLQRSTWXY23456789"

_models: list[Any] = []


def register(model: Any) -> None:
    """Call it from `AppConfig.ready`, with a model that has a `short_code` and an address."""
    _models.append(model)


def unused() -> str:
    while any(_holders(code := get_random_string(6, LETTERS))):
        pass
    return code


def address_for(typed: str) -> str | None:
    code = "".join(filter(str.isalnum, typed)).upper()[:20]
    return next((holder.get_absolute_url() for holder in _holders(code)), None)


def _holders(code: str) -> Iterator[Any]:
    for model in _models:
        yield from model.objects.filter(short_code=code)
