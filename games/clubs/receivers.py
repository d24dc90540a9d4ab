"""What clubs and nights hear from the apps below them."""

from contextlib import suppress
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.accounts import signals as accounts
from games.accounts.models import Player
from games.catalog import GAMES
from games.clubs import joining, members, names, roster
from games.clubs.models import Club, DuplicateDeals, Entrant, MemberName, Night
from games.clubs.nights import contacts, online, people, signing_up, timer, waiting_list
from games.clubs.nights.board import Board, changing
from games.clubs.nights.duplicate import course
from games.clubs.nights.duplicate import seats as duplicate_seats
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


@receiver(pre_delete, sender=DuplicateDeals)
def let_the_cards_go(instance: DuplicateDeals, **_: Any) -> None:
    """The round is dealt again, taken back, or deleted with its night or its club."""
    if not instance.released:
        transaction.on_commit(partial(course.release, course.tables_of(instance)))


@receiver(pre_delete, sender=Night)
def forget_the_night(instance: Night, **_: Any) -> None:
    waiting_list.forget_wishes(instance)


@receiver(tables.swept)
def call_time(**_: Any) -> None:
    timer.call_time_where_due()


@receiver(tables.seat_claimed)
def follow_the_seat(table: TableState, earlier: int, player: int, **_: Any) -> None:
    for night in Night.objects.filter(rounds__tables__table=table.id):
        joining.follow_seat(night, earlier, Player.objects.get(pk=player))


@receiver(accounts.guest_merged)
def keep_the_guests_nights(guest: Player, account: Player, **_: Any) -> None:
    """Two names on a roster stay two: whether they are one person is for the club to say."""
    account.nights_helped.add(*guest.nights_helped.all())
    guest.nights_helped.clear()
    guest.nights_founded.update(founder=account)
    guest.score_entries.update(by=account)
    guest.contacts_given.update(given_by=account)
    roster.update_entries(Entrant.objects.filter(claimant=guest), claimant=account)
    for second in guest.memberships.filter(club__members__player=account):
        members.set_player(second, None)
    guest.memberships.update(player=account)
    account.tie_requests.filter(member__club__members__player=account).delete()
    for request in guest.tie_requests.all():
        members.ask_for(request.member, account)
    guest.tie_requests.all().delete()
    for night in Night.objects.filter(entrants__player=guest).filter(entrants__player=account):
        with changing(night):
            _make_one(Board.read(night), guest, account)
    roster.update_entries(guest.entries.all(), player=account)


def _make_one(board: Board, guest: Player, account: Player) -> None:
    was, kept = board.playing_as(guest.pk), board.playing_as(account.pk)
    assert was
    assert kept
    guest.entries.filter(pk=was.pk).update(player=None, present=False, self_joined=False)
    was.player = None
    if duplicate_seats.in_play(was):
        online.reseat(board.night, was)
    if not board.night.season:
        with suppress(Refused), transaction.atomic():
            people.merge(board, kept, was)


@receiver(accounts.player_deleted)
def forget_the_player(player: Player, **_: Any) -> None:
    """Their scores stay. So does a name that a club or an organiser entered; their own goes."""
    contacts.forget(player)
    signed_up = list(player.entries.filter(night__sign_up=True).values_list("pk", flat=True))
    for member in player.memberships.order_by("club"):
        with roster.changing(member.club):
            if not member.entries.exists() and not member.names.filter(own=False).exists():
                member.delete()
                continue
            members.erase_own_names(member)
            members.set_player(member, None)
            gone = {"present": False} if member.erased else {}
            roster.update_entries(member.entries.all(), name=member.name, **gone)
    for one in player.entries.filter(member=None, self_joined=True):
        name = names.erased({other.key for other in one.night.entrants.all()})
        player.entries.filter(pk=one.pk).update(name=name, present=False)
    roster.update_entries(player.entries.all(), player=None, self_joined=False, came=False)
    roster.update_entries(Entrant.objects.filter(claimant=player), claimant=None)
    _free_places(signed_up)
    player.tie_requests.all().delete()
    player.nights_helped.clear()
    player.nights_founded.update(founder=None, founder_code=None)
    player.clubs.filter(members=None, seasons__nights=None).delete()
    player.clubs.update(owner=None)
    _take_name_from_titles(player)


def _free_places(entries: list[int]) -> None:
    """A name that an organiser listed keeps its place."""
    for one in Entrant.objects.filter(pk__in=entries, night__over=False):
        if names.is_erased(one.name):
            with suppress(Refused):
                signing_up.withdraw(one.night, one.pk, both=False)


def _take_name_from_titles(account: Player) -> None:
    """A stored club may have been named after whoever started it, and its nights after it."""
    for game in GAMES.values() if account.has_account else ():
        old, new = f"{account}’s {game.name} club", f"{game.name} club"
        Club.objects.filter(name=old).update(name=new)
        Night.objects.filter(title=old).update(title=new, version=F("version") + 1)


@receiver(accounts.data_requested)
def the_players_nights(player: Player, **_: Any) -> dict[str, Any]:
    theirs = player.entries.all() | Entrant.objects.filter(member__player=player)
    played = theirs.order_by("night__date", "pk").values_list(
        "night__code", "night__title", "night__date", "name", "total", "loners"
    )
    entered = player.score_entries.order_by("pk").values_list(
        "night__code", "round", "table", "scores", "loners", "at"
    )
    called = MemberName.objects.filter(member__player=player).exclude(name="").order_by("pk")
    asked = player.tie_requests.values_list("member__club__name", "member__name")

    given = player.contacts_given.order_by("pk").values_list("entrant__night__code", "text")

    def rows(keys: str, values: Any) -> list[dict[str, Any]]:
        return [dict(zip(keys.split(), row, strict=True)) for row in values]

    return {
        "clubs_owned": list(player.clubs.values("code", "name", "game", "notes")),
        "club_memberships": rows("club name", player.memberships.values_list("club__name", "name")),
        "club_names": rows("club name", called.values_list("club__name", "name")),
        "club_names_asked_for": rows("club name", asked),
        "nights_organised": list(Night.run_by(player.pk).values("code", "title", "date")),
        "nights_played": rows("code title date name total loners", played),
        "contacts_given": rows("night contact", given),
        "scores_entered": rows("night round table scores loners at", entered),
    }
