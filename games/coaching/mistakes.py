"""Mistakes as puzzles. Each comes back until it is got right on a day when it was not missed."""

from django.db.models import F, Q, QuerySet

from games.bots.explaining import doing
from games.coaching.models import Coaching, Mistake
from games.daily.days import today
from games.engine.actions import Action
from games.engine.view import View

LEARNED = Q(right_on__gt=F("missed_on"))
COMES_BACK = "It will come back another day."


def due(coaching: Coaching) -> QuerySet[Mistake]:
    """Those that have come back, and then the costliest."""
    waiting = coaching.mistakes().filter(Q(right_on=None) | ~LEARNED & Q(right_on__lt=today()))
    return waiting.order_by(F("right_on").asc(nulls_last=True), "-loss", "pk")


def counts(coaching: Coaching) -> dict[str, int]:
    made, now = coaching.mistakes(), due(coaching).count()
    learned = made.filter(LEARNED).count()
    return {"due": now, "learned": learned, "later": made.count() - now - learned}


def after_right(mistake: Mistake, view: View, action: Action) -> str:
    best = mistake.answers[0]
    told = mistake.why if action == best else f"That is as good as {doing(view, best)}."
    return f"{told} {'You have learned this one.' if mistake.learned else COMES_BACK}"


def after_wrong(mistake: Mistake, action: Action) -> str:
    """Gives nothing away."""
    return "You chose that at the table too." if action == mistake.played else "Try again."


def after_giving_up(mistake: Mistake) -> str:
    return " ".join(filter(None, (mistake.why, mistake.why_worse)))
