"""Where a table stands, and who is in a seat. docs/interfaces.md explains each."""

from enum import StrEnum, auto


class Status(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    FINISHED = auto()
    CLOSED = auto()
    # Set aside as damaged. No `TableState` has this status, since such a table is never loaded.
    PARKED = auto()


class SeatStatus(StrEnum):
    EMPTY = auto()
    BOT = auto()
    HERE = auto()
    AWAY = auto()
    LEFT = auto()
    JOINING = auto()


# A person has the seat, and has not left.
STILL_SEATED = (SeatStatus.HERE, SeatStatus.AWAY, SeatStatus.JOINING)
# Anyone may take the seat, and would rather in this order.
FREE = (SeatStatus.EMPTY, SeatStatus.LEFT, SeatStatus.BOT)
