from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import Error
from django.utils import timezone

from cardsite import pruning

MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Close abandoned tables, and delete the tables and guests that are in nobody's history."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days",
            type=int,
            default=pruning.USUAL_DAYS,
            metavar="N",
            help="spare the last N days (%(default)s)",
        )
        parser.add_argument("--dry-run", action="store_true", help="count, and change nothing")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS}.")
        before = timezone.now() - timedelta(days=days)
        try:
            pruned = pruning.dry_run(before) if dry_run else pruning.prune(before)
        except Error as error:
            raise CommandError(f"Cannot use the database: {error}") from None
        self.stdout.write(
            f"Abandoned tables closed: {pruned.closed:,}\n"
            f"Unplayed tables deleted: {pruned.tables:,}\n"
            f"Stale guests deleted: {pruned.guests:,}\n"
            f"Expired sessions deleted: {pruned.sessions:,}\n"
            f"Expired uploads deleted: {pruned.uploads:,}\n"
            f"Nights never drawn deleted: {pruned.nights:,}"
        )
        if dry_run:
            self.stdout.write("That was a dry run: nothing has changed.")
