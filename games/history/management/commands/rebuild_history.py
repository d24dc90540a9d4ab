"""`rebuild_history`: count everything again from the move log."""

from functools import partial
from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from games.history.models import MatchResult, Rating
from games.history.results.rebuilding import rebuild


class Command(BaseCommand):
    help = "Rebuild results, totals and ratings from the move log. Tables can play meanwhile."

    def handle(self, *args: Any, **options: Any) -> None:
        damaged = rebuild(partial(tqdm, unit=" tables", disable=None))
        for table, why in damaged.items():
            self.stderr.write(f"{table} is damaged, and parked. {why} Its results were kept.")
        results, ratings = MatchResult.objects.count(), Rating.objects.count()
        self.stdout.write(f"Rebuilt from the log. Results: {results}. Ratings: {ratings}.")
