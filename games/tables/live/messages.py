"""What a client may send to a table. docs/interfaces.md describes each."""

from typing import Annotated, Literal

import msgspec

Number = Annotated[int, msgspec.Meta(ge=-(2**31), lt=2**31)]


class Message(msgspec.Struct, tag_field="type", frozen=True):
    pass


class Act(Message, tag="act", frozen=True):
    seq: int
    action: str


class Ping(Message, tag="ping", frozen=True):
    pass


class Hint(Message, tag="hint", frozen=True):
    seq: int


class Pace(Message, tag="pace", frozen=True):
    pace: Literal["slow", "normal", "fast", "instant"]


class Rematch(Message, tag="rematch", frozen=True):
    pass


class Back(Message, tag="back", frozen=True):
    pass


class StandIn(Message, tag="stand_in", frozen=True):
    seat: int


class Say(Message, tag="say", frozen=True):
    text: str


class Report(Message, tag="report", frozen=True):
    id: Number


class Sit(Message, tag="sit", frozen=True):
    seat: int


class AddBot(Message, tag="add_bot", frozen=True):
    seat: int


class Remove(Message, tag="remove", frozen=True):
    seat: int


class Open(Message, tag="open", frozen=True):
    open: bool


class Start(Message, tag="start", frozen=True):
    pass


decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(
    Act
    | Ping
    | Hint
    | Pace
    | Rematch
    | Back
    | StandIn
    | Say
    | Report
    | Sit
    | AddBot
    | Remove
    | Open
    | Start
)
