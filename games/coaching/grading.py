"""Which of a player's hands are still to be graded, and grading one of them."""

from dataclasses import asdict
from datetime import date, datetime
from itertools import islice, takewhile
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from games.accounts.zones import zone_of
from games.bots.judgement import MISTAKE
from games.bots.players import VERSION
from games.catalog import CATALOG
from games.coaching.figures import Graded, HandFigures
from games.coaching.models import Coaching, GradedHand, Mistake
from games.engine.decisions import Decision
from games.engine.game import Game
from games.history.models import KeptHand, PlayerResult
from games.history.replays import excerpts
from games.history.replays.replay import ShownHands
from games.history.reviews import queue
from games.tables import log

# How far back grading goes.
MOST_HANDS = 400

State = GradedHand.State


class PlayedHand(NamedTuple):
    table_id: int
    number: int
    hand: int
    seat: int
    started_at: datetime
    # When the match was last played, which is no earlier than this hand.
    ended_at: datetime


class GradingProgress(NamedTuple):
    total: int
    # The latest first.
    waiting: list[PlayedHand]

    @property
    def done(self) -> int:
        return self.total - len(self.waiting)


def latest_hands(player: int | None, game: str) -> list[PlayedHand]:
    results = PlayerResult.objects.filter(player=player, game=game).order_by("-started_at", "-pk")
    matches = results.values_list(
        *("result__table", "result__number", "first_hand", "result__hands", "seat"),
        *("started_at", "result__last_hand_at"),
    )
    latest = list(matches[:MOST_HANDS])
    # A grade names cards.
    held = log.holding_cards({table for table, *_ in latest})
    hands = (
        PlayedHand(table, number, hand, seat, started_at, ended_at)
        for table, number, first, count, seat, started_at, ended_at in latest
        if table not in held
        for hand in reversed(range(first, count))
    )
    return list(islice(hands, MOST_HANDS))


def progress(coaching: Coaching) -> GradingProgress:
    hands = latest_hands(coaching.player_id, coaching.game)
    if not hands:
        return GradingProgress(0, [])
    graded = coaching.hands.filter(version__gte=VERSION, started_at__gte=hands[-1].started_at)
    known = set(graded.values_list("table", "number", "hand"))
    return GradingProgress(len(hands), [hand for hand in hands if hand[:3] not in known])


def grade(coaching: Coaching, played: PlayedHand) -> bool:
    """Through the queue of reviews, as one more visitor. False if it must be tried again."""
    source = {"table_id": played.table_id, "number": played.number}
    try:
        excerpt = excerpts.read(source, played.hand)
    except KeptHand.DoesNotExist:
        return keep(coaching, played, State.SKIPPED)
    holder, hand = excerpt.holders()[played.seat], excerpt.positions()[-1].hand
    dealt_in = excerpt.game.dealt_in(hand.dealer)
    if holder.player != coaching.player_id or holder.stood_in or played.seat not in dealt_in:
        return keep(coaching, played, State.SKIPPED)

    shown = ShownHands(game=excerpt.game, source=source, hands=range(played.hand, played.hand + 1))
    try:
        queue.ask(shown, played.seat, shown.hands, f"coaching {coaching.pk}")
    except queue.Failed:
        return keep(coaching, played, State.FAILED)
    except queue.Busy:
        queue.wake()
        return False
    queue.work()
    review = next(iter(queue.stored(shown, played.seat, shown.hands)), None)
    if review is None or review.due_at or review.failed:
        return False

    assert hand.result is not None
    paired = [
        (decision, _graded(excerpt.game, decision, one))
        for decision, one in zip(excerpt.decisions(played.seat), review.grades, strict=True)
    ]
    figures = HandFigures.of(paired, hand.result, played.seat)
    mistakes = [one for one in review.grades if one["clear"]]
    return keep(coaching, played, State.COUNTED, len(dealt_in), figures, mistakes)


def _graded(game: Game, decision: Decision, grade: dict[str, Any]) -> Graded:
    customary = CATALOG[game.slug].bots.mistakes.customary(decision.view)
    experts = customary[0] if customary else grade["best"]
    return Graded(grade["skill"], grade["loss"] if grade["clear"] else 0, grade["played"], experts)


@transaction.atomic
def keep(
    coaching: Coaching,
    played: PlayedHand,
    state: str,
    size: int | None = None,
    figures: HandFigures | None = None,
    mistakes: list[dict[str, Any]] | None = None,
) -> bool:
    """A puzzle that newer bots still call a mistake keeps the days on which it was tried."""
    if not Coaching.objects.select_for_update().filter(pk=coaching.pk).first():
        return True
    row, _ = coaching.hands.update_or_create(
        table_id=played.table_id,
        number=played.number,
        hand=played.hand,
        defaults={
            "seat": played.seat,
            "started_at": played.started_at,
            "version": VERSION,
            "state": state,
            "size": size,
            "figures": figures and asdict(figures),
        },
    )
    if mistakes is not None:
        row.mistakes.exclude(action__in=[one["action"] for one in mistakes]).delete()
        day = timezone.localdate(played.ended_at, zone_of(coaching.player))
        for one in mistakes:
            _keep_mistake(row, one, day)
    return True


def _keep_mistake(hand: GradedHand, grade: dict[str, Any], day: date) -> None:
    values, standings, best = grade["values"], grade["standings"], grade["best"]
    ranked = sorted(values, key=lambda one: (-values[one], one != best, standings[one] == MISTAKE))
    fields = {
        "kind": grade["kind"] or "",
        "loss": grade["loss"],
        "played": grade["played"],
        # A choice too close to call has the benefit of the doubt, unless it lies below a mistake.
        "answers": list(takewhile(lambda one: standings[one] != MISTAKE, ranked)),
        "why": grade["why"],
        "why_worse": grade["why_worse"],
    }
    Mistake.objects.update_or_create(
        hand=hand,
        action=grade["action"],
        defaults=fields,
        create_defaults=fields | {"missed_on": day},
    )
