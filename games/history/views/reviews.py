"""The review inside the replay viewer. `where` is what the route says of the match."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.accounts import limits
from games.bots.players import VERSION
from games.history.replays import loading
from games.history.reviews import queue
from games.history.views.queries import asked_number, asked_seat, json_response
from games.web import experts


@require_http_methods(["GET", "POST"])
@never_cache
def review(request: HttpRequest, **where: Any) -> HttpResponse:
    """A seat's grades so far, in one hand or in all. A POST also asks for those still missing."""
    replay = loading.find_hands(request, **where)
    seat, hands = asked_seat(request, replay), replay.hands
    if "hand" in request.GET or not hands:
        number = asked_number(request, "hand", hands)
        hands = range(number, number + 1)
    if request.method == "POST":
        try:
            queue.ask(replay, seat, hands, _visitor(request))
        except queue.Busy as refusal:
            # After a restart the queue may be full with nobody at work on it.
            queue.wake()
            message = experts.failure(replay.game.slug) or str(refusal)
            return json_response({"message": message}, status=503)
    stored = queue.stored(replay, seat, hands)
    done = [one for one in stored if one.due_at is None and not one.failed]
    if request.method == "POST" and len(done) < len(hands):
        queue.wake()
    progress = sum(len(one.grades) / one.decisions if one.decisions else 1 for one in stored)
    return json_response(
        {
            "version": VERSION,
            "done": len(done) == len(hands),
            "progress": progress / len(hands),
            "hands": {one.hand: [_in_order(grade) for grade in one.grades] for one in done},
        }
    )


def _visitor(request: HttpRequest) -> str:
    return f"player {request.user.pk}" if request.user.pk else limits.address(request)


def _in_order(grade: dict[str, Any]) -> dict[str, Any]:
    """Highest first, with the best on top of a tie. PostgreSQL keeps no order of keys."""

    def ranked(values: dict[str, float]) -> dict[str, float]:
        return dict(sorted(values.items(), key=lambda row: (-row[1], row[0] != grade["best"])))

    return grade | {name: ranked(grade[name]) for name in ("values", "hindsight")}
