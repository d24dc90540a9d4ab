"""The score sheet, as a tavern keeps it, and the evening's tally over rematches."""

from dataclasses import dataclass

from games.engine.game import Scores
from games.engine.result import Result
from games.history.models import MatchResult
from games.history.replays.replay import Replay
from games.tables.models import Table


@dataclass(frozen=True, slots=True)
class SheetRow:
    number: int
    dealer: str
    maker: str
    partner: str
    result: Result
    # For each side: its total, and what this hand added.
    totals: tuple[tuple[int, int], ...]
    stood_in: tuple[str, ...]


@dataclass(slots=True)
class Evening:
    name: str
    matches: int = 0
    wins: int = 0
    score: int = 0


def rows(replay: Replay) -> list[SheetRow]:
    hands = zip(replay.match.hands, replay.holders, replay.totals()[1:], strict=True)
    return [
        SheetRow(
            number=number,
            dealer=holders[hand.dealer].name,
            maker="" if result.maker is None else holders[result.maker].name,
            partner="" if result.partner is None else holders[result.partner].name,
            result=result,
            totals=_by_side(replay, totals, result.changes),
            stood_in=tuple(holder.name for holder in holders if holder.stood_in),
        )
        for number, (hand, holders, totals) in enumerate(hands, 1)
        if (result := hand.result)
    ]


def evening(table: Table) -> list[Evening]:
    """Everyone who has played here, best first. People are followed from seat to seat."""
    tally: dict[int | str, Evening] = {}
    results = MatchResult.objects.filter(table=table, hands__gt=0)
    for result in results.prefetch_related("player_results__player").order_by("number"):
        finished = result.status == MatchResult.Status.FINISHED
        unclaimed = list(result.scores)
        for part in result.player_results.all():
            line = tally.setdefault(part.player_id, Evening(str(part.player)))
            line.matches += finished
            line.wins += part.wins
            line.score += part.score
            unclaimed[part.seat] -= part.score
        for seat, bot in enumerate(result.bots):
            # What a bot won or lost before a person took its seat is still on the table.
            if bot or unclaimed[seat]:
                line = tally.setdefault(bot, Evening(f"{bot} (bot)" if bot else "Earlier bots"))
                line.matches += finished and bool(bot)
                line.wins += seat in result.winners and bool(bot)
                line.score += unclaimed[seat]
    return sorted(tally.values(), key=lambda line: (-line.wins, -line.score))


def _by_side(replay: Replay, totals: Scores, changes: Scores) -> tuple[tuple[int, int], ...]:
    return tuple((totals[team[0]], changes[team[0]]) for team in replay.game.teams)
