"""What history hears from the apps below it, each inside the sender's transaction."""

from typing import Any

from django.dispatch import receiver

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.history.models import Rating, Upload
from games.history.results import claiming, export, merging, storing
from games.tables import signals as tables
from games.tables.flow.entries import StoredMatch
from games.tables.flow.state import TableState


@receiver(tables.match_started)
def match_started(table: TableState, played: StoredMatch, **_: Any) -> None:
    storing.open_match(table.id, played)


@receiver(tables.hands_finished)
def hands_finished(hands: list[tuple[TableState, StoredMatch]], **_: Any) -> None:
    storing.enter_hands(hands)


@receiver(tables.match_abandoned)
def match_abandoned(table: TableState, played: StoredMatch, **_: Any) -> None:
    storing.abandon_match(table.id, played)


@receiver(tables.seat_claiming)
def seat_claiming(table: TableState, earlier: int, player: int, **_: Any) -> None:
    claiming.take_out(table, earlier, player)


@receiver(tables.seat_claimed)
def seat_claimed(table: TableState, earlier: int, player: int, **_: Any) -> None:
    claiming.put_back(table, earlier, player)


@receiver(accounts.guest_merged)
def guest_merged(guest: Player, account: Player, **_: Any) -> None:
    merging.merge(guest, account)


@receiver(accounts.player_deleted)
def player_deleted(player: Player, **_: Any) -> None:
    """Results stay, under no name, so that the others' history is whole."""
    Upload.objects.filter(player=player).delete()


@receiver(accounts.data_requested)
def data_requested(player: Player, **_: Any) -> dict[str, Any]:
    ratings = Rating.objects.filter(player=player).values("game", "points", "matches", "wins")
    return {
        "matches": list(export.history_rows(player)),
        "evenings": list(export.evening_rows(player)),
        "ratings": list(ratings),
        "uploads": list(Upload.current().filter(player=player).values("at", "record")),
    }
