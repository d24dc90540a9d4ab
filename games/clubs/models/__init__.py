"""Clubs and nights. A night's rows change only inside `nights.board.changing`."""

from games.clubs.models.clubs import Club, Import, Member, MemberName, Season, TieRequest
from games.clubs.models.duplicate import DuplicateDeals, DuplicateResult
from games.clubs.models.house_rules import Draw, HouseRules, Where, new_code
from games.clubs.models.nights import Contact, Entrant, Night, SignUp
from games.clubs.models.rounds import Final, NightTable, Round, ScoreEntry

__all__ = [
    "Club",
    "Contact",
    "Draw",
    "DuplicateDeals",
    "DuplicateResult",
    "Entrant",
    "Final",
    "HouseRules",
    "Import",
    "Member",
    "MemberName",
    "Night",
    "NightTable",
    "Round",
    "ScoreEntry",
    "Season",
    "SignUp",
    "TieRequest",
    "Where",
    "new_code",
]
