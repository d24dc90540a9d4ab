"""Deleting what nobody will miss: unplayed tables, guests with nothing, and what has expired."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.db.models import (
    CASCADE,
    Exists,
    ForeignKey,
    ForeignObjectRel,
    Model,
    OuterRef,
    QuerySet,
)
from django.utils import timezone

from cardsite.admin.moderation import forget_names
from games.accounts.models import DeviceLink, Player
from games.clubs.models import Night, NightTable, Round
from games.clubs.nights import contacts
from games.gathering.models import HiddenPage, Offer
from games.history.models import MatchResult, Upload
from games.matchmaking.models import Ticket
from games.notifications.models import Destination, Event, Notice, Wish
from games.tables import upkeep
from games.tables.flow.statuses import Status
from games.tables.models import ChatReport, Table
from games.web import long_jobs

# Live moves wait behind each batch on SQLite, so batches are small.
BATCH = 100
USUAL_DAYS = 30


class Pruned(NamedTuple):
    closed: int
    tables: int
    guests: int
    sessions: int
    uploads: int
    nights: int


def prune(before: datetime) -> Pruned:
    closed = 0
    while some := upkeep.close_abandoned():
        closed += some
    for model in (DeviceLink, Destination, Event, Notice, Offer, HiddenPage):
        _delete(model.expired())
    contacts.delete_overdue()
    return Pruned(
        closed=closed,
        uploads=_delete(_expired_uploads()),
        tables=_delete(_unplayed_tables(before)),
        nights=_delete(_undrawn_nights(before)),
        guests=_delete(_stale_guests(before), forget_names),
        sessions=_delete(_expired_sessions()),
    )


def dry_run(before: datetime) -> Pruned:
    tables, nights = _unplayed_tables(before), _undrawn_nights(before)
    guests = _stale_guests(before, tables, nights)
    doomed = (upkeep.abandoned(), tables, guests, _expired_sessions())
    return Pruned(*(rows.count() for rows in (*doomed, _expired_uploads(), nights)))


def _unplayed_tables(before: datetime) -> QuerySet[Table]:
    return Table.objects.filter(
        ~Exists(MatchResult.objects.filter(table=OuterRef("pk"))),
        ~Exists(ChatReport.objects.filter(line__table=OuterRef("pk"))),
        ~Exists(NightTable.objects.filter(table=OuterRef("pk"))),
        ~Exists(Offer.current().filter(table=OuterRef("pk"))),
        status=Status.CLOSED,
        updated_at__lt=before,
    )


def _undrawn_nights(before: datetime) -> QuerySet[Night]:
    drawn = Round.objects.filter(night=OuterRef("pk"))
    nights = Night.objects.filter(~Exists(drawn), season=None)
    return nights.filter(updated_at__lt=before).exclude(date__gte=before.date())


def _stale_guests(before: datetime, *gone: QuerySet[Any]) -> QuerySet[Player]:
    """Those whom no row of any app points at. The banned stay, or their ban would go with them."""
    guests = Player.objects.filter(is_guest=True, is_active=True, date_joined__lt=before)
    for relation in Player._meta.get_fields(include_hidden=True):
        # A wish keeps nobody: with nowhere to tell them, it does nothing.
        if isinstance(relation, ForeignObjectRel) and relation.related_model is not Wish:
            model: Any = relation.related_model
            theirs = model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            if model is Ticket:
                theirs = theirs.filter(present_until__gte=before)
            elif model in (Upload, DeviceLink, Destination, Offer, HiddenPage):
                theirs = model.current().filter(player=OuterRef("pk"))
            for rows in gone:
                for path in _paths_to(rows.model, model):
                    theirs = theirs.filter(~Exists(rows.filter(pk=OuterRef(path))))
            guests = guests.filter(~Exists(theirs))
    return guests


def _paths_to(deleted: type[Model], model: type[Model]) -> Iterator[str]:
    """The lookups by which a row of `model` goes when one of `deleted` does."""
    if model is deleted:
        yield "pk"
        return
    for field in model._meta.fields:
        if isinstance(field, ForeignKey) and field.remote_field.on_delete is CASCADE:
            parent: Any = field.related_model
            yield from (f"{field.name}__{rest}" for rest in _paths_to(deleted, parent))


def _expired_sessions() -> QuerySet[Session]:
    return Session.objects.filter(expire_date__lt=timezone.now())


def _expired_uploads() -> QuerySet[Upload]:
    return Upload.objects.filter(at__lt=timezone.now() - Upload.KEPT_FOR)


def _delete(rows: QuerySet[Any], also: Callable[[list[Any]], None] | None = None) -> int:
    candidates, deleted = list(rows.order_by("pk").values_list("pk", flat=True)), 0
    for first in range(0, len(candidates), BATCH):
        with long_jobs.step():
            # Asked again under the lock: a guest may have sat down since the list was made.
            still = rows.filter(pk__in=candidates[first : first + BATCH]).select_for_update()
            ids = list(still.values_list("pk", flat=True))
            rows.model._base_manager.filter(pk__in=ids).delete()
            if also:
                also(ids)
        deleted += len(ids)
    return deleted
