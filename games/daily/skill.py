"""What a player's own decisions cost, by the same grades that their review shows."""

import time

from games.daily.choosing import SEAT
from games.daily.models import Attempt
from games.history.replays import loading
from games.history.reviews import queue

# The daily sets take their turn in the review queue as one visitor.
VISITOR = "daily"
LOOKS, SECONDS_BETWEEN = 120, 0.25


def losses(attempt: Attempt) -> list[float] | None:
    """For each hand. None if the reviewer is too busy just now."""
    replay = loading.of_table(attempt.table, 1, attempt.player_id)
    for _ in range(LOOKS):
        try:
            queue.ask(replay, SEAT, replay.hands, VISITOR)
        except queue.Busy:
            return None
        reviews = queue.stored(replay, SEAT, replay.hands)
        done = [one.grades for one in reviews if one.due_at is None and not one.failed]
        if len(done) == len(replay.hands):
            return [round(sum(g["loss"] for g in grades if g["clear"]), 2) for grades in done]
        queue.wake()
        time.sleep(SECONDS_BETWEEN)
    return None
