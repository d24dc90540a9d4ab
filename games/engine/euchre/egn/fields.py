"""The fields of an EGN document, each of the type that it must have."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from games.engine.errors import Unreadable

FILE_TYPE = "Euchre Game Notation"
MOST_DEALS = 100
BIDDING, PLAY = "EUCHRE_BIDDING", "TRICK_PLAY"
TYPE_NAMES = {dict: "an object", list: "a list", int: "a whole number", bool: "true or false"}

T = TypeVar("T")


def field(holder: Mapping[str, Any], name: str, default: T) -> T:
    """A field of the same type as its default. Version 1.0 spelled names in snake_case."""
    value = holder.get(name, holder.get(re.sub("[A-Z]", r"_\g<0>", name).lower()))
    if value is None:
        return default
    if type(value) is not type(default):
        raise Unreadable(f'"{name}" must be {TYPE_NAMES.get(type(default), "text")}.')
    return value
