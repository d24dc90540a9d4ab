"""Counts every result, total and rating again, from the move log."""

from collections.abc import Callable, Iterable

from django.db import connection, transaction

from games.history.models import MatchResult, PlayerResult, Rating, Tally
from games.history.ratings.rating import rate
from games.history.results import storing
from games.tables import log
from games.tables.flow.entries import ACT, DEAL, START
from games.tables.flow.statuses import Status
from games.tables.models import Table


@transaction.atomic
def rebuild(progress: Callable[[list[int]], Iterable[int]] = iter) -> None:
    """All or nothing. Tables wait meanwhile, so that no hand is missed or counted twice."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {Table._meta.db_table} IN EXCLUSIVE MODE")
    for model in (PlayerResult, MatchResult, Tally, Rating):
        model._default_manager.all().delete()
    for table_id in progress(list(Table.objects.order_by("pk").values_list("pk", flat=True))):
        _retell(Table.objects.get(pk=table_id))
    # Each rating depends on those before it, so the matches go in the order they ended.
    rated = MatchResult.objects.filter(rated=True, status=MatchResult.Status.FINISHED)
    for result in rated.order_by("last_hand_at", "pk"):
        rate(result)


def _retell(table: Table) -> None:
    unfinished = None
    for entry, played in log.steps(table):
        if entry.kind == START and unfinished:
            storing.abandon_match(table.pk, unfinished)
        elif entry.kind == DEAL and len(played.match.hands) == 1:
            storing.open_match(table.pk, played)
        elif entry.kind == ACT and played.match.hand.result:
            storing.enter_hand(table.pk, played, rated=False)
        unfinished = None if played.match.winners else played
    if unfinished and table.status == Status.CLOSED:
        storing.abandon_match(table.pk, unfinished)
