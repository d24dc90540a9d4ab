"""Which people are really there for the latest hand. A seat stays theirs after they have left."""

from typing import NamedTuple


class Attendance(NamedTuple):
    """Each is a set of seats."""

    # The person to whom the hand was dealt has acted in it.
    acted: frozenset[int] = frozenset()
    left: frozenset[int] = frozenset()
    # Someone else has sat down there since the deal.
    taken: frozenset[int] = frozenset()

    def is_gone(self, seat: int) -> bool:
        return seat in self.left and seat not in self.acted

    def at_next_deal(self) -> "Attendance":
        return Attendance(left=self.left - self.taken)

    def after_act(self, seat: int) -> "Attendance":
        if seat in self.acted or seat in self.taken:
            return self
        return Attendance(self.acted | {seat}, self.left - {seat}, self.taken)

    def after_change(self, what: str, seat: int | None) -> "Attendance":
        if seat is None or seat in self.taken:
            return self
        if what == "left":
            return self._replace(left=self.left | {seat})
        if what == "back":
            return self._replace(left=self.left - {seat})
        return self._replace(taken=self.taken | {seat}) if what == "sat" else self
