"""From the bytes of a file to checked records. Every command and upload reads through here."""

import json
import math
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import charset_normalizer

from games.catalog import CATALOG, GAMES
from games.engine import record
from games.engine.cards import Cards, spell_card
from games.engine.game import Game, Match
from games.engine.record import Record, RecordError

NOTATIONS = [notation for entry in CATALOG.values() for notation in entry.notations]
LONGEST_NAME = 64
ENCODINGS = ["utf_8", "cp1252", *(f"utf_{n}{end}" for n in (16, 32) for end in ("", "_le", "_be"))]

# Files joined end to end keep their byte-order marks, and DOS ends a file with Ctrl-Z.
_BLANK = re.compile(r"[\s\ufeff\x1a]*")
# A number too long for any field reads as infinity, so that the field itself refuses it.
_JSON = json.JSONDecoder(parse_int=lambda digits: int(digits) if len(digits) < 16 else float("inf"))


@dataclass(frozen=True, slots=True)
class CheckedRecord:
    """A record that the engine has replayed without fault."""

    match: Match
    # Fit to print; "Seat 2" where the record names nobody.
    players: tuple[str, ...]
    # For each hand, the cards whose place the file left open.
    guessed: tuple[Cards, ...]
    # As a downloaded record gives them, unchecked.
    seal: object = field(default=None, compare=False)
    secret: object = field(default=None, compare=False)

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def record(self) -> Record:
        """In its one spelling, with nothing that was ignored."""
        written = record.write(self.match, self.players)
        for hand, cards in zip(written["hands"], self.guessed, strict=True):
            if cards:
                hand["guessed"] = list(cards)
        return written


def read_file(name: str) -> bytes:
    """The file that a command was given; `-` is standard input. Raises RecordError."""
    try:
        return sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise RecordError(f"Cannot read {printable(name)}: {error.strerror}.") from None


def read_all(data: bytes) -> Iterator[CheckedRecord | RecordError]:
    """Each record of a file, or what is wrong with it. There is always at least one."""
    text = decode(data)
    if text is None or _is_binary(data, text):
        yield RecordError(
            "This file is not JSON. Binary Euchre Game Notation (.egnb or .emnb) is not read: "
            "save it as .egn, for instance with egn-convert, and open that."
        )
        return
    for document in _documents(text):
        try:
            yield document if isinstance(document, RecordError) else check(document)
        except RecordError as error:
            yield error


def read_one(data: bytes) -> CheckedRecord:
    """The only record of a line or a file. Raises RecordError."""
    readings = read_all(data)
    first = next(readings)
    if isinstance(first, RecordError):
        raise first
    if next(readings, None):
        raise RecordError("There is more than one record here. Give one at a time.")
    return first


def check(document: object) -> CheckedRecord:
    """Replay parsed JSON, ours or in a notation we know. Raises RecordError."""
    if isinstance(document, list):
        raise RecordError("This is a JSON list, not a record. Put several records one a line.")
    try:
        for notation in NOTATIONS:
            if isinstance(document, dict) and notation.recognises(document):
                document = notation.read(document)
        game = record.game_of(document, GAMES)
        assert isinstance(document, dict)
        match = record.replay(game, document)
    except RecordError as error:
        raise RecordError(printable(error.message), error.hand, error.action) from None
    except RecursionError:
        raise RecordError("The JSON is nested too deeply to be a record.") from None
    players = tuple(
        printable(name[:LONGEST_NAME]).strip() or f"Seat {seat}"
        for seat, name in enumerate(record.players_of(match.game, document))
    )
    guessed = tuple(_guessed(match.game, hand) for hand in document["hands"])
    return CheckedRecord(match, players, guessed, document.get("seal"), document.get("secret"))


def decode(data: bytes) -> str | None:
    """None if it is not text."""
    # No threshold for oddness: JSON is not prose, and a name may be anything.
    best = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf).best()
    return None if best is None else str(best).replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """Without what a terminal would obey or a database refuse: controls and lone surrogates."""
    return "".join(
        "\ufffd" if unicodedata.category(char) in ("Cc", "Cs") else char for char in text
    )


def _is_binary(data: bytes, text: str) -> bool:
    # Any bytes at all can pass for UTF-16, so look for a sign of JSON in the text.
    has_controls = bool(re.search(rb"[\0-\10]", data[:200]))
    return has_controls and not _BLANK.fullmatch(text) and not re.search(r'{\s*"', text)


def _guessed(game: Game, hand: Record) -> Cards:
    words = hand.get("guessed")
    if not isinstance(words, list):
        return ()
    return tuple(sorted({spell_card(w) for w in words if isinstance(w, str)} & set(game.pack)))


def _documents(text: str) -> Iterator[object]:
    """The JSON values of a file, with a RecordError in the place of each broken one."""
    lines = [
        (number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if not _BLANK.fullmatch(line)
    ]
    if not lines:
        yield RecordError("There is no record here: it is empty.")
        return
    values = list(_values(text, 1))
    if not isinstance(values[-1], RecordError) or not _is_one_a_line([line for _, line in lines]):
        yield from values
        return
    for number, line in lines:
        # One answer a line, so that a broken line does not put the others out of step.
        *_, last = _values(line, number)
        yield last


def _values(text: str, first_line: int) -> Iterator[object]:
    """JSON values laid end to end, up to the first fault."""
    at = 0
    while (at := _past_blanks(text, at)) < len(text):
        try:
            value, at = _JSON.raw_decode(text, at)
        except json.JSONDecodeError as fault:
            place = f"line {first_line + fault.lineno - 1}, column {fault.colno}"
            yield RecordError(f"The JSON is broken at {place}: {_cause(fault)}.")
            return
        except RecursionError:
            line = first_line + text.count("\n", 0, at)
            yield RecordError(f"The JSON from line {line} is nested too deeply to be a record.")
            return
        yield value


def _cause(fault: json.JSONDecodeError) -> str:
    text, at = fault.doc, fault.pos
    if _past_blanks(text, at) == len(text):
        return "it ends too soon"
    if text[at] in "]}" and text[:at].rstrip().endswith(","):
        return f'there is a spare comma before "{text[at]}"'
    cause = fault.msg.removesuffix(" at").removesuffix(" starting").lower()
    found = printable(text[at : at + 12].partition("\n")[0])
    return f"{cause}, but found {found}" if cause.startswith("expecting") else cause


def _past_blanks(text: str, at: int) -> int:
    blanks = _BLANK.match(text, at)
    return blanks.end() if blanks else at


def _is_one_a_line(lines: list[str]) -> bool:
    """Tells a record a line, some broken, from one broken record spread over many lines."""
    if all(line.startswith("{") for line in lines):
        return True
    for line in lines:
        if line.lstrip().startswith("{"):
            with suppress(ValueError, RecursionError):
                if _JSON.decode(line).keys() & {"format", "fileType"}:
                    return True
    return False
