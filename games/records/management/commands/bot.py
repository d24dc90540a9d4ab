"""`bot`: a record in, an action out, a line each."""

import os
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.bots.others import others_in
from games.bots.players import DEFAULT_LEVEL, LEVELS
from games.catalog import CATALOG
from games.engine.record import RecordError
from games.records import files as record_files


class Command(BaseCommand):
    help = "Reads one record a line, and answers each with the action of the seat to act."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL)
        parser.add_argument("--seed", type=int, default=0, help="The same seed, the same answers.")

    def handle(self, *args: Any, level: str, seed: int, **options: Any) -> None:
        try:
            for line in sys.stdin.buffer:
                self.stdout.write(answer(line, level, seed))
                self.stdout.flush()
        except BrokenPipeError:
            # Python flushes again on the way out, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except KeyboardInterrupt:
            sys.exit(130)


def answer(line: bytes, level: str, seed: int) -> str:
    try:
        match = record_files.read_one(line).match
    except RecordError as error:
        # The message may quote the record, and must stay one line on any terminal.
        return f"error: {str(error).encode('ascii', 'backslashreplace').decode()}"
    if match.winners:
        return f"error: Nobody is to act: the {match.game.match_word} is over."
    if match.to_act is None:
        return "error: Nobody is to act: the record stops before a deal."
    bots = CATALOG[match.game.slug].bots
    return bots.choose(level, match.view(match.to_act), seed, others_in(match))
