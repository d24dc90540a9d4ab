"""A guest's seat is claimed from another browser, and what they played at that table goes too.

The table's hands are taken out of the totals, and put back once its log names the new player.
No rated table allows claims.
"""

from collections import Counter

from games.history.evenings import storing as evenings
from games.history.models import PlayerResult, Tally
from games.history.results import correcting
from games.history.results.recounting import TableCount, count_table
from games.history.results.storing import TALLY_COUNTS, add_to_tallies
from games.tables.flow.state import TableState
from games.tables.models import Table


def take_out(table: TableState) -> None:
    tallies = _counted(table)[1].tallies
    add_to_tallies(
        {key: Counter({n: -by for n, by in one.items()}) for key, one in tallies.items()}
    )


def put_back(table: TableState, earlier: int, player: int) -> None:
    shared = PlayerResult.objects.filter(result__table=table.id, player=player).values("result")
    theirs = PlayerResult.objects.filter(result__table=table.id, player=earlier)
    theirs.exclude(result__in=shared).update(player=player)
    evenings.pass_on([table.id], earlier, player)
    row, count = _counted(table)
    add_to_tallies(count.tallies)
    if theirs.exists():
        # They played one match as two people, who are now counted as one.
        correcting.store(row, count)
    people = {earlier, *(key.player for key in count.tallies)}
    Tally.objects.filter(player__in=people, **dict.fromkeys(TALLY_COUNTS, 0)).delete()


def _counted(table: TableState) -> tuple[Table, TableCount]:
    """As far as history has heard: the change being stored is yet to be announced."""
    row = Table.objects.get(pk=table.id)
    row.seq = table.seq - len(table.unsaved)
    return row, count_table(row)
