"""What tables do when something happens to a player."""

from functools import partial
from typing import Any

from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import F, Q
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.tables import log, mutes, people, signals, store
from games.tables.flow import seating
from games.tables.flow.kinds import KINDS
from games.tables.flow.people import succeeded
from games.tables.flow.state import TableState
from games.tables.flow.statuses import Status
from games.tables.models import ChatLine, Seat, Sitting, Table, Watching


@receiver(post_delete, sender=Session)
def logged_out(instance: Session, **_: Any) -> None:
    if auth.SESSION_KEY in instance.get_decoded():
        _recheck_sockets()


@receiver(post_save, sender=Player)
def player_saved(instance: Player, created: bool, update_fields: Any, **_: Any) -> None:
    if created or (update_fields and not update_fields & {"is_active", "password", "name"}):
        return
    renamed = _drop_outdated_labels(instance)
    if not instance.is_active:
        give_up = _leave_unless_last if instance.is_banned else seating.leave
        for table_id in _unclosed_tables(Q(seats__player=instance)):
            store.change_unless_parked(table_id, partial(give_up, player=instance.pk))
    elif renamed or not instance.is_guest:
        # A new name needs its label, and a guest who has signed up can no longer be claimed.
        claims = [kind.slug for kind in KINDS.values() if kind.claims]
        for table_id in _unclosed_tables(Q(people__player=instance, kind__in=claims)):
            store.change_unless_parked(table_id, lambda table: table.noted("account"))
    _recheck_sockets()


@receiver(accounts.guest_merged)
def keep_the_guests_seats(guest: Player, account: Player, **_: Any) -> None:
    tables = _unclosed_tables(
        Q(seats__player=guest),
        Q(sittings__player=guest),
        Q(requests__player=guest),
        Q(people__player=guest),
    )
    both = Table.objects.filter(sittings__player=guest).filter(sittings__player=account).distinct()
    apart = [table for table in both if _played_together(table, {guest.pk, account.pk})]
    Sitting.objects.filter(player=guest).exclude(table__in=apart).update(player=account)
    ChatLine.objects.filter(player=guest).update(player=account)
    mutes.copy(guest.pk, account.pk)
    mutes.forget(guest.pk)
    hand_over = partial(seating.hand_over, guest=guest.pk, account=account.pk, name=str(account))
    for table_id in tables:
        store.change_unless_parked(table_id, hand_over)
    others = guest.known_at.exclude(table__in=tables, table__parked__isnull=True)
    for table_id, old in people.load(list(others.values_list("table", flat=True))).items():
        people.save(table_id, old, succeeded(old, guest.pk, people.newcomer(account)))
    seated = list(account.seats.values_list("table", flat=True))
    seats = Seat.objects.filter(player=guest).exclude(table__in=apart).exclude(table__in=seated)
    seats.update(player=account)


@receiver(accounts.player_deleted)
def forget_the_player(player: Player, **_: Any) -> None:
    ChatLine.objects.filter(player=player).delete()
    mutes.forget(player.pk)
    Watching.objects.filter(player=player).delete()
    for table_id in _unclosed_tables(Q(seats__player=player), Q(requests__player=player)):
        store.change_unless_parked(table_id, partial(seating.vacate, player=player.pk))


@receiver(accounts.data_requested)
def the_players_tables(player: Player, **_: Any) -> dict[str, Any]:
    lines = player.chat.order_by("at").values_list("table__code", "at", "text")
    known_at = player.known_at.values("label", "has_sat", "removed", "let_in_at")
    return {
        "chat": [{"table": code, "at": at.isoformat(), "text": text} for code, at, text in lines],
        "muted": [str(mute.muted) for mute in player.mutes.select_related("muted")],
        "tables": list(known_at.annotate(title=F("table__title"), since=F("table__created_at"))),
    }


def _drop_outdated_labels(player: Player) -> bool:
    name = str(player)
    fitting = Q(label__in=("", name)) | Q(label__startswith=f"{name} (")
    return bool(player.known_at.exclude(fitting).update(label=""))


def _played_together(table: Table, players: set[int]) -> bool:
    """Then they stay two people at that table: one player cannot have held two seats."""
    if players <= set(table.seats.values_list("player", flat=True)):
        return True
    return any(players <= dealt_in for dealt_in in log.players_by_match(table))


def _leave_unless_last(table: TableState, player: int) -> TableState:
    """A ban can be lifted, and a match that was closed cannot be carried on."""
    left = seating.leave(table, player)
    return table if left.closed else left


def _recheck_sockets() -> None:
    transaction.on_commit(partial(signals.identities_changed.send, Player))


def _unclosed_tables(*any_of: Q) -> list[int]:
    tables = Table.objects.exclude(status=Status.CLOSED).values_list("pk", flat=True)
    return sorted({table_id for where in any_of for table_id in tables.filter(where)})
