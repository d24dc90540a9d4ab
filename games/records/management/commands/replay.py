"""`replay FILE… [--json]`: check records, and tell their story."""

import io
import json
import os
import sys
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from games.engine.record import RecordError
from games.records import story
from games.records.files import CheckedRecord, printable, read_all, read_file


class Command(BaseCommand):
    help = "Check records or Euchre Game Notation, and tell their story."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="- is standard input")
        parser.add_argument("--json", action="store_true", help="print one line for each record")

    def handle(self, *args: Any, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A name that the terminal cannot spell is no reason to stop.
            sys.stdout.reconfigure(errors="replace")
        faulty = False
        try:
            for name in options["files"]:
                for number, reading in enumerate(readings(name), 1):
                    faulty |= isinstance(reading, RecordError)
                    if options["json"]:
                        self.stdout.write(json.dumps(outcome(reading)))
                    elif isinstance(reading, RecordError):
                        self.stderr.write(complaint(name, number, reading))
                    else:
                        self.stdout.write("\n".join(story.tell(reading)) + "\n\n")
            self.stdout.flush()
        except BrokenPipeError:
            # `replay … | head`. Python flushes once more as it exits, so give it somewhere to.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if faulty:
            sys.exit(1)


def readings(name: str) -> Iterator[CheckedRecord | RecordError]:
    try:
        yield from read_all(read_file(name))
    except RecordError as error:
        yield error


def outcome(reading: CheckedRecord | RecordError) -> dict[str, Any]:
    if isinstance(reading, RecordError):
        return {"error": reading.place | {"message": reading.message}}
    match = reading.match
    return {
        "scores": match.scores,
        "winners": match.winners,
        "to_act": match.to_act,
        "legal": match.legal(),
    }


def complaint(name: str, number: int, error: RecordError) -> str:
    source = "standard input" if name == "-" else printable(name)
    record = f", record {number}" if number > 1 else ""
    counting = "" if error.hand is None else " (Hands and actions count from 0.)"
    return f"{source}{record}: {error}{counting}"
