"""What clubs and nights hear from the apps below them."""

from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import CharField, Value
from django.db.models.functions import Cast, Concat
from django.dispatch import receiver

from games.accounts import signals as accounts
from games.accounts.models import DELETED_NAME, Player
from games.clubs import roster
from games.clubs.models import Entrant, Night
from games.clubs.nights import online, people
from games.clubs.nights.board import Board, changing
from games.tables import signals as tables
from games.tables.flow.kinds import NIGHT
from games.tables.flow.state import TableState
from games.tables.models import Table
from games.web.refused import Refused


@receiver(tables.match_ended)
def take_the_score(table: Table, **_: Any) -> None:
    if table.kind == NIGHT.slug:
        for night in Night.objects.filter(rounds__tables__table=table):
            online.take_score(night, table)


@receiver(tables.seat_claimed)
def follow_the_seat(table: TableState, earlier: int, player: int, **_: Any) -> None:
    """The table has agreed that this is the same person, and so the night does too."""
    for night in Night.objects.filter(rounds__tables__table=table.id):
        with changing(night):
            board = Board.read(night)
            one, second = board.playing_as(earlier), board.playing_as(player)
            if one is None:
                return
            if second:
                night.entrants.filter(pk=second.pk).update(player=None)
                second.player = None
                try:
                    with transaction.atomic():
                        people.merge(board, one, second)
                except Refused:
                    # Both were drawn in one round. A bot plays out the second's seat.
                    people.set_present(second, False)
                    online.reseat(night, second)
            people.note_device(one, Player.objects.get(pk=player))


@receiver(accounts.guest_merged)
def keep_the_guests_nights(guest: Player, account: Player, **_: Any) -> None:
    """Two names on a roster stay two: whether they are one person is for the club to say."""
    account.nights_organised.add(*guest.nights_organised.all())
    guest.nights_organised.clear()
    guest.score_entries.update(by=account)
    roster.update_entries(Entrant.objects.filter(claimant=guest), claimant=account)
    guest.memberships.filter(club__members__player=account).update(player=None)
    guest.memberships.update(player=account)
    for night in Night.objects.filter(entrants__player=guest).filter(entrants__player=account):
        with changing(night):
            _make_one(Board.read(night), guest, account)
    roster.update_entries(guest.entries.all(), player=account)


def _make_one(board: Board, guest: Player, account: Player) -> None:
    was, kept = board.playing_as(guest.pk), board.playing_as(account.pk)
    assert was
    assert kept
    guest.entries.filter(pk=was.pk).update(player=None, present=False)
    if not board.night.season:
        was.player = None
        with suppress(Refused), transaction.atomic():
            people.merge(board, kept, was)


@receiver(accounts.player_deleted)
def forget_the_player(player: Player, **_: Any) -> None:
    """Their scores stay, under no name, so that everyone else's nights still add up."""
    gone = {"name": DELETED_NAME, "player": None}
    for entries in (Entrant.objects.filter(member__player=player), player.entries.all()):
        roster.update_entries(entries, present=False, **gone)
    roster.update_entries(Entrant.objects.filter(claimant=player), claimant=None)
    player.memberships.filter(entries=None).delete()
    unmatchable = Concat(Value("#"), Cast("pk", CharField()))
    player.memberships.update(key=unmatchable, former_keys=[], active=False, **gone)
    player.nights_organised.clear()
    player.clubs.filter(members=None, seasons__nights=None).delete()
    player.clubs.update(owner=None)


@receiver(accounts.data_requested)
def the_players_nights(player: Player, **_: Any) -> dict[str, Any]:
    theirs = player.entries.all() | Entrant.objects.filter(member__player=player)
    played = theirs.order_by("night__date", "pk").values_list(
        "night__code", "night__title", "night__date", "name", "total", "loners"
    )
    entered = player.score_entries.order_by("pk").values_list(
        "night__code", "round", "table", "scores", "loners", "at"
    )

    def rows(keys: str, values: Any) -> list[dict[str, Any]]:
        return [dict(zip(keys.split(), row, strict=True)) for row in values]

    return {
        "clubs_owned": list(player.clubs.values("code", "name", "game", "notes")),
        "club_memberships": rows("club name", player.memberships.values_list("club__name", "name")),
        "nights_organised": list(player.nights_organised.values("code", "title", "date")),
        "nights_played": rows("code title date name total loners", played),
        "scores_entered": rows("night round table scores loners at", entered),
    }
