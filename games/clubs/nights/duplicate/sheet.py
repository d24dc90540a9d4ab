"""One deal of a finished duplicate round: its cards, and what every table did with them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.clubs.models import DuplicateDeals, NightTable
from games.clubs.nights.board import BOT, Board
from games.clubs.nights.duplicate import course, scoring
from games.engine import seal
from games.engine.cards import Cards
from games.engine.game import Game, Match
from games.history.replays import loading
from games.history.replays.replay import ShownHands

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")


class Holding(NamedTuple):
    label: str
    cards: Cards
    own: bool = False


class SideRow(NamedTuple):
    places: str
    names: str
    made: float
    # None for par itself, and while it is being worked out.
    compared: float | None


class TableRow(NamedTuple):
    # None for par.
    table: NightTable | None
    own: bool
    # None if the table stopped before this deal.
    outcome: scoring.Outcome | None = None
    story: str = ""
    sides: tuple[SideRow, ...] = ()
    replay: str | None = None


def _opening(text: str) -> str:
    """With a capital for a bot. A person's name stays as they spelt it."""
    return text[0].upper() + text[1:] if text.startswith(BOT) else text


@dataclass(frozen=True)
class Sheet:
    """Deals are counted from 0."""

    board: Board
    deals: DuplicateDeals
    # The visitor, if they are at the night.
    person: int | None

    @cached_property
    def played(self) -> dict[int, list[scoring.Outcome]]:
        return course.outcomes(self.deals.round)

    @cached_property
    def par(self) -> list[scoring.Outcome]:
        return scoring.read(self.deals.par)

    @cached_property
    def beginning(self) -> Match:
        return self.deals.match()

    @property
    def game(self) -> Game:
        return self.beginning.game

    @cached_property
    def own_table(self) -> NightTable | None:
        return self.board.table_of(self.person, self.deals.round) if self.person else None

    @property
    def own_seat(self) -> int | None:
        return self.own_table.seats.index(self.person) if self.own_table else None

    @property
    def count(self) -> int:
        return max(map(len, self.played.values()))

    def own_score(self, deal: int) -> float | None:
        if self.own_table is None or self.own_seat is None:
            return None
        compared = self._compared(deal).get(self.own_table.number)
        return compared[self.own_seat] if compared else None

    def holdings(self, deal: int) -> list[Holding]:
        """From the dealer's left, and then the cards that were dealt to nobody."""
        match = Match.new(self.game, self.deals.options, self._dealer(deal))
        match = match.deal(seal.sealed_deal(self.game, self.deals.key, deal))
        exposed = match.view(None, open_cards=True).exposed
        assert exposed is not None
        hands = [
            Holding(place, exposed.dealt[seat], seat == self.own_seat)
            for seat, place in self._places(deal).items()
        ]
        return hands + [Holding(label, cards) for label, cards in exposed.aside.items()]

    def tables(self, deal: int) -> list[TableRow]:
        """The visitor's first, and par last if the deal is scored against it."""
        compared, rows = self._compared(deal), []
        for table in self.board.tables[self.deals.round.number]:
            row, hands = TableRow(table, table == self.own_table), self.played[table.number]
            if deal < len(hands):
                names = [self.board.name(one) for one in table.seats]
                row = self._told(row, deal, hands[deal], names, compared.get(table.number))
                row = row._replace(replay=self._replay(table, deal))
            rows.append(row)
        if len(compared) == 1:
            bots = [BOT] * self.game.seats
            rows.append(self._told(TableRow(None, False), deal, self.par[deal], bots, None))
        return sorted(rows, key=lambda row: not row.own)

    def corrections(self) -> list[tuple[str, float]]:
        """What each side has gained by an organiser's corrections, if it has."""
        tables = self.board.tables[self.deals.round.number]
        scores = {table.number: table.scores for table in tables}
        gained = scoring.of_corrections(self.game, self.played, scores)
        return [
            (_opening(self.board.side(table.seats[seat] for seat in team)), gain)
            for table in tables
            for team in self.game.teams
            if (gain := round(gained[table.number][team[0]], 2))
        ]

    def _told(
        self,
        row: TableRow,
        deal: int,
        outcome: scoring.Outcome,
        names: list[str],
        compared: scoring.Gains | None,
    ) -> TableRow:
        places, made, sides = self._places(deal), outcome.gains(self.game), []
        teams = ([seat for seat in places if seat in team] for team in self.game.teams)
        for team in sorted(filter(None, teams), key=lambda team: [*places].index(team[0])):
            where = " & ".join(places[seat] for seat in team)
            who = " & ".join(names[seat] for seat in team) if row.table else ""
            sides.append(
                SideRow(
                    where, _opening(who), made[team[0]], compared[team[0]] if compared else None
                )
            )
        # Two bots are told apart by where they sit.
        told = [f"{BOT} ({places.get(n)})" if one == BOT else one for n, one in enumerate(names)]
        story = _opening(outcome.story.format(*told))
        return row._replace(outcome=outcome, story=story, sides=tuple(sides))

    def _compared(self, deal: int) -> dict[int, scoring.Gains]:
        waiting = not self.par and scoring.needs_par(self.played)
        return {} if waiting else scoring.of_deal(self.game, self.played, self.par, deal)

    def _dealer(self, deal: int) -> int:
        return (self.beginning.first_dealer + deal) % self.game.seats

    def _places(self, deal: int) -> dict[int, str]:
        dealer = self._dealer(deal)
        seats = zip(self.game.dealt_in(dealer), PLACES, strict=False)
        return {seat: "Dealer" if seat == dealer else place for seat, place in seats}

    def _replay(self, table: NightTable, deal: int) -> str | None:
        source = {"table_id": table.table_id, "number": 1}
        shown = ShownHands(game=self.game, source=source, hands=range(deal, deal + 1))
        return loading.share_link(shown, deal)
