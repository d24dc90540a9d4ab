"""Your mistakes, posed again."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import dateformat, timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from games.catalog import GAMES
from games.coaching import mistakes
from games.coaching.models import Mistake
from games.coaching.views.progress import own_coaching
from games.daily.days import today
from games.engine.actions import spell_action
from games.engine.game import Match
from games.history.replays import excerpts, loading
from games.practice import opening, puzzles
from games.web.refused import Refused

AT_A_SITTING = 10


class PuzzlePosition(NamedTuple):
    match: Match
    names: list[str]
    private_until: datetime | None


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, game: str) -> HttpResponse:
    coaching, back = own_coaching(request, game).first(), reverse("coaching:progress", args=[game])
    posed = []
    due = mistakes.due(coaching).select_related("hand__table")[:AT_A_SITTING] if coaching else []
    for mistake in due:
        with suppress(Http404, PermissionDenied):
            position = _position(request, mistake)
            day = dateformat.format(timezone.localdate(mistake.hand.started_at), "j F")
            ask = f"You were here on {day}. What is the best choice?"
            url = reverse("coaching:answer", args=[game, mistake.pk])
            posed.append(puzzles.Posed(position.match, ask, url, position.names, mistake.pk))
    if not posed:
        return redirect(back)
    onward = ("Finish", back)
    return puzzles.page(
        request, GAMES[game], posed, title="Your mistakes", back=back, onward=onward
    )


@require_POST
def answer(request: HttpRequest, game: str, pk: int) -> HttpResponse:
    mistake = get_object_or_404(get_object_or_404(own_coaching(request, game)).mistakes(), pk=pk)
    position, seat = _position(request, mistake), mistake.hand.seat
    if "action" not in request.POST:
        # A practice table has hints, so that too shows the answer.
        mistake.note_answer(right=False, day=today())
        if "play" not in request.POST:
            say = mistakes.after_giving_up(mistake)
            return puzzles.verdict(right=False, say=say, show=mistake.answers[0])
        back = reverse("coaching:mistakes", args=[game])
        return opening.open_at(
            request, position.match, seat, back=back, private_until=position.private_until
        )
    action = spell_action(request.POST["action"])
    if action not in position.match.legal():
        raise Refused("That is not one of your choices here.", "invalid")
    right = action in mistake.answers
    mistake.note_answer(right=right, day=today())
    if right:
        say = mistakes.after_right(mistake, position.match.view(seat), action)
        return puzzles.verdict(right=True, say=say)
    return puzzles.verdict(right=False, say=mistakes.after_wrong(mistake, action))


def _position(request: HttpRequest, mistake: Mistake) -> PuzzlePosition:
    """Through the same door as a replay, and so only for those who may see the cards."""
    hand = mistake.hand
    shown = loading.find_hands(request, code=hand.table.code, number=hand.number)
    excerpt = excerpts.read(shown.source, hand.hand)
    names = [holder.name for holder in excerpt.holders()]
    return PuzzlePosition(excerpt.positions()[mistake.action], names, shown.private_until)
