"""A guest's seat is claimed from another browser, and what they played at that table goes too.

The table's hands are taken out of the totals, and put back once its log names the new player.
A table that has lasted is too long to read: where the guest has played less elsewhere, all their
totals move but for those of their other tables. No rated table allows claims.
"""

from collections import Counter

from django.db.models import Q, QuerySet, Sum

from games.history.evenings import storing as evenings
from games.history.models import MatchResult, PlayerResult, Tally
from games.history.results import correcting, merging
from games.history.results.recounting import TableCount, count_table
from games.history.results.storing import TALLY_COUNTS, add_to_tallies
from games.tables.flow.state import TableState
from games.tables.models import Table


def take_out(table: TableState, earlier: int, player: int) -> None:
    if _plays_mostly_here(table, earlier, player):
        return
    tallies = _counted(table)[1].tallies
    add_to_tallies(
        {key: Counter({n: -by for n, by in one.items()}) for key, one in tallies.items()}
    )


def put_back(table: TableState, earlier: int, player: int) -> None:
    mostly_here = _plays_mostly_here(table, earlier, player)
    theirs = PlayerResult.objects.filter(result__table=table.id, player=earlier)
    theirs.exclude(result__in=_matches_of(table, player)).update(player=player)
    evenings.pass_on([table.id], earlier, player)
    if mostly_here:
        others = Table.objects.filter(results__player_results__player=earlier).distinct()
        merging.move_tallies(earlier, player, but_for=list(others))
        return
    row, count = _counted(table)
    add_to_tallies(count.tallies)
    if theirs.exists():
        # They played one match as two people, who are now counted as one.
        correcting.store(row, count)
    people = {earlier, *(key.player for key in count.tallies)}
    Tally.objects.filter(player__in=people, **dict.fromkeys(TALLY_COUNTS, 0)).delete()


def _plays_mostly_here(table: TableState, earlier: int, player: int) -> bool:
    """And in no match with the claimant, which would have to be counted afresh."""
    theirs, here = PlayerResult.objects.filter(player=earlier), Q(result__table=table.id)
    hands = theirs.aggregate(
        here=Sum("hands", filter=here, default=0), elsewhere=Sum("hands", filter=~here, default=0)
    )
    shared = theirs.filter(result__in=_matches_of(table, player))
    return hands["here"] >= hands["elsewhere"] and not shared.exists()


def _matches_of(table: TableState, player: int) -> QuerySet[MatchResult]:
    return MatchResult.objects.filter(table=table.id, player_results__player=player)


def _counted(table: TableState) -> tuple[Table, TableCount]:
    """As far as history has heard: the change being stored is yet to be announced."""
    row = Table.objects.get(pk=table.id)
    row.seq = table.seq - len(table.unsaved)
    return row, count_table(row)
