"""An evening as the stored results tell it, with no look at the log.

It serves tables that do not last, where no money is counted, and matches whose log is damaged.
"""

from typing import Any

from games.engine.result import is_tie
from games.history.evening_count import STAND_INS, EveningCount, Line, add_to


def add_result(count: EveningCount, result: Any) -> None:
    """`result` is a `MatchResult`, or a migration's model of one."""
    count.ended_at, count.last_match = result.last_hand_at, result.number
    over, tie = int(bool(result.winners)), int(is_tie(result.winners, result.scores))
    unclaimed = list(result.scores)
    for own in result.player_results.all():
        add_to(count.people, own.player_id, Line(own.hands, own.score, over, own.wins, tie))
        unclaimed[own.seat] -= own.score
    for seat, bot in enumerate(result.bots):
        if bot:
            won = int(seat in result.winners and not tie)
            add_to(count.bots, bot, Line(result.hands, unclaimed[seat], over, won, tie))
        elif unclaimed[seat]:
            # What a bot won or lost before a person took its seat is still on the table.
            add_to(count.bots, STAND_INS, Line(score=unclaimed[seat]))


def begun_by(result: Any) -> EveningCount:
    return EveningCount(result.started_at, result.last_hand_at, result.number, result.number)
