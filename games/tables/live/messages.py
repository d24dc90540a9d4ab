"""What a client may send to a table. docs/interfaces.md describes each."""

from functools import reduce
from operator import or_
from typing import Annotated, Literal

import msgspec

Number = Annotated[int, msgspec.Meta(ge=-(2**31), lt=2**31)]


class Message(msgspec.Struct, tag_field="type", frozen=True):
    pass


class Act(Message, tag="act", frozen=True):
    seq: int
    action: str


class Finish(Message, tag="finish", frozen=True):
    seq: int


class Skip(Message, tag="skip", frozen=True):
    seq: int


class Ping(Message, tag="ping", frozen=True):
    pass


class Hint(Message, tag="hint", frozen=True):
    seq: int


class Pace(Message, tag="pace", frozen=True):
    pace: Literal["slow", "normal", "fast", "instant"]


class Rematch(Message, tag="rematch", frozen=True):
    change_partners: bool = False


class Back(Message, tag="back", frozen=True):
    pass


class StandIn(Message, tag="stand_in", frozen=True):
    seat: int


class Say(Message, tag="say", frozen=True):
    text: str


class ReportLine(Message, tag="report", frozen=True):
    id: Number


class Sit(Message, tag="sit", frozen=True):
    seat: int


class AddBot(Message, tag="add_bot", frozen=True):
    seat: int


class Remove(Message, tag="remove", frozen=True):
    seat: int
    for_good: bool = True


class Open(Message, tag="open", frozen=True):
    open: bool


class Queue(Message, tag="queue", frozen=True):
    queue: bool
    play: bool = False


class Start(Message, tag="start", frozen=True):
    pass


class StartAnyway(Message, tag="start_anyway", frozen=True):
    pass


class NotYet(Message, tag="not_yet", frozen=True):
    pass


class Swap(Message, tag="swap", frozen=True):
    seats: tuple[int, int]


class DrawSeats(Message, tag="draw_seats", frozen=True):
    pass


class Size(Message, tag="size", frozen=True):
    seats: int


class MakeHost(Message, tag="make_host", frozen=True):
    seat: int


class Answer(Message, tag="answer", frozen=True):
    id: int
    yes: bool


class Nudge(Message, tag="nudge", frozen=True):
    pass


class Hold(Message, tag="hold", frozen=True):
    hold: bool = True


class Pause(Message, tag="pause", frozen=True):
    paused: bool = True


class Last(Message, tag="last", frozen=True):
    what: Literal["hand", "round"]


class EndMatch(Message, tag="end_match", frozen=True):
    pass


decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(reduce(or_, Message.__subclasses__()))
