"""Opening a night, finding it by its short code, and ending it."""

from collections.abc import Collection
from typing import Any

from django.db import transaction

from games.accounts.models import Player
from games.clubs import limits
from games.clubs.models import Club, Entrant, Member, Night, Season
from games.clubs.nights import online, people
from games.clubs.nights.board import Board, changing
from games.web import short_codes
from games.web.refused import Refused


@transaction.atomic
def open_night(organiser: Player, **fields: Any) -> Night:
    night = Night.objects.create(short_code=short_codes.unused(), **fields)
    night.organisers.add(organiser)
    return night


@transaction.atomic
def open_for_club(club: Club, came: Collection[Member], **fields: Any) -> Night:
    assert club.owner
    if len(came) > limits.PEOPLE:
        raise Refused(people.FULL, "invalid")
    season = with_room(club.current_season())
    night = open_night(club.owner, season=season, **club.house_rules() | fields)
    entrants = Entrant.objects.bulk_create(people.from_roster(night, member) for member in came)
    people.pair_as_usual(night, entrants)
    return night


def with_room(season: Season, nights: int = 1) -> Season:
    if season.nights.count() + nights > limits.NIGHTS_A_SEASON:
        raise Refused(f"A season has at most {limits.NIGHTS_A_SEASON} nights. Start a new season.")
    return season


def count_for(night: Night, club: Club) -> None:
    """A night that was opened on its own joins a club's season, and its people the roster."""
    with changing(night):
        if night.season:
            return
        night.season = with_room(club.current_season())
        night.save(update_fields=["season"])
        taken: set[int] = set()
        for one in night.entrants.order_by("pk"):
            member = people.on_roster(club, one.name, one.player_id)
            if member.pk in taken:
                raise Refused(f"{one} and another are both {member} on the roster. Rename one.")
            taken.add(member.pk)
            one.member, one.name = member, member.name
            one.save(update_fields=["member", "name"])


def set_over(night: Night, over: bool) -> None:
    online.catch_up(night)
    with changing(night):
        if night.imported:
            raise Refused("This night came from a spreadsheet, and has no rounds to play.")
        if over and night.online and Board.read(night).unscored:
            raise Refused("Some tables are still playing. Call time, or take back the draw.")
        night.over = over
        night.short_code = None if over else night.short_code or short_codes.unused()
        night.save(update_fields=["over", "short_code"])


def add_organiser(night: Night, player: Player) -> None:
    with changing(night):
        if night.organisers.exclude(pk=player.pk).count() >= limits.ORGANISERS:
            raise Refused(f"A night has at most {limits.ORGANISERS} organisers.")
        night.organisers.add(player)


def delete(night: Night) -> None:
    with changing(night):
        tables = Board.read(night).unscored
        night.delete()
    online.close(tables)
