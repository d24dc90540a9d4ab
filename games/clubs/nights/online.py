"""A night's tables on the site: dealing them, keeping their seats right, taking their scores."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.accounts.models import Player
from games.clubs.models import Entrant, Night, NightTable, Round, ScoreEntry
from games.clubs.nights.board import changing, store_totals
from games.clubs.nights.duplicate import course
from games.clubs.nights.duplicate.seats import has_sat_elsewhere
from games.engine.game import Match
from games.engine.options import Value
from games.tables import log, store
from games.tables.flow import kinds, seating
from games.tables.flow.plan import FRESH, MatchPlan
from games.tables.flow.state import Setup, TableState
from games.tables.flow.statuses import Status
from games.tables.models import Table
from games.web import long_jobs

ENDED = (Status.FINISHED, Status.CLOSED)
# SQLite has one writer, so a move at another table needs a gap to get in.
TABLES_AT_A_TIME = 3


def hands_at(night: Night, seats: int) -> int | None:
    """A larger table plays as many turns of the deal as the usual one."""
    hands: int | None = night.options.get("hands")
    return hands and hands * seats // night.rules.seats


def options_at(night: Night, seats: int) -> dict[str, Value]:
    size = {"seats": seats, "hands": hands_at(night, seats)}
    return night.rules.options.fitted(night.options | size).changed()


def catch_up(night: Night, older_than: timedelta = timedelta()) -> None:
    """Deal what is drawn and score what is finished, whoever began to and however they ended."""
    if not night.online:
        return
    before = timezone.now() - older_than
    undealt = Q(table=None, round__drawn_at__lte=before)
    ended = Q(table__status__in=ENDED, table__updated_at__lte=before)
    due = NightTable.objects.filter(undealt | ended, round__night=night, scores__isnull=True)
    waiting = list(due.select_related("table").order_by("pk"))
    for table in (one.table for one in waiting if one.table):
        take_score(night, table)
    to_deal = [one.pk for one in waiting if not one.table]
    for first in range(0, len(to_deal), TABLES_AT_A_TIME):
        some = to_deal[first : first + TABLES_AT_A_TIME]
        still = NightTable.objects.filter(pk__in=some, table=None, scores__isnull=True)
        if still.exists():
            _deal(night, still)
    if night.updated_at <= before or not older_than:
        course.settle(night)


def _deal(night: Night, undealt: QuerySet[NightTable]) -> None:
    """A few tables in a short transaction, so that no move waits for a whole draw."""
    with long_jobs.step(), changing(night):
        tables = list(undealt.select_related("round").order_by("pk"))
        if night.minutes:
            untimed = Round.objects.filter(tables__in=tables, ends_at=None, time_called=False)
            untimed.update(ends_at=timezone.now() + timedelta(minutes=night.minutes))
        people = [one for table in tables for one in table.seats if one]
        with_devices = night.entrants.filter(pk__in=people, came=True, player__is_active=True)
        players = {one.pk: one.player for one in with_devices.select_related("player")}
        for drawn in tables:
            seated = {
                n: player
                for n, one in enumerate(drawn.seats)
                if (player := players.get(one)) and not has_sat_elsewhere(drawn, player.pk)
            }
            setup, plan = _beginning(night, drawn)
            drawn.table_id = store.open_table(night.rules, kinds.NIGHT, setup, seated, plan).id
            drawn.save(update_fields=["table"])


def _beginning(night: Night, drawn: NightTable) -> tuple[Setup, MatchPlan]:
    options = options_at(night, len(drawn.seats))
    setup = Setup(options, night.level, night.pace, night.clock, night.hints)
    if not drawn.round.duplicate:
        return setup, FRESH
    deals = drawn.round.deals
    plan = MatchPlan(secret=deals.key, duplicate=True)
    return replace(setup, options=deals.options, level=deals.level), plan


def take_score(night: Night, table: Table) -> None:
    """A table that was closed early scores as it stood."""
    try:
        played = log.read_match(table)
    except log.Damaged:
        return
    with changing(night):
        unscored = NightTable.objects.filter(table=table, scores__isnull=True)
        drawn = unscored.select_related("round").first()
        if drawn is None or played is None:
            return
        result = {"scores": list(played.match.scores), "loners": _loners_made(night, played.match)}
        unscored.update(**result)
        ScoreEntry.objects.create(
            night=night, round=drawn.round.number, table=drawn.number, **result
        )
        course.take_result(drawn)
        store_totals(night)
    course.settle(night)


def _loners_made(night: Night, match: Match) -> list[int] | None:
    results = (hand.result for hand in match.hands)
    makers = [one.maker for one in results if one and one.alone and "march" in one.tags]
    return [makers.count(seat) for seat in range(match.game.seats)] if night.has_partners else None


def close(tables: Iterable[NightTable]) -> None:
    for table in tables:
        if table.table_id:
            store.change_unless_parked(table.table_id, seating.close)


def reseat(night: Night, one: Entrant) -> None:
    """Give their seat at a table in play to the device that they now have."""
    if not night.online:
        return
    in_play = NightTable.objects.filter(round__night=night, scores__isnull=True)
    for drawn in in_play:
        if drawn.table_id and one.pk in drawn.seats:
            welcome = one.came and not has_sat_elsewhere(drawn, one.player_id)
            seat, player = drawn.seats.index(one.pk), one.player if welcome else None
            store.change_unless_parked(drawn.table_id, partial(_seat, seat=seat, player=player))


def _seat(table: TableState, seat: int, player: Player | None) -> TableState:
    sitter = table.seats[seat]
    if not table.playing or sitter.player == (player.pk if player else None):
        return table
    table = seating.seat_bot(table, seat)
    if player is None or table.seat_of(player.pk) is not None:
        return table.noted("vacated", seat)
    table = table.changing_seat(seat, player=player.pk, name=str(player), guest=player.is_guest)
    return seating.with_cards(table, seat).noted("sat", seat)


def stand_in(table: NightTable, person: int) -> None:
    if table.table_id:
        store.change(table.table_id, partial(seating.stand_in, seat=table.seats.index(person)))
