"""`check_seal FILE`: were these the deals that were sealed?"""

import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine import seal_check
from games.engine.errors import RulesError
from games.records.files import read_file, read_one


class Command(BaseCommand):
    help = "Check a record's deals against its secret, and the secret against its seal."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="- is standard input")
        parser.add_argument("--seal", help="the seal you saw before play, or its first digits")
        parser.add_argument("--secret", help="if the record does not hold it")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            reading = read_one(read_file(options["file"]))
            secret, seal = options["secret"] or reading.secret, options["seal"] or reading.seal
            checks = seal_check.check(reading.match, secret, seal)
        except RulesError as error:
            raise CommandError(error) from None
        for check in checks:
            self.stdout.write(f"{'ok    ' if check.passed else 'FAILED'} {check.text}")
        self.stdout.write(seal_check.NOT_CHECKED)
        if not options["seal"]:
            self.stdout.write("That seal came from the file. Give the one you saw with --seal.")
        if not all(check.passed for check in checks):
            sys.exit(1)
