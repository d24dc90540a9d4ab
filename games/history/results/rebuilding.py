"""Counts every result, total and rating again from the move log, while tables play.

Logs are read with nothing locked. Only what turns out to be wrong is written, a table or a player
at a time, in a transaction that first catches up with whatever was played meanwhile.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from django.db.models import F, QuerySet

from games.catalog import GAMES
from games.history.models import Tally
from games.history.ratings.recounting import recount
from games.history.results import correcting, storing
from games.history.results.counting import Counts, TallyKey
from games.history.results.recounting import TableCount, count_table
from games.tables import parking
from games.tables.flow.statuses import Status
from games.tables.models import Sitting, Table
from games.web import long_jobs


def rebuild(progress: Callable[[list[int]], Iterable[int]] = iter) -> dict[Table, str]:
    """Gives the damaged tables, now parked, each with what is wrong with it."""
    merges, job = _merges(), Rebuild()
    for table in progress(list(Table.objects.order_by("pk").values_list("pk", flat=True))):
        job.put_results_right(table)
    for player in {*job.totals, *Tally.objects.values_list("player", flat=True).distinct()}:
        job.put_totals_right(player)
    damaged = job.damaged
    # A guest who logged in meanwhile was counted under two names. Each round is far shorter.
    while changed := (latest := _merges()) ^ merges:
        merges, job = latest, Rebuild()
        players = {player for _, *pair in changed for player in pair}
        for table in {table for table, *_ in changed}:
            job.put_results_right(table)
            players.update(Sitting.objects.filter(table=table).values_list("player", flat=True))
        for player in players:
            job.put_totals_right(player)
    for game in GAMES:
        recount(game)
    return damaged


class Rebuild:
    def __init__(self) -> None:
        # How far each table's log has been read, and each player's totals from all that was.
        self.read_to: dict[int, int] = {}
        self.totals: dict[int, dict[TallyKey, Counts]] = defaultdict(lambda: defaultdict(Counter))
        self.damaged: dict[Table, str] = {}

    def put_results_right(self, table_id: int) -> None:
        rows = Table.objects.filter(pk=table_id)
        if not (table := rows.first()) or correcting.is_stored(
            table, count := self._read_on(table)
        ):
            return
        with long_jobs.step():
            if now := rows.select_for_update(no_key=True).first():
                if now.seq != table.seq and not count.damage:
                    count = _joined(count, self._read_on(now))
                correcting.store(now, count)

    def put_totals_right(self, player: int) -> None:
        tables = Table.objects.filter(pk__in=Sitting.objects.filter(player=player).values("table"))
        if self._totals_are_stored(player, tables):
            return
        with long_jobs.step():
            # No hand of theirs can end while these rows are held.
            unclosed = tables.exclude(status=Status.CLOSED).order_by("pk")
            list(unclosed.select_for_update(no_key=True).values_list("pk"))
            if not self._totals_are_stored(player, tables):
                Tally.objects.filter(player=player).delete()
                storing.add_to_tallies(self.totals[player])

    def _totals_are_stored(self, player: int, tables: QuerySet[Table]) -> bool:
        for pk, seq in tables.values_list("pk", "seq"):
            if seq != self.read_to.get(pk):
                for table in set(Table.objects.filter(pk=pk)) - self.damaged.keys():
                    self._read_on(table)
        rows = Tally.objects.filter(player=player)
        return {
            (*key, *(counts[name] for name in storing.TALLY_COUNTS))
            for key, counts in self.totals[player].items()
        } == set(rows.values_list(*storing.TALLY_FACTS, *storing.TALLY_COUNTS))

    def _read_on(self, table: Table) -> TableCount:
        count = count_table(table, self.read_to.get(table.pk, 0))
        self.read_to[table.pk] = table.seq
        if count.damage:
            self.damaged[table] = str(count.damage)
            parking.park(table.pk, str(count.damage))
        for key, counts in count.tallies.items():
            self.totals[key.player][key].update(counts)
        return count


def _merges() -> set[tuple[int, int, int]]:
    """A table, a former guest who played there, and who they are now."""
    merged = Sitting.objects.exclude(logged_as=F("player"))
    return set(merged.values_list("table", "logged_as", "player"))


def _joined(earlier: TableCount, later: TableCount) -> TableCount:
    """The earlier count speaks for the matches that the later one passed over."""
    passed_over = set() if later.damage else later.left_alone
    return TableCount(
        results={n: one for n, one in earlier.results.items() if n in passed_over} | later.results,
        people={k: one for k, one in earlier.people.items() if k[0] in passed_over} | later.people,
        finishes=earlier.finishes + later.finishes,
        left_alone=later.left_alone - passed_over,
        damage=later.damage,
    )
