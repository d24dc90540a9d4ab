"""Who may do what. Every route names a `Right`, and this table says which roles have it."""

from enum import Enum, auto

from games.clubs.models import Club, Entrant, Member, Night, NightTable
from games.web.refused import Refused


class Role(Enum):
    # Of the club, and so of each of its nights, for as long as they own it.
    OWNER = auto()
    # Opened a night that belongs to no club.
    FOUNDER = auto()
    # Took up one night's invitation.
    HELPER = auto()
    # Is the very member or person that is acted on, or sits at that table.
    MEMBER = auto()
    LINK_HOLDER = auto()


class Right(Enum):
    LOOK = auto()
    TAKE_PART = auto()
    MARK_AWAY = auto()
    SEND_SCORE = auto()
    RUN_NIGHT = auto()
    CONTROL_NIGHT = auto()
    UNTIE_NAME = auto()
    EDIT_ROSTER = auto()
    IMPORT = auto()
    RUN_CLUB = auto()


_ORGANISERS = {Role.OWNER, Role.FOUNDER, Role.HELPER}
_FOR_ORGANISERS = "Only an organiser of this night can do that."
_FOR_THE_OWNER = "That is for whoever runs this club. If you do, log in."

# The roles that have each right, and what anyone else is told.
RIGHTS: dict[Right, tuple[set[Role], str]] = {
    Right.LOOK: (set(Role), ""),
    # Join, correct a name that one typed, and ask to be tied to a name.
    Right.TAKE_PART: (set(Role), ""),
    Right.MARK_AWAY: ({*_ORGANISERS, Role.MEMBER}, _FOR_ORGANISERS),
    Right.SEND_SCORE: (
        {*_ORGANISERS, Role.MEMBER},
        "A score is entered by someone at that table, or an organiser.",
    ),
    # Its people, draws, scores and rules.
    Right.RUN_NIGHT: (_ORGANISERS, _FOR_ORGANISERS),
    # Choose its helpers, count it for a club, and delete it.
    Right.CONTROL_NIGHT: (
        {Role.OWNER, Role.FOUNDER},
        "That is for whoever opened this night, or runs its club.",
    ),
    Right.UNTIE_NAME: ({Role.OWNER, Role.MEMBER}, _FOR_THE_OWNER),
    Right.EDIT_ROSTER: ({Role.OWNER}, "Only whoever runs this club can change its roster."),
    Right.IMPORT: ({Role.OWNER}, _FOR_THE_OWNER),
    # Its settings and seasons, opening its nights, handing it over and deleting it.
    Right.RUN_CLUB: ({Role.OWNER}, _FOR_THE_OWNER),
}


def roles_of(player: int | None, subject: object) -> set[Role]:
    """The subject is a club, a night, or anything that belongs to one."""
    if player is None:
        return {Role.LINK_HOLDER}
    night, theirs = subject, isinstance(subject, Member | Entrant) and subject.player_id == player
    if isinstance(subject, Entrant):
        night = subject.night
    elif isinstance(subject, NightTable):
        night = subject.round.night
        theirs = subject.round.night.entrants.filter(pk__in=subject.seats, player=player).exists()
    club = subject if isinstance(subject, Club) else getattr(night, "club", None)
    held = {
        Role.OWNER: club is not None and club.owner_id == player,
        Role.FOUNDER: isinstance(night, Night) and night.founder_id == player,
        Role.HELPER: isinstance(night, Night) and night.helpers.filter(pk=player).exists(),
        Role.MEMBER: theirs,
        Role.LINK_HOLDER: True,
    }
    return {role for role, holds in held.items() if holds}


def may(player: int | None, right: Right, subject: object) -> bool:
    allowed, _ = RIGHTS[right]
    return Role.LINK_HOLDER in allowed or bool(allowed & roles_of(player, subject))


def check(player: int | None, right: Right, subject: object) -> None:
    if not may(player, right, subject):
        raise Refused(RIGHTS[right][1], "forbidden")
