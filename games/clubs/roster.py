"""A club's members and seasons."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.accounts.models import Player
from games.clubs import limits, names, standings
from games.clubs.models import Club, Entrant, Member, Night, Season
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


def rename(member: Member, text: str) -> None:
    name = names.name(text)
    with changing(member.club):
        if member.club.members.filter(key=names.key(name)).exclude(pk=member.pk).exists():
            taken = f"{name} is already on the roster. Add an initial, or merge the two."
            raise Refused(taken, "invalid")
        member.former_keys = sorted({*member.former_keys, member.key})
        member.name, member.key = name, names.key(name)
        member.save(update_fields=["name", "key", "former_keys"])
        update_entries(member.entries.all(), name=name)


def update_entries(entries: QuerySet[Entrant], **values: Any) -> None:
    """Their nights' pages hear of it."""
    Night.objects.filter(pk__in=entries.values("night")).update(version=F("version") + 1)
    entries.update(**values)


def tie(member: Member, account: Player) -> None:
    with changing(member.club):
        member.refresh_from_db()
        if member.player not in (None, account):
            raise Refused(
                f"{member} is tied to another account or device. If that is you, log in there, "
                "or ask whoever runs the club to untie it."
            )
        if other := member.club.members.filter(player=account).exclude(pk=member.pk).first():
            raise Refused(f"You are already on this roster, as {other}. The two can be merged.")
        member.player = account
        member.save(update_fields=["player"])
        _retie_nights_in_play(member, None)


def untie(member: Member) -> None:
    with changing(member.club):
        was, member.player = member.player_id, None
        member.save(update_fields=["player"])
        _retie_nights_in_play(member, was)
        update_entries(member.entries.filter(player=was or 0), player=None)


def _retie_nights_in_play(member: Member, was: int | None) -> None:
    for one in member.entries.filter(night__over=False, player=was).select_related("night"):
        with board.changing(one.night):
            if not one.night.entrants.filter(player=member.player_id or 0).exists():
                people.tie(one, member.player)


def merge(kept: Member, gone: Member) -> None:
    """`kept` gets all of the other's nights."""
    if kept == gone:
        raise Refused("Choose two different entries.", "invalid")
    with changing(kept.club):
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
        kept.player = max(players, key=lambda one: (one.has_account, one.pk), default=None)
        kept.active, kept.kept_at = kept.active or gone.active, kept.kept_at or gone.kept_at
        kept.former_keys = sorted({*kept.former_keys, *gone.former_keys, gone.key})
        gone.delete()
        kept.save(update_fields=["player", "active", "kept_at", "former_keys"])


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
