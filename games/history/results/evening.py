"""The evening's tally: every match at one table, by person, whatever their seats and the size."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from games.catalog import GAMES
from games.engine.game import Game
from games.history.models import ChipValue, MatchResult
from games.history.names import names_at
from games.history.results import payments
from games.tables.models import Table


@dataclass(slots=True)
class EveningTotal:
    name: str
    player: int | None = None
    matches: int = 0
    wins: int = 0
    score: int = 0


@dataclass(frozen=True)
class Evening:
    table: Table

    @property
    def game(self) -> Game:
        return GAMES[self.table.game]

    @property
    def for_chips(self) -> bool:
        return self.game.score_word == "chip"

    @cached_property
    def results(self) -> list[MatchResult]:
        results = self.table.results.filter(hands__gt=0).order_by("number")
        return list(results.prefetch_related("player_results"))

    @cached_property
    def names(self) -> dict[int, str]:
        return names_at(self.table.pk)

    @cached_property
    def totals(self) -> list[EveningTotal]:
        """Best first."""
        totals: dict[int | str, EveningTotal] = {}
        for result in self.results:
            _add(totals, result, self.names)
        by_score = sorted(totals.values(), key=lambda one: -one.score)
        return by_score if self.for_chips else sorted(by_score, key=lambda one: -one.wins)

    @property
    def people(self) -> list[EveningTotal]:
        return [one for one in self.totals if one.player]

    @property
    def can_settle(self) -> bool:
        return self.for_chips and self.table.allows["hosted"] and len(self.people) > 1

    @property
    def bots_chips(self) -> int:
        return -sum(one.score for one in self.people)

    @cached_property
    def chip_value(self) -> Decimal | None:
        stored = ChipValue.objects.filter(table=self.table).first() if self.can_settle else None
        return stored.amount if stored else None

    @cached_property
    def debts(self) -> list[tuple[str, str, Decimal]]:
        """Who pays, whom, and how much."""
        if not self.chip_value:
            return []
        people = self.people
        owed = payments.balances([one.score for one in people], int(self.chip_value * 100))
        return [
            (people[payer].name, people[payee].name, Decimal(cents).scaleb(-2))
            for payer, payee, cents in payments.settle(owed)
        ]


def _add(totals: dict[int | str, EveningTotal], result: MatchResult, names: dict[int, str]) -> None:
    finished = result.status == MatchResult.Status.FINISHED
    unclaimed = list(result.scores)
    for person in result.player_results.all():
        player = person.player_id
        total = totals.setdefault(player, EveningTotal(names.get(player, ""), player))
        total.matches += finished
        total.wins += person.wins
        total.score += person.score
        unclaimed[person.seat] -= person.score
    for seat, bot in enumerate(result.bots):
        # What a bot won or lost before a person took its seat is still on the table.
        if bot or unclaimed[seat]:
            total = totals.setdefault(bot, EveningTotal(f"{bot} (bot)" if bot else "Earlier bots"))
            total.matches += finished and bool(bot)
            total.wins += seat in result.winners and bool(bot)
            total.score += unclaimed[seat]
