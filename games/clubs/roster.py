"""A club's members and seasons."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.accounts.models import Player
from games.clubs import limits, members, names, standings
from games.clubs.models import Club, Entrant, Member, Night, Season, new_code
from games.clubs.nights import board, opening, people
from games.clubs.nights.board import Board
from games.clubs.standings import Standing
from games.web.refused import Refused


@contextmanager
def changing(club: Club) -> Iterator[None]:
    with transaction.atomic():
        if not Club.objects.select_for_update(no_key=True).filter(pk=club.pk).only("pk"):
            raise Refused("This club has been deleted.")
        yield


@transaction.atomic
def start_club(owner: Player, name: str, **rules: Any) -> Club:
    """A second tap finds the club that the first one made."""
    Player.objects.select_for_update(no_key=True).get(pk=owner.pk)
    if same := owner.clubs.filter(name=name, game=rules["game"]).first():
        return same
    if owner.clubs.count() >= limits.CLUBS_AN_ACCOUNT:
        raise Refused(f"An account can have at most {limits.CLUBS_AN_ACCOUNT} clubs.")
    club = Club.objects.create(owner=owner, name=name, **rules)
    club.seasons.create(name=f"{timezone.localdate().year} season")
    return club


def hand_over(club: Club, heir: Player | None) -> None:
    """The last owner keeps no way in: not as a helper, nor by an invitation that they have seen."""
    with changing(club):
        club.refresh_from_db()
        if club.owner == heir:
            return
        nights = Night.objects.filter(season__club=club)
        helping = Night.helpers.through.objects.filter(night__in=nights)
        helping.filter(Q(night__over=True) | Q(player=club.owner_id or 0)).delete()
        fresh = [
            Night(pk=pk, organiser_key=new_code()) for pk in nights.values_list("pk", flat=True)
        ]
        Night.objects.bulk_update(fresh, ["organiser_key"], batch_size=500)
        nights.update(version=F("version") + 1)
        club.owner = heir
        club.save(update_fields=["owner"])


def start_season(club: Club, name: str) -> Season:
    with changing(club):
        last = club.current_season()
        if last.name == name:
            return last
        if club.seasons.count() >= limits.SEASONS:
            raise Refused(f"A club has at most {limits.SEASONS} seasons.")
        return club.seasons.create(name=name, counting=last.counting, number=last.number)


def totals(season: Season) -> QuerySet[Entrant]:
    return Entrant.objects.filter(night__season=season, total__isnull=False, member__isnull=False)


def season_table(season: Season) -> list[Standing]:
    nights: Any = totals(season).order_by("member").values_list("member", "total", "loners")
    return standings.of_season(nights, season.counting, season.number)


def rename(member: Member, text: str, *, own: bool = False) -> None:
    name = names.living(text)
    with changing(member.club):
        member.refresh_from_db()
        if name != member.name:
            members.give_name(member, name, own=own)
            update_entries(member.entries.all(), name=name)


def forget_name(member: Member, number: int | None) -> None:
    """An earlier name is free for someone else."""
    with changing(member.club):
        member.refresh_from_db()
        member.names.filter(pk=number or 0).exclude(key=member.key).delete()


def update_entries(entries: QuerySet[Entrant], **values: Any) -> None:
    """Their nights' pages hear of it."""
    Night.objects.filter(pk__in=entries.values("night")).update(version=F("version") + 1)
    entries.update(**values)


def merge(kept: Member, gone: Member) -> None:
    """`kept` gets all of the other's nights and names, whichever page it is asked from."""
    if kept == gone:
        raise Refused("Choose two different entries.", "invalid")
    with changing(kept.club):
        if kept.club.members.filter(pk__in=[kept.pk, gone.pk]).count() < 2:
            return
        kept.refresh_from_db()
        gone.refresh_from_db()
        players = [one.player for one in (kept, gone) if one.player]
        if sum(one.has_account for one in players) > 1:
            raise Refused(f"{kept} and {gone} are tied to different accounts. Untie one first.")
        both = Night.objects.filter(entrants__member=kept).filter(entrants__member=gone)
        for night in both.order_by("pk"):
            with board.changing(night):
                whole = Board.read(night)
                theirs = {one.member_id: one for one in whole.people.values()}
                people.merge(whole, theirs[kept.pk], theirs[gone.pk])
        update_entries(gone.entries.all(), member=kept, name=kept.name)
        player = max(players, key=lambda one: (one.has_account, one.pk), default=None)
        for one in (one for one in (kept, gone) if one.player != player):
            one.names.update(own=False)
        gone.names.update(member=kept)
        gone.tie_requests.update(member=kept)
        if gone.partner not in (None, kept) and kept.partner in (None, gone):
            kept.club.members.filter(partner=gone).update(partner=kept)
            kept.partner = gone.partner
        elif kept.partner == gone:
            kept.partner = None
        kept.active = (kept.active or gone.active) and not kept.erased
        kept.player, kept.kept_at = player, kept.kept_at or gone.kept_at
        # Undoing an import must not take someone whom the club also knew otherwise.
        kept.source_id = kept.source_id if kept.source_id == gone.source_id else None
        gone.delete()
        kept.save(update_fields=["player", "active", "kept_at", "partner", "source"])


def remove(member: Member) -> None:
    """Someone who has been to a night stays in its season, as a former member."""
    with changing(member.club):
        if member.entries.exists():
            Member.objects.filter(pk=member.pk).update(active=False)
        else:
            member.delete()


def delete_club(club: Club) -> None:
    """A night at a time, so that no table waits for them all."""
    for night in Night.objects.filter(season__club=club):
        opening.delete(night)
    club.delete()
