"""The clock and the chance that a change is handed, so that it needs neither of its own."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Moment:
    """It is left out of comparisons, so that a table equals itself as read at any other time."""

    now: datetime = field(compare=False)
    entropy: bytes = field(repr=False, compare=False)

    def draw(self, label: str) -> bytes:
        """32 bytes that tell nothing of the draw for any other label."""
        return hmac.digest(self.entropy, label.encode(), "sha256")

    def shuffled(self, things: Iterable[T], label: str) -> list[T]:
        order = sorted(enumerate(things), key=lambda pair: self.draw(f"{label}/{pair[0]}"))
        return [thing for _, thing in order]
