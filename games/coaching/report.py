"""What a player's graded hands show, at one size of table. Too few hands show nothing."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from django.db.models import Count
from django.utils import dateformat, timezone

from games.bots.mistakes import BIDDING, DISCARDING, FOLLOWING, LEADING, SKILLS
from games.catalog import CATALOG, GAMES
from games.coaching.figures import HandFigures, Mean
from games.coaching.levels import Bidding, Measured, measurements
from games.coaching.models import Coaching, Mistake
from games.engine.cards import listed
from games.history.charts import Chart, line_chart
from games.practice.course import Lesson, lesson_for

# Hands before anything is concluded, and bids before a rate of success is given.
FEWEST_HANDS, FEWEST_BIDS = 30, 10
# The figures are of the latest hands; the chart and the trend go further back.
LATELY, MOST_CHARTED = 200, 1000
MOST_POINTS = 60
HABITS, EXAMPLES = 3, 3


class HandLosses(NamedTuple):
    pk: int
    at: datetime
    figures: HandFigures


class Habit(NamedTuple):
    name: str
    times: int
    loss: float
    examples: list[Mistake]
    lesson: Lesson | None


class Rate(NamedTuple):
    name: str
    # A part and its whole. None for too few, or for what was not measured.
    yours: tuple[int, int] | None
    experts: tuple[int, int] | None


def sizes_played(coaching: Coaching) -> list[int]:
    """The commonest first."""
    sizes = coaching.counted_hands().values("size").annotate(hands=Count("pk"))
    return [row["size"] or 0 for row in sizes.order_by("-hands", "size")]


@dataclass(frozen=True)
class Report:
    coaching: Coaching
    size: int

    @cached_property
    def hands(self) -> list[HandLosses]:
        """In the order played."""
        rows = self.coaching.counted_hands().filter(size=self.size).order_by("-started_at", "-hand")
        latest = rows.values_list("pk", "started_at", "figures")[:MOST_CHARTED]
        return [
            HandLosses(pk, at, HandFigures(**figures)) for pk, at, figures in latest if figures
        ][::-1]

    @property
    def lately(self) -> list[HandLosses]:
        return self.hands[-LATELY:]

    @property
    def hands_short(self) -> int:
        return max(FEWEST_HANDS - len(self.hands), 0)

    @property
    def measured(self) -> Measured | None:
        usual = self.size == GAMES[self.coaching.game].seats
        return measurements().games.get(self.coaching.game) if usual else None

    @cached_property
    def loss(self) -> Mean:
        return Mean.of([hand.figures.loss() for hand in self.lately])

    @property
    def standing(self) -> str:
        """Against the bots, claiming only what the margins allow."""
        if not self.measured:
            return ""
        bots = {f"the {name} bot": level.total for name, level in self.measured.levels.items()}
        beaten = [name for name, loss in bots.items() if self.loss.is_clearly_below(loss)]
        ahead = [name for name, loss in bots.items() if loss.is_clearly_below(self.loss)]
        level = [name for name in bots if name not in beaten + ahead]
        clauses = [f"less than {name} loses" for name in beaten[-1:]]
        clauses += [f"more than {name} loses" for name in ahead[:1]]
        said = f"That is {listed(clauses)}." if clauses else ""
        near = f" These hands cannot tell you from {listed(level, 'or')}." if level else ""
        return (said + near).strip()

    @property
    def trend(self) -> str:
        losses, half = [hand.figures.loss() for hand in self.hands], len(self.hands) // 2
        if half < FEWEST_HANDS:
            return f"It takes {2 * FEWEST_HANDS} hands to say whether you are improving."
        before, after = Mean.of(losses[-2 * half : -half]), Mean.of(losses[-half:])
        figures = (
            f"{after.value:.2f} in your latest {half} hands, "
            f"and {before.value:.2f} in the {half} before"
        )
        if after.is_clearly_below(before):
            return f"You are improving: {figures}."
        if before.is_clearly_below(after):
            return f"Your mistakes have cost more lately: {figures}."
        return f"No clear change yet: {figures}."

    @property
    def skill_names(self) -> dict[str, str]:
        put_down = "Burying" if "bury" in GAMES[self.coaching.game].verbs else "Discarding"
        return {
            BIDDING: "Bidding",
            DISCARDING: put_down,
            LEADING: "Leading",
            FOLLOWING: "Following",
        }

    @property
    def rows(self) -> list[tuple[str, list[float]]]:
        """Each kind of decision and then the total: the player's loss, and each level's."""
        levels = list(self._bots_losses(None))
        return [
            (
                name,
                [fmean(hand.figures.loss(skill) for hand in self.lately)]
                + [self._bots_losses(skill)[level] for level in levels],
            )
            for skill, name in [*self.skill_names.items(), (None, "In all")]
        ]

    @property
    def window(self) -> int:
        """The hands that each point of a chart is the mean of."""
        return max(FEWEST_HANDS, len(self.hands) // 4)

    @cached_property
    def chart(self) -> Chart | None:
        enough = len(self.hands) >= 2 * FEWEST_HANDS
        return self._chart("Loss a hand, over time", None) if enough else None

    @property
    def skill_charts(self) -> list[Chart]:
        return [self._chart(self.skill_names[skill], skill) for skill in SKILLS]

    @cached_property
    def habits(self) -> list[Habit]:
        """The costliest kinds of mistake. Once is no habit."""
        game, by_kind = self.coaching.game, defaultdict[str, list[Mistake]](list)
        made = Mistake.objects.filter(hand__in=[hand.pk for hand in self.lately]).exclude(kind="")
        for mistake in made.select_related("hand__table").order_by("-loss", "pk"):
            by_kind[mistake.kind].append(mistake)
        habits = [
            Habit(
                CATALOG[game].bots.mistakes.names[kind],
                len(mistakes),
                sum(one.loss for one in mistakes),
                mistakes[:EXAMPLES],
                lesson_for(game, kind),
            )
            for kind, mistakes in by_kind.items()
            if len(mistakes) > 1
        ]
        return sorted(habits, key=lambda habit: -habit.loss)[:HABITS]

    @property
    def rates(self) -> list[Rate]:
        def total(name: str) -> int:
            return sum(getattr(hand.figures, name) for hand in self.lately)

        maker, chances = GAMES[self.coaching.game].maker_word, total("chances")
        yours = Bidding(len(self.lately), total("maker"), total("made"), total("alone"))
        expert = self.measured.expert if self.measured else Bidding(0, 0, 0, 0)
        rates = [
            Rate(name, _rate(part, whole), _rate(experts_part, experts_whole))
            for name, part, whole, experts_part, experts_whole in (
                ("Bid when you could", total("taken"), chances, total("expert_takes"), chances),
                (f"Was the {maker}", yours.maker, yours.hands, expert.maker, expert.hands),
                (f"Won as {maker}", yours.made, yours.maker, expert.made, expert.maker),
                ("Went alone", yours.alone, yours.maker, expert.alone, expert.maker),
            )
        ]
        # At the other sizes the bidder never has a partner to do without.
        return rates if self.measured else rates[:-1]

    def _bots_losses(self, skill: str | None) -> dict[str, float]:
        levels = self.measured.levels if self.measured else {}
        return {
            name.capitalize(): level.by_skill[skill] if skill else level.total.value
            for name, level in levels.items()
        }

    def _chart(self, title: str, skill: str | None) -> Chart:
        losses, window = [hand.figures.loss(skill) for hand in self.hands], self.window
        span = len(losses) - window
        starts = sorted({span * point // MOST_POINTS for point in range(MOST_POINTS + 1)})
        yours = [(start, fmean(losses[start : start + window])) for start in starts]
        bots = [
            (name, [(0, loss), (span, loss)]) for name, loss in self._bots_losses(skill).items()
        ]
        # A chart is laid out in whole numbers, and this one is drawn from nought.
        lines = [("You", yours), *bots, ("", [(0, 0.0)])]
        scaled = [(name, [(x, round(1000 * y)) for x, y in points]) for name, points in lines]
        first, last = (
            dateformat.format(timezone.localdate(self.hands[end].at), "j M Y") for end in (0, -1)
        )
        chart = line_chart(title, scaled, (first, "Latest" if last == first else last))
        told = [f"You: from {yours[0][1]:.2f} to {yours[-1][1]:.2f}."]
        told += [f"{name}: {points[0][1]:.2f}." for name, points in bots]
        return replace(
            chart,
            description=" ".join(told),
            lines=chart.lines[:-1],
            ticks=[(value / 1000 or 0, height) for value, height in chart.ticks],
        )


def _rate(part: int, whole: int) -> tuple[int, int] | None:
    return (part, whole) if whole >= FEWEST_BIDS else None
