"""Opening a night, choosing who runs it, and ending it."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.accounts.models import Player
from games.clubs import limits, members, names
from games.clubs.models import Club, Entrant, Member, Night, Season, SignUp, new_code
from games.clubs.nights import online, partners, people, waiting_list
from games.clubs.nights.board import Board, changing, still_on
from games.clubs.nights.final import corrections
from games.web import short_codes
from games.web.refused import Refused

FOUNDER_CODE_LETTERS = 10


def open_night(founder: Player | None, **fields: Any) -> Night:
    code = get_random_string(FOUNDER_CODE_LETTERS, short_codes.LETTERS) if founder else None
    return Night.objects.create(
        short_code=short_codes.unused(),
        founder=founder,
        founder_code=code,
        zone=timezone.get_current_timezone_name(),
        **fields,
    )


@transaction.atomic
def open_for_club(club: Club, came: Collection[Member], **fields: Any) -> Night:
    if len(came) > limits.PEOPLE:
        raise Refused(people.FULL, "invalid")
    season = with_room(club.current_season())
    night = open_night(None, season=season, **club.house_rules() | fields)
    entrants = Entrant.objects.bulk_create(people.from_roster(night, member) for member in came)
    partners.pair_as_usual(night, entrants)
    if night.is_to_come:
        night.entrants.update(present=False, status=SignUp.WITHDRAWN)
        waiting_list.join(night, entrants)
    return night


def with_room(season: Season) -> Season:
    if season.nights.count() >= limits.NIGHTS_A_SEASON:
        raise Refused(f"A season has at most {limits.NIGHTS_A_SEASON} nights. Start a new season.")
    return season


def count_for(night: Night, club: Club) -> None:
    """A night that was opened on its own joins a club's season, and its people the roster."""
    with changing(night):
        if night.season:
            return
        night.season = with_room(club.current_season())
        night.founder = night.founder_code = None
        night.save(update_fields=["season", "founder", "founder_code"])
        taken: set[int] = set()
        for one in night.entrants.order_by("pk"):
            member = _member_for(club, one)
            if member.pk in taken:
                raise Refused(f"{one} and another are both {member} on the roster. Rename one.")
            taken.add(member.pk)
            one.member, one.name = member, member.name
            one.save(update_fields=["member", "name"])


def _member_for(club: Club, one: Entrant) -> Member:
    if one.player and (member := club.members.filter(player=one.player).first()):
        return member
    name = one.name
    if names.is_erased(name):
        name = names.erased(set(club.names.values_list("key", flat=True)))
    own = one.self_joined and one.player is not None and not members.named(club, name)
    (member,) = members.enrol(club, [name], own=own)
    if own:
        club.members.filter(pk=member.pk).update(player=one.player)
    elif one.player:
        members.ask_for(member, one.player)
    return member


class Unfinished(Refused):
    """The organiser is asked whether they mean it."""


def set_over(night: Night, over: bool, *, anyway: bool = False) -> None:
    online.catch_up(night)
    with changing(night):
        if night.imported:
            raise Refused("This night came from a spreadsheet, and has no rounds to play.")
        if over and not night.over:
            _check_finished(Board.read(night), anyway)
        night.over = over
        night.short_code = None if over else night.short_code or short_codes.unused()
        night.save(update_fields=["over", "short_code"])
        if over:
            waiting_list.forget_wishes(night)


def _check_finished(board: Board, anyway: bool) -> None:
    if board.unscored and board.night.online:
        raise Refused("Some tables are still playing. Call time, or take back the draw.")
    if anyway:
        return
    if board.unscored or board.night.score_entries.filter(in_dispute=True).exists():
        raise Unfinished("Some scores are missing or in dispute, and could change who wins.")
    if corrections.is_unsettled(board):
        raise Unfinished("The final is not settled, and that could change who wins.")


def add_helper(night: Night, player: Player) -> None:
    with changing(night):
        still_on(night)
        if 1 + night.helpers.exclude(pk=player.pk).count() >= limits.ORGANISERS:
            raise Refused(f"A night has at most {limits.ORGANISERS} organisers.")
        night.helpers.add(player)


def dismiss_helpers(night: Night) -> None:
    with changing(night):
        night.helpers.clear()
        night.organiser_key = new_code()
        night.save(update_fields=["organiser_key"])


def with_founder_code(typed: str) -> Night:
    """A founder who has an account logs in instead."""
    code = "".join(filter(str.isalnum, typed)).upper()[:20]
    night = Night.objects.filter(founder_code=code, founder__is_guest=True).first()
    if night is None:
        raise Refused(
            "No night has that organiser’s code. If you have an account, log in.", "invalid"
        )
    return night


def take_over(night: Night, player: Player) -> None:
    """The founder's new phone gets their place in the draw too. The old one can still help."""
    with changing(night):
        board, old = Board.read(night), night.founder
        if old is None or old == player:
            return
        night.founder = player
        night.save(update_fields=["founder"])
        night.helpers.remove(player)
        night.helpers.add(old)
        night.entrants.filter(claimant=player).update(claimant=None)
        if (me := board.playing_as(old.pk)) and not board.playing_as(player.pk):
            people.tie(me, player)


def delete(night: Night) -> None:
    with changing(night):
        tables = Board.read(night).unscored
        night.delete()
    online.close(tables)
