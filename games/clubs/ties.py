"""Tying a member to an account or a phone. It takes the owner's yes."""

from collections.abc import Collection

from games.accounts.models import Player
from games.clubs import members, roster
from games.clubs.models import Club, Entrant, Member, TieRequest
from games.clubs.nights import board, people
from games.web.refused import Refused


def ask(member: Member, player: Player) -> None:
    with roster.changing(member.club):
        member.refresh_from_db()
        _check_free(member, player)
        members.ask_for(member, player)
        if member.player == player:
            _seat_at_nights_in_play(member)


def answer(club: Club, yes: Collection[int], no: Collection[int]) -> None:
    """By the requests' ids. One that has gone was answered by an earlier tap."""
    with roster.changing(club):
        asked = TieRequest.objects.filter(member__club=club).order_by("pk")
        for request in asked.filter(pk__in=no):
            _unseat(request.member, request.player_id)
            request.delete()
        for request in asked.filter(pk__in=yes):
            tie(request.member, request.player)


def tie(member: Member, player: Player) -> None:
    """On the owner's word, under the club's lock."""
    _check_free(member, player)
    members.set_player(member, player)
    member.tie_requests.all().delete()
    _seat_at_nights_in_play(member)


def untie(member: Member) -> None:
    with roster.changing(member.club):
        member.refresh_from_db()
        if member.player_id:
            _unseat(member, member.player_id)
            members.set_player(member, None)


def disown(one: Entrant, *, for_good: bool) -> None:
    """An organiser says that the wrong person has this name. `for_good` is the owner's word."""
    if (member := one.member) and one.player_id:
        member.tie_requests.filter(player=one.player_id).delete()
        if for_good and member.player_id == one.player_id:
            untie(member)
    people.tie(one, None)


def _check_free(member: Member, player: Player) -> None:
    if member.erased:
        raise Refused("A former player’s scores cannot be taken by anyone else.")
    if member.player and member.player != player and member.player.has_account:
        raise Refused(
            f"{member} is tied to another account. If that is you, log in to it, "
            "or ask whoever runs the club to untie it."
        )
    if other := member.club.members.filter(player=player).exclude(pk=member.pk).first():
        raise Refused(f"{player} is already on this roster, as {other}. The two can be merged.")


def _seat_at_nights_in_play(member: Member) -> None:
    for one in member.entries.filter(night__over=False).select_related("night"):
        with board.changing(one.night):
            if not one.night.entrants.filter(player=member.player).exists():
                people.tie(one, member.player, came=False)


def _unseat(member: Member, player: int) -> None:
    for one in member.entries.filter(player=player, night__over=False).select_related("night"):
        with board.changing(one.night):
            people.tie(one, None)
    roster.update_entries(member.entries.filter(player=player), player=None)
