"""One evening's sheet: its totals by person, whatever their seats, and who owes whom."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from games.catalog import GAMES
from games.engine.game import Game
from games.history.evening_count import PARTS, STAND_INS, EveningCount, Line, date_of_evening
from games.history.evenings import from_results, payments
from games.history.models import Evening, MatchResult
from games.tables import people
from games.tables.flow.people import Person
from games.tables.frames import person
from games.tables.models import Table


@dataclass(frozen=True, slots=True)
class NamedLine:
    name: str
    line: Line
    player: int | None = None


@dataclass(frozen=True)
class Books:
    """What all of a table's sheets share."""

    table: Table

    @property
    def game(self) -> Game:
        return GAMES[self.table.game]

    @property
    def for_chips(self) -> bool:
        return self.game.score_word == "chip"

    @property
    def lasts(self) -> bool:
        return self.table.allows["hosted"]

    @cached_property
    def known(self) -> dict[int, Person]:
        return people.by_player(self.table.pk)

    @cached_property
    def names(self) -> dict[int, str]:
        return {player: person.label for player, person in self.known.items()}

    @cached_property
    def heirs(self) -> dict[int, int]:
        return {player: one.player for player, one in self.known.items() if one.player != player}

    def total(self, line: Line) -> int:
        """What the table plays for."""
        return line.score if self.for_chips else line.wins

    def results(self) -> QuerySet[MatchResult]:
        results = self.table.results.filter(hands__gt=0).order_by("number")
        return results.prefetch_related("player_results")

    def latest(self) -> "Sheet | None":
        if self.lasts:
            return self._sheet(self.table.evenings.order_by("date").last())
        return self._all_as_one()

    def on(self, day: date) -> "Sheet | None":
        return self._sheet(self.table.evenings.filter(date=day).first())

    def of_match(self, result: MatchResult) -> "Sheet | None":
        """The evening of its last hand."""
        if not self.lasts:
            return self._all_as_one()
        # An evening's date is within a day or two of any of its hands, whatever the zone.
        near = self.table.evenings.filter(date__lte=result.last_hand_at.date() + timedelta(days=1))
        latest = near.order_by("-date")[:4]
        return self._sheet(
            next((one for one in latest if one.count.first_match <= result.number), None)
        )

    def _sheet(self, evening: Evening | None) -> "Sheet | None":
        return Sheet(self, evening) if evening else None

    def _all_as_one(self) -> "Sheet | None":
        if not (results := list(self.results())):
            return None
        count = from_results.begun_by(results[0])
        for result in results:
            from_results.add_result(count, result)
        day = date_of_evening(count.began_at, timezone.get_current_timezone())
        figures = msgspec.to_builtins(count, str_keys=True)
        return Sheet(self, Evening(table=self.table, date=day, figures=figures))


@dataclass(frozen=True)
class Sheet:
    books: Books
    evening: Evening

    @cached_property
    def count(self) -> EveningCount:
        return self.evening.count.renamed(self.books.heirs).as_it_stands()

    @cached_property
    def results(self) -> list[MatchResult]:
        numbers = (self.count.first_match, self.count.last_match)
        return list(self.books.results().filter(number__range=numbers))

    @cached_property
    def people(self) -> list[NamedLine]:
        names = self.books.names
        lines = sorted(self.count.people.items())
        return self._best_first(
            [NamedLine(names.get(player, ""), line, player) for player, line in lines]
        )

    @cached_property
    def totals(self) -> list[NamedLine]:
        bots = [
            NamedLine(f"{name} (bot)" if name else "Stand-in bots", line)
            for name, line in sorted(self.count.bots.items())
            if name or (line.score and self.books.for_chips)
        ]
        return self._best_first([*self.people, *bots])

    @property
    def can_settle(self) -> bool:
        return self.books.for_chips and self.books.lasts and len(self.people) > 1

    @property
    def has_stand_ins(self) -> bool:
        return self.books.lasts and STAND_INS in self.count.bots

    @property
    def shares_with_bots(self) -> bool:
        lines = self.count.people.values()
        return any(line.share for line in lines) or sum(line.score for line in lines) != 0

    @property
    def chip_value(self) -> Decimal | None:
        return self.evening.chip_value if self.can_settle else None

    @cached_property
    def debts(self) -> list[tuple[str, str, Decimal]]:
        """Who pays, whom, and how much."""
        if not self.chip_value:
            return []
        chips = [one.line.score + Fraction(one.line.share, PARTS) for one in self.people]
        owed = payments.balances(chips, int(self.chip_value * 100))
        return [
            (self.people[payer].name, self.people[payee].name, Decimal(cents).scaleb(-2))
            for payer, payee, cents in payments.settle(owed)
        ]

    def by_person(self) -> dict[str, int]:
        """The totals, under the names that frames give people."""
        return {
            person(player): self.books.total(line) for player, line in self.count.people.items()
        }

    def _best_first(self, lines: list[NamedLine]) -> list[NamedLine]:
        return sorted(lines, key=lambda one: (-self.books.total(one.line), -one.line.score))
