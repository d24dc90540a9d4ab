"""How a player has done, over all their matches, in the company that they kept in one."""

from dataclasses import dataclass

from django.db.models import Count, Q

from games.engine.cards import listed
from games.history.models import Against, MatchResult, PlayerResult, Tally


@dataclass(frozen=True, slots=True)
class Rivalry:
    # "Against the club bots", "At a table with Ann and Bo".
    company: str
    wins: int
    matches: int

    def __str__(self) -> str:
        return f"{self.company}: won {self.wins} of {self.matches}"


def rivalry(own: PlayerResult) -> Rivalry:
    if own.against == Against.BOTS:
        return _against_bots(own)
    others = {pk: name for pk, name in own.result.people.items() if pk != own.player_id}
    shared = PlayerResult.objects.filter(
        player=own.player_id, game=own.game, result__status=MatchResult.Status.FINISHED
    )
    for other in others:
        shared = shared.filter(result__player_results__player=other)
    counted = shared.aggregate(matches=Count("pk"), won=Count("pk", filter=Q(wins__gt=0)))
    names = list(others.values())
    company = listed(names) if 0 < len(names) <= 3 else "these players"
    return Rivalry(f"At a table with {company}", counted["won"], counted["matches"])


def _against_bots(own: PlayerResult) -> Rivalry:
    level = own.result.table.level
    tallies = Tally.objects.filter(
        player=own.player_id, split=Tally.Split.LEVEL, game=own.game, against=own.against, key=level
    )
    wins, matches = tallies.values_list("wins", "matches").first() or (0, 0)
    return Rivalry(f"Against the {level} bots", wins, matches)
