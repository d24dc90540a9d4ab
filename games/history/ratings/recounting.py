"""Ratings counted again from results. Each rests on those before, so the order is of ending."""

from collections import defaultdict
from datetime import datetime, timedelta
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Count, Sum
from django.utils import timezone

from games.catalog import GAMES
from games.history.ratings.formula import RatedSeat, RatingState, after_match
from games.history.ratings.stored import fields_of
from games.web import long_jobs

# A match is stored within this long of its last card.
STORED_WITHIN = timedelta(minutes=2)
ROWS_AT_ONCE = 1000
FIGURES = ("mu", "sigma", "rating", "rating_change")


def recount(game: str, registry: Any = apps) -> None:
    """While tables play: only the matches that end meanwhile are counted under a lock.

    A migration gives its own `registry` of models.
    """
    while True:
        count, began = RatingCount(game, registry), timezone.now() - STORED_WITHIN
        count.replay(count.rows)
        with transaction.atomic():
            count.lock()
            count.replay(count.rows.filter(result__last_hand_at__gte=began))
            # If not, a rated guest has logged in meanwhile.
            if count.is_current():
                count.store(count.ratings)
                return


@transaction.atomic
def recount_since(game: str, since: datetime) -> None:
    """From the ratings that earlier matches left."""
    count = RatingCount(game, apps)
    count.lock()
    later = count.rows.filter(result__last_hand_at__gte=since)
    players = later.values("player")
    earlier = count.rows.filter(result__last_hand_at__lt=since, player__in=players)
    for player, mu, sigma, wins in earlier.exclude(mu=None).values_list(
        "player", "mu", "sigma", "wins"
    ):
        old = count.states[player]
        count.states[player] = RatingState(mu, sigma, old.matches + 1, old.wins + wins)
    count.replay(later)
    count.store(count.ratings.filter(player__in=players))


class RatingCount:
    def __init__(self, game: str, registry: Any) -> None:
        self.game = GAMES[game]
        self.ratings = registry.get_model("history", "Rating").objects.filter(game=game)
        self.rows = (
            registry.get_model("history", "PlayerResult")
            .objects.filter(game=game, first_hand=0, result__rated=True, result__status="finished")
            .order_by("result__last_hand_at", "result_id", "seat")
        )
        self.states: dict[int, RatingState] = defaultdict(RatingState)
        # The player of each row that has been replayed.
        self.seen: dict[int, int] = {}

    def lock(self) -> None:
        """Against any rated match that ends. A transaction on SQLite has that already."""
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {self.ratings.model._meta.db_table} IN EXCLUSIVE MODE")

    def replay(self, rows: Any) -> None:
        """Move the ratings on by these matches, and put each row's own figures right."""
        facts = ("id", "result_id", "player_id", "result__scores", "wins", "deserted")
        found = rows.values_list(*facts, *FIGURES, named=True)
        unseen = [row for row in found if row.id not in self.seen]
        self.seen |= {row.id: row.player_id for row in unseen}
        corrections = [
            correction
            for _, people in groupby(unseen, attrgetter("result_id"))
            for correction in self._rate(list(people))
        ]
        assignments = ", ".join(f"{name} = %s" for name in FIGURES)
        update = f"UPDATE {rows.model._meta.db_table} SET {assignments} WHERE id = %s"
        for first in range(0, len(corrections), ROWS_AT_ONCE):
            with long_jobs.step(), connection.cursor() as cursor:
                cursor.executemany(update, corrections[first : first + ROWS_AT_ONCE])

    def is_current(self) -> bool:
        stored = self.rows.aggregate(rows=Count("id"), players=Sum("player_id", default=0))
        return bool(stored == {"rows": len(self.seen), "players": sum(self.seen.values())})

    def store(self, replacing: Any) -> None:
        held = replacing.values_list("player_id", "points", *RatingState._fields)
        stored = {player: tuple(figures) for player, *figures in held}
        for player in stored.keys() - self.states.keys():
            self.ratings.filter(player=player).delete()
        self.ratings.bulk_create(
            [
                self.ratings.model(player_id=player, game=self.game.slug, **fields_of(state))
                for player, state in self.states.items()
                if stored.get(player) != (state.points, *state)
            ],
            update_conflicts=True,
            unique_fields=["player", "game"],
            update_fields=["points", *RatingState._fields],
        )

    def _rate(self, people: list[Any]) -> list[tuple[float, ...]]:
        """The figures and id of each row that holds others."""
        scores = people[0].result__scores
        corrections: list[tuple[float, ...]] = []
        if not len(people) == len(scores) == self.game.seats:
            return []
        seats = [
            RatedSeat(self.states[one.player_id], score, one.wins, one.deserted)
            for one, score in zip(people, scores, strict=True)
        ]
        for one, seat, new in zip(people, seats, after_match(self.game, seats), strict=True):
            self.states[one.player_id] = new
            figures = (new.mu, new.sigma, new.points, new.points - seat.before.points)
            if figures != one[-len(FIGURES) :]:
                corrections.append((*figures, one.id))
        return corrections
