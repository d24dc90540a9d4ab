"""A record set beside the match that the site holds, for all that its seal does not cover."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from msgspec import structs

from games.engine.differences import Difference, differences
from games.engine.seal import seal_of
from games.history.models import MatchResult, PlayerResult
from games.history.replays.holders import holders_of
from games.records.files import CheckedRecord
from games.tables import log
from games.tables.flow import visibility
from games.tables.flow.entries import StoredMatch

# Everyone who plays a day's deals has the same secret. Only the likeliest are read.
MOST_READ = 10
# What is stored is for those who sat there. Others are told only where the file departs from it.
IN_GENERAL = {
    "game": "The game is not the one that was played.",
    "options": "The house rules are not those that were played.",
    "dealer": "Another seat dealt first.",
    "players": "The names are not those of the players.",
    "start": "The starting scores are not those that were played from.",
    "carried": "The first hand’s stake is not the one that was played for.",
    "hands": "Hands are missing, added, or not as they were dealt and played.",
}


@dataclass(frozen=True, slots=True)
class Comparison:
    differences: list[Difference]
    given_deals: int = 0


def compare(record: CheckedRecord, secret: bytes, visitor: int | None) -> Comparison | None:
    """None unless the site holds a match with this secret, and has revealed it."""
    results = MatchResult.objects.filter(seal=seal_of(secret)).select_related("table")
    people = PlayerResult.objects.filter(result=OuterRef("pk"))
    likeliest = results.annotate(
        own=Exists(people.filter(player=visitor or 0)),
        named=Exists(people.filter(player__name__in=record.players)),
        level=Q(scores=list(record.match.scores)),
    ).order_by("-own", "-named", "-level", "pk")
    candidates, nearest = list(likeliest[:MOST_READ]), None
    for result in candidates:
        if not (played := _revealed(result)):
            continue
        names = _names(result.table_id, played, record)
        found = differences(record.match, played.match, record.players, names)
        if not found:
            return Comparison([], len(played.deals))
        # With one secret for many tables, a stranger's match need not be the one that is meant.
        alone = len(candidates) == 1 and played.private_until is None
        if nearest is None and (result.own or alone):
            nearest = Comparison(found if result.own else _in_general(found), len(played.deals))
    return nearest


def _revealed(result: MatchResult) -> StoredMatch | None:
    """Its finished hands, as a download has them."""
    played = log.read_match(result.table, result.number, sound_part=True)
    over = result.table.match_is_over(result.number)
    if not played or not visibility.shown_secret(played, timezone.now(), over=over):
        return None
    finished = tuple(hand for hand in played.match.hands if hand.result)
    if len(finished) < result.hands:
        return None
    return structs.replace(played, match=structs.replace(played.match, hands=finished))


def _names(table_id: int, played: StoredMatch, record: CheckedRecord) -> list[str]:
    """As the record spells them: the table's own marks bots, and History's numbers namesakes."""
    [holders] = holders_of(table_id, played.lineups[-1:], played.stand_ins[-1:])
    spellings = zip(record.players, log.names(played), holders, strict=False)
    return [given if given == at_table else holder.name for given, at_table, holder in spellings]


def _in_general(found: list[Difference]) -> list[Difference]:
    return [Difference(name, IN_GENERAL[name]) for name in dict.fromkeys(d.field for d in found)]
