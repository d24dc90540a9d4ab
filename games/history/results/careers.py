"""A player's play at one game, against people or against bots, read from the tallies."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.db.models import QuerySet
from django.utils import dateformat, timezone

from games.accounts.models import Player
from games.bots.players import LEVELS
from games.catalog import GAMES
from games.engine.game import Game
from games.history.charts import Chart, line_chart
from games.history.models import Against, PlayerResult, Rating, Tally
from games.history.results.counting import BOT

# The chart has a point for each of the latest matches, and before those a point a week.
RECENT = 50
MOST_PARTNERS = 8
TAG_NAMES = {"euchred": "Euchres", "march": "Marches"}

Rows = list[tuple[str, Tally]]


@dataclass(frozen=True)
class Career:
    total: Tally
    # Only play against people is rated.
    rating: Rating | None

    @property
    def game(self) -> Game:
        return GAMES[self.total.game]

    @property
    def net_name(self) -> str:
        word = f"{self.game.score_word}s"
        # Sides of one play for chips, which are net already.
        return f"Net {word}" if self.has_teams else word.capitalize()

    @property
    def has_teams(self) -> bool:
        return len(self.game.teams) < self.game.seats

    @cached_property
    def chart(self) -> Chart:
        fields = ("started_at", "hands", "score", "conceded")
        recent = list(self._results().values_list(*fields)[:RECENT])
        hands, net = self.total.hands, self.total.net
        latest = [(hands, net)]
        for _, played, score, conceded in recent:
            hands, net = hands - played, net - score + conceded
            latest.append((hands, net))

        began, earlier = timezone.localdate(recent[-1][0] if recent else None), [(0, 0)]
        if hands:
            weeks = list(
                self._split(Tally.Split.WEEK).order_by("key").values_list("key", *fields[1:])
            )
            began = date.fromisoformat(weeks[0][0])
            for _, played, score, conceded in weeks:
                if earlier[-1][0] + played >= hands:
                    break
                earlier.append((earlier[-1][0] + played, earlier[-1][1] + score - conceded))
        ended = timezone.localdate(recent[0][0]) if recent else began
        first, last = (dateformat.format(day, "j M Y") for day in (began, ended))
        ends = (first, "Latest" if last == first else last)
        points = earlier + latest[::-1]
        return line_chart(f"{self.net_name} over time", [(self.net_name, points)], ends)

    @cached_property
    def rating_chart(self) -> Chart | None:
        rated = self._results().values_list("rating", "rating_change")[:RECENT]
        changes = [(now, by) for now, by in rated if now is not None and by is not None][::-1]
        if not changes:
            return None
        points = list(enumerate([changes[0][0] - changes[0][1], *(now for now, _ in changes)]))
        return line_chart("Rating", [("Rating", points)], ("Earlier", "Latest"))

    @cached_property
    def levels(self) -> Rows:
        if self.total.against != Against.BOTS:
            return []
        found = {row.key: row for row in self._split(Tally.Split.LEVEL)}
        return [(level.capitalize(), found[level]) for level in LEVELS if level in found]

    @cached_property
    def partners(self) -> Rows:
        rows = list(self._split(Tally.Split.PARTNER).order_by("-hands", "key")[:MOST_PARTNERS])
        people = Player.objects.in_bulk([int(row.key) for row in rows if row.key != BOT])
        return [
            ("Bots" if row.key == BOT else str(people.get(int(row.key), "Former player")), row)
            for row in rows
        ]

    @cached_property
    def sizes(self) -> Rows:
        rows = {int(row.key): row for row in self._split(Tally.Split.SIZE)}
        if rows:
            usual = {
                name: getattr(self.total, name) - sum(getattr(row, name) for row in rows.values())
                for name in ("hands", "hands_won", "score", "conceded")
            }
            rows[self.game.seats] = Tally(**usual)
        return [(f"{seats} players", row) for seats, row in sorted(rows.items()) if row.hands]

    @cached_property
    def tags(self) -> Rows:
        rows = self._split(Tally.Split.TAG).order_by("-hands", "key")
        return [(TAG_NAMES.get(row.key, f"{row.key.capitalize()}s"), row) for row in rows]

    def _split(self, split: str) -> QuerySet[Tally]:
        return Tally.objects.filter(split=split, **self._whose)

    def _results(self) -> QuerySet[PlayerResult]:
        return PlayerResult.objects.filter(**self._whose).order_by("-started_at")

    @property
    def _whose(self) -> dict[str, int | str]:
        total = self.total
        return {"player": total.player_id, "game": total.game, "against": total.against}


def careers(player: int | None, game: str = "") -> list[Career]:
    """In the catalog's order, with play against people first."""
    totals = Tally.objects.filter(player=player, split=Tally.Split.ALL)
    ratings = {
        (one.game, Against.PEOPLE.value): one for one in Rating.objects.filter(player=player)
    }
    found = {(total.game, total.against): total for total in totals}
    return [
        Career(found[slug, against], ratings.get((slug, against)))
        for slug in ([game] if game else GAMES)
        for against in Against.values
        if (slug, against) in found
    ]
