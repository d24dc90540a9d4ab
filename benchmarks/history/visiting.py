"""Visits to one database, as its busiest player and as its operator."""

import time

from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.history import filling
from games.accounts.models import Player
from games.history.models import MatchResult


class Visits:
    def __init__(self, matches: int) -> None:
        call_command("migrate", verbosity=0)
        if not MatchResult.objects.exists():
            filling.fill(matches)
        if connection.vendor == "postgresql":
            # Autovacuum would have, long before a real site grew this large.
            with connection.cursor() as cursor:
                cursor.execute("VACUUM ANALYZE")
        regular = Player.objects.get(username=filling.REGULAR)
        code = regular.results.earliest("started_at").result.table.code
        self.blanks = {"player": regular.pk, "name": regular.name, "code": code}
        self.sizes = MatchResult.objects.count(), regular.results.count()
        self.regular, self.staff = Client(SERVER_NAME="localhost"), Client(SERVER_NAME="localhost")
        self.regular.force_login(regular)
        self.staff.force_login(Player.objects.get(username=filling.STAFF))

    def queries(self, page: str) -> int:
        with CaptureQueriesContext(connection) as made:
            self._get(page)
        return len(made)

    def seconds(self, page: str) -> tuple[float, float]:
        """Of this process's CPU, and by the clock."""
        cpu, clock = time.process_time(), time.perf_counter()
        self._get(page)
        return time.process_time() - cpu, time.perf_counter() - clock

    def _get(self, page: str) -> None:
        client = self.staff if page.startswith("/admin/") else self.regular
        if (status := client.get(page.format(**self.blanks)).status_code) != 200:
            raise RuntimeError(f"{page} answered {status}.")
