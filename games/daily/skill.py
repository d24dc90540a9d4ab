"""What a player's own decisions cost, by the same grades that their review shows."""

from games.daily.choosing import SEAT
from games.daily.models import Attempt
from games.history.replays import loading
from games.history.reviews import queue


def losses(attempt: Attempt) -> list[float] | None:
    """For each hand. None if the grading must wait: the queue is full, or another has the job."""
    replay, graded = loading.of_table(attempt.table, 1, attempt.player_id), -1
    while True:
        done = [one for one in queue.stored(replay, SEAT, replay.hands) if one.due_at is None]
        if len(done) == len(replay.hands) and not any(one.failed for one in done):
            return [
                round(sum(grade["loss"] for grade in one.grades if grade["clear"]), 2)
                for one in done
            ]
        if len(done) == graded:
            return None
        graded = len(done)
        try:
            queue.ask(replay, SEAT, replay.hands)
        except queue.Busy:
            return None
        queue.work()
