"""The course of a duplicate round: sealing its deals, comparing its tables, releasing its cards."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.db.models import Q

from games.bots import runner
from games.clubs.models import DuplicateDeals, DuplicateResult, Night, NightTable, Round
from games.clubs.nights.board import changing, store_totals
from games.clubs.nights.duplicate import scoring
from games.engine.seal import SECRET_BYTES
from games.tables import log, par, parking, store
from games.tables.flow import visibility
from games.web.background import Worker, survives_faults
from games.web.refused import Refused


def seal(drawn: Round, options: dict[str, Any]) -> None:
    """New deals for a round that has its tables. Inside `changing`."""
    DuplicateDeals.objects.filter(round=drawn).delete()
    DuplicateDeals.objects.create(
        round=drawn,
        secret=secrets.token_hex(SECRET_BYTES),
        options=options,
        level=drawn.night.level,
        waits_for_par=drawn.tables.count() == 1,
    )


def take_result(table: NightTable) -> None:
    """Its score has come in, or been corrected. Inside `changing`, before the totals are stored."""
    if not table.round.duplicate:
        return
    if not DuplicateResult.objects.filter(table=table).exists():
        played = log.read_match(table.table, sound_part=True) if table.table else None
        hands = scoring.stored(played.match) if played else []
        DuplicateResult.objects.create(table=table, hands=hands)
    _compare(DuplicateDeals.objects.get(round=table.round))


def outcomes(drawn: Round) -> dict[int, list[scoring.Outcome]]:
    """By the table's number."""
    results = DuplicateResult.objects.filter(table__round=drawn).order_by("table__number")
    return {n: scoring.read(hands) for n, hands in results.values_list("table__number", "hands")}


def _compare(deals: DuplicateDeals) -> None:
    if not _is_over(deals):
        return
    tables, played = list(deals.round.tables.all()), outcomes(deals.round)
    if deals.par is None and scoring.needs_par(played):
        DuplicateDeals.objects.filter(pk=deals.pk).update(waits_for_par=True)
        return
    scores = {table.number: table.scores for table in tables}
    compared = scoring.of_round(deals.match().game, played, scoring.read(deals.par), scores)
    for table in tables:
        table.compared = compared[table.number]
    NightTable.objects.bulk_update(tables, ["compared"])


def _is_over(deals: DuplicateDeals) -> bool:
    return not deals.round.tables.filter(scores__isnull=True).exists()


def settle(night: Night) -> None:
    """Whatever is left to do outside the night's lock. Repeating it does no harm."""
    if not night.duplicate:
        return
    unsettled = DuplicateDeals.objects.filter(Q(released=False) | Q(waits_for_par=True))
    for deals in unsettled.filter(round__night=night).select_related("round__night"):
        if deals.waits_for_par and deals.level == "expert":
            worker.wake()
        elif deals.waits_for_par:
            _work_out_par(deals)
        if not deals.released and _is_over(deals):
            release(tables_of(deals))
            with changing(night):
                DuplicateDeals.objects.filter(pk=deals.pk).update(released=True)


def tables_of(deals: DuplicateDeals) -> list[int]:
    dealt = NightTable.objects.filter(round=deals.round_id, table__isnull=False)
    return list(dealt.values_list("table", flat=True))


def release(tables: Iterable[int]) -> None:
    for table in tables:
        try:
            store.change(table, visibility.release)
        except parking.Parked:
            parking.release(table)


@survives_faults("Working out par for a night")
def _work_out_par(deals: DuplicateDeals) -> None:
    try:
        *_, match = par.played_out(deals.match(), deals.key, deals.level)
    except runner.Unavailable:
        # Club bots have then played for the expert at the tables too.
        *_, match = par.played_out(deals.match(), deals.key, "club")
    night, deals.par = deals.round.night, scoring.stored(match)
    # The night may have been deleted meanwhile, or the round taken back.
    with suppress(Refused), changing(night):
        if DuplicateDeals.objects.filter(pk=deals.pk).update(par=deals.par, waits_for_par=False):
            _compare(deals)
            store_totals(night)


def work() -> None:
    waiting = DuplicateDeals.objects.filter(waits_for_par=True).order_by("pk")
    for deals in waiting.select_related("round__night"):
        _work_out_par(deals)


worker = Worker("Par for duplicate nights", work)
