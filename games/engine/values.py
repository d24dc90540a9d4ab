"""`dataclasses.replace`, at a tenth of its cost, for the values that every move makes anew."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # So that mypy checks the fields' names and types, which nothing does when it runs.
    from dataclasses import replace

    changed = replace
else:

    def changed(value: object, /, **changes: object) -> object:
        """For a frozen dataclass with no slots, no `__post_init__` and no cached property."""
        new = object.__new__(type(value))
        object.__setattr__(new, "__dict__", value.__dict__ | changes)
        return new
